#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiles/tileset.hpp"

namespace undercroft::tiles {

/// Reads a .tsx or a .tsj. Throws a FileError that says what to do in Tiled, also if it has no Wang set or a picture
/// is missing.
Tileset read_tileset(const std::filesystem::path& path);
/// Its two steps.
Tileset read_tileset_alone(const std::filesystem::path& path);
void require_pictures(const Tileset& tileset);
/// The same from its content, without looking for the pictures. Their paths are taken from the folder of `path`.
Tileset parse_tileset(std::string_view content, const std::filesystem::path& path);
/// Its own file and its pictures.
std::vector<std::filesystem::path> files_of(const Tileset& tileset);
/// The same from its file, even the pictures that are missing. Only `path` if that cannot be read.
std::vector<std::filesystem::path> files_of_tileset_at(const std::filesystem::path& path);

/// The content of a .tsx for a tileset of one picture, which lies beside it.
std::string tsx_of(const Tileset& tileset);

}  // namespace undercroft::tiles
