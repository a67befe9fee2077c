#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "params/schema.hpp"

namespace undercroft {

/// The view parameters that shape a tile map.
struct TileSettings {
    /// The designer's .tsx or .tsj. Empty for ours.
    std::string tileset;
    /// Pairs our names with the set's own colours and classes: "floor=Sand, wall=Brick".
    std::string tile_names;
    /// 0 is the fewest that the set can draw.
    int tiles_per_cell = 1;
    bool even_tiles = false;

    bool operator==(const TileSettings&) const = default;
};

const Schema<TileSettings>& tile_schema();

/// As colours and classes are compared: "Deep Water", "deep-water" and "DeepWater" are all "deep_water".
std::string tile_name_key(std::string_view name);
/// The pairs of `tile_names`, as keys. Throws a UsageError if it is not a list of pairs.
std::map<std::string, std::string> tile_name_pairs(std::string_view text);

/// The path that a file in `folder` would give for another, with forward slashes.
std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& file);
/// A file names its tileset from its own folder. These change a view just read from one, or about to be saved in one.
void find_tileset_from(const std::filesystem::path& file, Values& view);
void name_tileset_for(const std::filesystem::path& file, Values& view);

}  // namespace undercroft
