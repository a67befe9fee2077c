#pragma once

#include <functional>
#include <optional>

#include "sandbox/workspace/folder.hpp"

namespace undercroft::sandbox {

enum class Purpose : uint8_t { read, write };

struct FileRequest {
    Purpose purpose = Purpose::read;
    std::string title;
    /// The caption of the button that goes ahead.
    std::string verb;
    std::filesystem::path folder;
    std::string name;
    /// The files to list. A name typed for writing without one of these gets the first.
    std::vector<std::string> endings;
    /// Draws more controls, which may change the name. Optional.
    std::function<void(std::string& name)> options;
    /// The files that a choice would write, if not just that one. Throws an Error to refuse it. Optional.
    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> files_for;
    std::function<void(const std::filesystem::path&)> chosen;
};

/// The file picker. It asks before a file is replaced.
class FileDialog {
public:
    void ask(FileRequest request);
    void draw();
    void close() { request_.reset(); }
    bool open() const { return request_.has_value(); }

private:
    void go_to(const std::filesystem::path& folder);
    void path_line();
    /// True if a file was double-clicked.
    bool listing();
    /// The file chosen, once nothing stands in the way.
    std::optional<std::filesystem::path> confirm();

    std::optional<FileRequest> request_;
    std::vector<FolderEntry> entries_;
    std::string complaint_;
    /// The name about which the user has been warned that it would replace a file.
    std::optional<std::filesystem::path> warned_;
    bool wants_focus_ = false;
};

}  // namespace undercroft::sandbox
