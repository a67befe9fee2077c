#pragma once

#include <filesystem>
#include <string>

namespace undercroft::sandbox {

/// What a name typed in a folder stands for. It may be a whole path, or start with ~/.
std::filesystem::path typed_path(const std::filesystem::path& folder, const std::string& typed);

/// "map.jpg" does, though it may be none of ours; "level 1.5" merely has a dot in it.
bool asks_for_a_format(const std::filesystem::path& name);

/// "The Drowned Abbey" gives "the-drowned-abbey".
std::string file_stem_for(std::string_view title);

}  // namespace undercroft::sandbox
