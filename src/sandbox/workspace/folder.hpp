#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace undercroft::sandbox {

struct FolderEntry {
    std::filesystem::path path;
    bool is_folder = false;
};

/// Folders first, then files with one of the endings (any, if none is given), by name. Hidden ones are left out.
/// A folder that cannot be read is empty.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, const std::vector<std::string>& endings);

/// The files alone.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, const std::string& ending);

/// What a name typed in a folder stands for. It may be a whole path, or start with ~/.
std::filesystem::path typed_path(const std::filesystem::path& folder, const std::string& typed);

/// "map.jpg" does, though it may be none of ours; "level 1.5" merely has a dot in it.
bool asks_for_a_format(const std::filesystem::path& name);

/// "The Drowned Abbey" gives "the-drowned-abbey".
std::string file_stem_for(std::string_view title);

}  // namespace undercroft::sandbox
