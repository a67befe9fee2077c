#include "io/tiles/materials.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft::tiles {
namespace {

int shape_count_of(const std::optional<WangBrush>& brush) {
    return brush ? brush->shape_count() : 0;
}

/// The tiles of its class that no Wang set lists. Tiled keeps no tile without a colour, as a lone one is.
std::vector<PlacedTile> unlisted_tiles(const TileNames& names, std::string_view name) {
    std::vector<int> ids = names.tiles_of(name);
    for (const WangSet& set : names.tileset().wang_sets) {
        for (const WangTile& tile : set.tiles) {
            const auto found = std::ranges::lower_bound(ids, tile.tile);
            if (found != ids.end() && *found == tile.tile && tile.colours != WangId{}) ids.erase(found);
        }
    }
    std::vector<PlacedTile> tiles;
    tiles.reserve(ids.size());
    for (const int id : ids) tiles.push_back({id});
    return tiles;
}

Material material_of(const TileNames& names, std::string_view name, std::optional<WangBrush> brush, bool is_shaped) {
    Material material{std::string(name)};
    if (is_shaped && shape_count_of(brush) > 1) {
        material.brush = std::move(brush);
        material.plain = unlisted_tiles(names, name);
    } else if (brush && !brush->whole_tiles().empty()) {
        material.plain = brush->whole_tiles();
    } else {
        for (const int id : names.tiles_of(name)) material.plain.push_back({id});
        material.by_class = true;
    }
    return material;
}

}  // namespace

Materials::Materials(const TileNames& names) {
    const std::optional<WangBrush> walls = brush_for(names, "wall", {"floor"});
    const std::optional<WangBrush> floors = brush_for(names, "floor", {"wall"});
    // Artists draw the edge between the two on the walls' tiles or on the floor's.
    const bool edge_is_on_floor = shape_count_of(floors) > shape_count_of(walls);
    wall = material_of(names, "wall", walls, !edge_is_on_floor);
    floor = material_of(names, "floor", floors, edge_is_on_floor);
    const auto has_colours = [&](const WangSet& set) { return set.colours.size() > 1; };
    const bool may_be_misnamed = std::ranges::any_of(names.tileset().wang_sets, has_colours);
    const bool has_edges = wall.brush || floor.brush;
    if ((!walls && !floors) || (may_be_misnamed && !has_edges && (wall.is_missing() || floor.is_missing()))) {
        throw UsageError(
            "The tileset '{}' has no terrain named {}: it has {}. In Tiled, rename them under Terrain Sets, or pair "
            "them as in view.tile_names=\"floor=Sand, wall=Brick\".",
            shortened(names.tileset().name),
            walls    ? "floor"
            : floors ? "wall"
                     : "wall or floor",
            names.listed_colours());
    }
    for (size_t i = 0; i < terrain.size(); ++i) {
        const auto kind = static_cast<TerrainKind>(i);
        std::vector<std::string_view> outside{"floor"};
        if (kind == TerrainKind::deep_water) outside.emplace_back("water");
        terrain[i] = material_of(names, name_of(kind), brush_for(names, name_of(kind), outside), true);
    }
}

int Materials::thickness() const {
    const auto is_thick = [](const Material& one) { return one.brush && !one.brush->draws_thin_lines(); };
    return is_thick(wall) || is_thick(floor) || std::ranges::any_of(terrain, is_thick) ? 2 : 1;
}

}  // namespace undercroft::tiles
