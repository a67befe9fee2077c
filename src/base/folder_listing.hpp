#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace undercroft {

struct FolderEntry {
    std::filesystem::path path;
    bool is_folder = false;
};

/// Folders first, then files with one of the endings (any, if none is given), by name. Hidden ones are left out.
/// A folder that cannot be read is empty.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, const std::vector<std::string>& endings);

/// The files alone.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, const std::string& ending);

}  // namespace undercroft
