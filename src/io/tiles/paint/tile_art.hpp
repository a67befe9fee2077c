#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "io/tiles/tileset.hpp"
#include "render/paint/picture.hpp"

namespace undercroft::tiles {

inline constexpr int widest_tileset_picture = 8192;

/// A tileset with the pixels of its pictures.
struct TileArt {
    Tileset tileset;
    std::map<std::filesystem::path, Picture> pictures;
};

/// Reads a tileset and its pictures, or gives ours for an empty path. Throws an Error that names the file at fault.
std::shared_ptr<const TileArt> load_tile_art(const std::filesystem::path& path);

}  // namespace undercroft::tiles
