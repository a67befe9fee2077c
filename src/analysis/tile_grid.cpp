#include "analysis/tile_grid.hpp"

#include <span>
#include <utility>

#include "analysis/cell_joins.hpp"

namespace undercroft {
namespace {

/// The ground between two joined cells. It bars the way if either does, so that no bridge or ford is widened.
GridTile ground_between(GridTile a, GridTile b) {
    if (!a.is_walkable()) return a;
    if (!b.is_walkable()) return b;
    return a.terrain == b.terrain ? a : GridTile{TileKind::floor};
}

class TileGridBuilder {
public:
    TileGridBuilder(const Level& level, const CellJoins& joins, const TileGridSettings& settings)
        : level_(level), joins_(joins), settings_(settings) {
        grid_.layout = joins.layout(settings);
        grid_.tiles = Grid<GridTile>(grid_.layout.tiles());
        grid_.cell_rooms = Grid<RoomId>(grid_.layout.cells(), FloorPlan::rock);
    }

    TileGrid build(std::span<const StairsEnd> stairs) && {
        for (const Point cell : grid_.layout.cells()) {
            if (joins_.plan().room_at(cell) != FloorPlan::rock) lay_cell(cell);
        }
        for (size_t i = 0; i < level_.openings.size(); ++i)
            grid_.openings.push_back(lay_opening(level_.openings[i], joins_.side_for(i)));
        for (const StairsEnd& end : stairs) {
            grid_.stairs.push_back(grid_.layout.tiles_of(end.here.rect()));
            change_floor(grid_.stairs.back(), TileKind::stairs);
        }
        for (const Feature& feature : level_.features) grid_.features.push_back(grid_.layout.tiles_of(feature.rect()));
        return std::move(grid_);
    }

private:
    /// What was put in at a cell's north-west corner. Either side may be 0.
    Rect corner_tiles(Point cell) const {
        const TileLayout& layout = grid_.layout;
        const Point from{layout.columns.end_of(cell.x - 1), layout.rows.end_of(cell.y - 1)};
        return {from.x, from.y, layout.columns.start_of(cell.x) - from.x, layout.rows.start_of(cell.y) - from.y};
    }

    GridTile ground_at_corner(Point cell) const {
        const auto row = [&](Point at) {
            return ground_between(joins_.ground_at(at + step(Side::west)), joins_.ground_at(at));
        };
        return ground_between(row(cell + step(Side::north)), row(cell));
    }

    /// With what lies to its north and west.
    [[gnu::flatten]] void lay_cell(Point cell) {
        const FloorCell floor = joins_.plan().cell(cell);
        grid_.cell_rooms[cell] = floor.room;
        const GridTile ground = joins_.ground_at(cell);
        const Rect corner = corner_tiles(cell);
        const Rect own{corner.right(), corner.bottom(), settings_.tiles_per_cell, settings_.tiles_per_cell};
        grid_.tiles.fill(own, ground);
        if (floor.cut != CellCut::whole) cut_half(own, floor.cut);
        for (const auto& [side, depth] : {std::pair(Side::north, corner.h), std::pair(Side::west, corner.w)}) {
            if (depth > 0 && joins_.is_joined({cell, side}))
                grid_.tiles.fill(beyond(own, side, depth), ground_between(joins_.ground_at(cell + step(side)), ground));
        }
        if (corner.empty()) return;
        const Point across = cell - Point{1, 1};
        for (const Edge edge :
             {Edge{cell, Side::north}, {cell, Side::west}, {across, Side::south}, {across, Side::east}}) {
            if (!joins_.is_joined(edge) || joins_.is_door(edge)) return;
        }
        grid_.tiles.fill(corner, ground_at_corner(cell));
    }

    /// In steps as thick as a wall. Both sides that have floor keep all of it.
    void cut_half(Rect own, CellCut cut) {
        const int thickness = settings_.wall_tiles;
        if (own.w % thickness != 0) return;
        for (const Point at : own) {
            const int x = touches(cut, Side::west) ? at.x - own.x : own.right() - 1 - at.x;
            const int y = touches(cut, Side::north) ? at.y - own.y : own.bottom() - 1 - at.y;
            if (x / thickness + y / thickness >= own.w / thickness) grid_.tiles[at] = {};
        }
    }

    Rect lay_opening(const Opening& opening, std::optional<Side> own_side) {
        if (!has_own_tiles(opening)) return {};
        const Edge first = opening.edge(0);
        const Rect after = cells_after(opening);
        const Rect tiles_after = grid_.layout.tiles_of(after);
        const Rect next_to_after = beyond(tiles_after, first.side);
        const Rect next_to_before = beyond(grid_.layout.tiles_of(beyond(after, first.side)), opposite(first.side));
        if (!opening.other) return joins_.plan().room_along(first) == opening.room ? next_to_after : next_to_before;
        for (int i = 1; i < opening.width(); ++i) {
            const Point cell = opening.edge(i).cell;
            if (grid_.layout.cells().grown(-1).contains(cell))
                grid_.tiles.fill(corner_tiles(cell), ground_at_corner(cell));
        }
        const bool has_room_between = !next_to_before.overlaps(tiles_after);
        const Rect tiles = !has_room_between && own_side == first.side ? next_to_after : next_to_before;
        change_floor(tiles, opening.is_passable() ? TileKind::door : TileKind::grate);
        return tiles;
    }

    void change_floor(Rect tiles, TileKind kind) {
        for (const Point at : intersection(tiles, grid_.tiles.area())) {
            if (grid_.tiles[at].kind == TileKind::floor) grid_.tiles[at].kind = kind;
        }
    }

    const Level& level_;
    const CellJoins& joins_;
    TileGridSettings settings_;
    TileGrid grid_;
};

}  // namespace

RoomId TileGrid::room_at(Point tile) const {
    return tiles.at(tile).kind == TileKind::wall ? FloorPlan::rock : cell_rooms[layout.cell_at(tile)];
}

TileGrid tile_grid_of(const Dungeon& dungeon, int level, const TileGridSettings& settings, Rect cells) {
    const std::vector<StairsEnd> stairs = stairs_on(dungeon, level);
    const CellJoins joins(dungeon.level(level), stairs, cells);
    return TileGridBuilder(dungeon.level(level), joins, settings).build(stairs);
}

TileLayout tile_layout_of(const Dungeon& dungeon, int level, const TileGridSettings& settings, Rect cells) {
    return CellJoins(dungeon.level(level), stairs_on(dungeon, level), cells).layout(settings);
}

}  // namespace undercroft
