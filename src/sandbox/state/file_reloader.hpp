#pragma once

#include "sandbox/state/io_queue.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::sandbox {

/// Takes in what another program writes to the open preset or text, as one step of the history.
class FileReloader {
public:
    explicit FileReloader(WakeCallback wake);
    ~FileReloader();
    FileReloader(const FileReloader&) = delete;
    FileReloader& operator=(const FileReloader&) = delete;

    void update(Workspace& workspace, const IoQueue& io, Notices& notices);

private:
    class FilePoller;

    WakeCallback wake_;
    std::unique_ptr<FilePoller> poller_;
};

/// Takes in what the open file has just been found to hold.
void reload(Workspace& workspace, const OpenedFile& fresh, Notices& notices);

/// Our recipe with whatever the file has changed since `base`. Empty if that would overwrite a text, a table or hand
/// edits that we have changed too, or drop our changes for another technique.
std::optional<Recipe> merged(const Recipe& base, const Recipe& ours, const Recipe& file);

}  // namespace undercroft::sandbox
