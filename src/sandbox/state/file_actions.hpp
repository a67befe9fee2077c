#pragma once

#include "io/export/export.hpp"
#include "render/paint/picture.hpp"
#include "sandbox/state/io_queue.hpp"
#include "sandbox/state/preferences.hpp"
#include "sandbox/state/workspace.hpp"

namespace undercroft::sandbox {

/// Opens, saves and exports in the background. Each reports through a notice, and a failure changes nothing.
class FileActions {
public:
    FileActions(Workspace& workspace, Preferences& preferences, Notices& notices, IoQueue& io)
        : workspace_(workspace), preferences_(preferences), notices_(notices), io_(io) {}

    void open(const std::filesystem::path& file, const Encoding& encoding = {});
    /// The same, but inside a place its recipe becomes that place's.
    void open_preset(const std::filesystem::path& file);
    /// Opens a copy of unsaved work, which stays unsaved.
    void recover(const UnsavedCopy& copy);
    /// Reads the open text again, and keeps the settings.
    void reread(const Encoding& encoding);
    /// The dungeon, with its recipe. It replaces whatever is there.
    void save(const std::filesystem::path& file) { save(file, std::nullopt); }
    /// Whether the dungeon came from a file that it can be saved to.
    bool can_save_in_place() const;
    /// If something else has changed that file meanwhile, this sets `conflict` instead.
    void save_in_place();
    /// The recipe alone, under the file's name.
    void save_preset(const std::filesystem::path& file);
    /// The plan must have a file.
    void export_files(ExportPlan plan);
    /// As undercroft-screenshot-N.png in the folder, with the first N that is free.
    void save_screenshot(Picture picture, const std::filesystem::path& folder);

    /// Shows a file's warnings, and puts it among the recent files.
    void note_opened(const DocumentOrigin& origin);

    /// The document whose save was held back, until the user has been asked.
    std::optional<DocumentId> conflict;

private:
    void save(const std::filesystem::path& file, std::optional<FileStamp> expected);
    IoQueue::Completion saved(DocumentId document, DocumentOrigin origin);

    Workspace& workspace_;
    Preferences& preferences_;
    Notices& notices_;
    IoQueue& io_;
    /// What each document's last save left, which a second save may follow too closely to know. Only I/O tasks touch
    /// it.
    std::shared_ptr<std::map<DocumentId, FileStamp>> written_ = std::make_shared<std::map<DocumentId, FileStamp>>();
};

}  // namespace undercroft::sandbox
