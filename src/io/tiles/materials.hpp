#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/tile_grid.hpp"
#include "io/tiles/wang_brush.hpp"
#include "model/terrain.hpp"

namespace undercroft::tiles {

/// What a tileset has for walls, for floor or for one terrain.
struct Material {
    std::string name;
    /// Set if its tiles differ by their neighbours.
    std::optional<WangBrush> brush;
    /// For all its tiles where there is no brush, and else for one that stands alone.
    std::vector<PlacedTile> plain;
    /// It has no colour, so its tiles are those of its class, which may face a way.
    bool by_class = false;

    bool is_missing() const { return !brush && plain.empty(); }
};

struct Materials {
    /// Throws a UsageError if the set has no colour for walls, nor for floor.
    explicit Materials(const TileNames& names);

    const Material& of(TerrainKind kind) const { return terrain[static_cast<size_t>(kind)]; }
    /// So is terrain that bars the way, if the set cannot show it.
    bool is_wall(GridTile tile) const {
        return tile.kind == TileKind::wall || (tile.terrain && tile.crossing == TileCrossing::none &&
                                               is_impassable(*tile.terrain) && of(*tile.terrain).is_missing());
    }
    /// How many tiles thick all must be for the brushes to draw it.
    int thickness() const;

    Material wall;
    Material floor;
    std::array<Material, names_of(TerrainKind{}).size()> terrain;
};

}  // namespace undercroft::tiles
