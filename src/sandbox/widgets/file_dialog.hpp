#pragma once

#include <functional>
#include <optional>

#include "base/folder_listing.hpp"
#include "sandbox/state/file_names.hpp"

namespace undercroft::sandbox {

enum class FileAccess : uint8_t { read, write };

struct FileRequest {
    FileAccess access = FileAccess::read;
    std::string title;
    /// The caption of the button that goes ahead.
    std::string verb;
    std::filesystem::path folder;
    std::string name;
    /// The files to list. A name typed for writing without one of these gets the first.
    std::vector<std::string> endings;
    /// Draws more controls, which may change the name. Optional.
    std::function<void(std::string& name)> options;
    std::function<void(const std::filesystem::path&)> chosen;
};

/// A folder's path and what is in it, for finding one's way about.
class FolderList {
public:
    /// Lists the files with these endings, or all if there are none. It says so if there is no such folder.
    void show(const std::filesystem::path& folder, std::vector<std::string> endings);
    /// Returns a file that was clicked. `name` is the one to highlight.
    std::optional<FolderEntry> draw(std::string_view name, float height);

    const std::filesystem::path& folder() const { return folder_; }

private:
    void path_line();

    std::filesystem::path folder_;
    std::vector<std::string> endings_;
    std::vector<FolderEntry> entries_;
    /// The last folder asked for, if there is none such.
    std::optional<std::filesystem::path> missing_;
};

/// The file picker. It asks before a file is replaced.
class FileDialog {
public:
    void ask(FileRequest request);
    void draw();
    void close() { request_.reset(); }
    bool open() const { return request_.has_value(); }

private:
    /// True if a file was double-clicked.
    bool listing();
    /// The file chosen, once nothing stands in the way.
    std::optional<std::filesystem::path> confirm();

    std::optional<FileRequest> request_;
    FolderList list_;
    std::string error_;
    /// The name about which the user has been warned that it would replace a file.
    std::optional<std::filesystem::path> warned_;
    bool wants_focus_ = false;
};

}  // namespace undercroft::sandbox
