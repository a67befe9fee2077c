#include "analysis/cell_joins.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

bool joins_two_rooms(const Opening& opening) {
    return opening.other.has_value();
}

Rect cells_to_tile(const Level& level, Rect cells) {
    const Rect floor = level.floor_bounds();
    cells = united(cells.empty() ? level.extent() : cells, floor.empty() ? floor : floor.grown(1));
    if (cells.area() > most_grid_tiles) {
        throw UsageError("The level has {}, and a tile map can have {} tiles. Make the level smaller.",
                         counted(cells.area(), "cell"), with_commas(most_grid_tiles));
    }
    return cells.empty() ? Rect{0, 0, 1, 1} : cells;
}

/// `widened` has an entry for the line before each cell.
TileAxis axis_of(int first_cell, const std::vector<uint8_t>& widened, const TileGridSettings& settings) {
    TileAxis axis{first_cell, settings.tiles_per_cell};
    for (size_t next = 1; next <= widened.size(); ++next) {
        const bool is_wide = next < widened.size() && (settings.even || widened[next] != 0);
        axis.starts.push_back(axis.starts.back() + settings.tiles_per_cell + (is_wide ? settings.wall_tiles : 0));
    }
    return axis;
}

}  // namespace

bool has_own_tiles(const Opening& opening) {
    return opening.width() > 0 && (opening.kind != OpeningKind::open || opening.key || opening.passing.one_way);
}

Rect cells_after(const Opening& opening) {
    return united(cell_rect(opening.edge(0).cell), cell_rect(opening.edge(opening.width() - 1).cell));
}

CellJoins::CellJoins(const Level& level, std::span<const StairsEnd> stairs, Rect cells)
    : level_(level),
      plan_(level, cells_to_tile(level, cells), joins_two_rooms),
      terrain_(level),
      flags_(plan_.area()),
      door_sides_(level.openings.size()) {
    join_cells();
    for (const StairsEnd& end : stairs) mark(end.here.rect(), keep_clear);
    for (const Feature& feature : level.features) mark(feature.rect(), keep_clear);
    for (size_t i = 0; i < level.openings.size(); ++i) {
        const Opening& opening = level.openings[i];
        if (!opening.other || !has_own_tiles(opening)) continue;
        const Edge first = opening.edge(0);
        mark(cells_after(opening), first.side == Side::north ? door_north : door_west);
        door_sides_[i] = claim_side(opening);
    }
}

GridTile CellJoins::ground_at(Point cell) const {
    if ((flags_[cell] & floor) == 0) return {};
    const TerrainCell terrain = terrain_.at(cell);
    return {TileKind::floor, terrain.kind,
            terrain.bridged   ? TileCrossing::bridge
            : terrain.is_lock ? TileCrossing::lock
                              : TileCrossing::none};
}

void CellJoins::mark(Rect cells, Flag flag) {
    for (const Point cell : intersection(cells, flags_.area())) flags_[cell] |= flag;
}

[[gnu::flatten]] void CellJoins::join_cells() {
    for (const Point cell : plan_.area()) {
        if (plan_.room_at(cell) == FloorPlan::rock) continue;
        const auto joins = [&](Edge edge) {
            const RoomId here = plan_.room_along(edge);
            const RoomId there = plan_.room_beyond(edge);
            return here != FloorPlan::rock && there != FloorPlan::rock && (here == there || plan_.has_opening(edge));
        };
        flags_[cell] = floor | (terrain_.at(cell).is_passable() ? walkable : 0) |
                       (joins({cell, Side::north}) ? joined_north : 0) | (joins({cell, Side::west}) ? joined_west : 0);
    }
}

std::optional<Side> CellJoins::claim_side(const Opening& opening) {
    const Edge first = opening.edge(0);
    const Rect after = cells_after(opening);
    std::array sides{first.side, opposite(first.side)};
    // A corridor gives up a cell before a room does.
    const RoomId room_after = plan_.room_at(first.cell);
    if (room_after != FloorPlan::rock && level_.rooms[room_after].kind == RoomKind::corridor)
        std::swap(sides[0], sides[1]);
    for (const Side side : sides) {
        const Rect cells = side == first.side ? beyond(after, side) : after;
        if (!can_hold_door(cells, side)) continue;
        mark(cells, holds_door);
        mark(beyond(cells, side), keep_clear);
        return side;
    }
    return std::nullopt;
}

/// The room must stay whole without these cells, and nobody may step round the door.
bool CellJoins::can_hold_door(Rect cells, Side behind) const {
    const RoomId room = plan_.room_under(united(cells, beyond(cells, behind)));
    if (room == FloorPlan::rock) return false;
    for (const Point cell : cells) {
        if ((flags_[cell] & (walkable | holds_door | keep_clear)) != walkable ||
            (flags_[cell + step(behind)] & (walkable | holds_door)) != walkable)
            return false;
    }
    const Side onward = side_of(along(behind));
    return !is_joined({cells.corner(), opposite(onward)}) &&
           !is_joined({{cells.right() - 1, cells.bottom() - 1}, onward});
}

[[gnu::flatten]] TileLayout CellJoins::layout(const TileGridSettings& settings) const {
    if (settings.tiles_per_cell < 1 || settings.tiles_per_cell > most_tiles_per_cell)
        throw UsageError("A cell can be 1 to {} tiles across, not {}.", most_tiles_per_cell, settings.tiles_per_cell);
    if (settings.wall_tiles < 1 || settings.wall_tiles > settings.tiles_per_cell)
        throw UsageError("A wall can be 1 to {} tiles thick, as a cell is, not {}.", settings.tiles_per_cell,
                         settings.wall_tiles);
    const Rect area = plan_.area();
    const Rect inner{area.x + 1, area.y + 1, area.w - 1, area.h - 1};
    std::vector<uint8_t> columns(area.w);
    std::vector<uint8_t> rows(area.h);
    for (const Point cell : inner) {
        const uint8_t here = flags_[cell];
        if ((here & floor) == 0) continue;
        if ((here & joined_west) == 0 && (flags_[cell + step(Side::west)] & floor) != 0) columns[cell.x - area.x] = 1;
        if ((here & joined_north) == 0 && (flags_[cell + step(Side::north)] & floor) != 0) rows[cell.y - area.y] = 1;
    }
    for (size_t i = 0; i < level_.openings.size(); ++i) {
        const Opening& opening = level_.openings[i];
        if (!opening.other || !has_own_tiles(opening) || door_sides_[i]) continue;
        const Edge edge = opening.edge(0);
        if (inner.contains(edge.cell))
            (edge.side == Side::north ? rows[edge.cell.y - area.y] : columns[edge.cell.x - area.x]) = 1;
    }
    // Floors that touch at only a corner are parted by a row or a column in turn, to keep the map's proportions.
    int64_t wide_columns = std::ranges::count(columns, 1);
    int64_t wide_rows = std::ranges::count(rows, 1);
    for (const Point cell : inner) {
        const auto walks = [&](int west, int north) { return (flags_[cell - Point{west, north}] & walkable) != 0; };
        if (walks(0, 0) != walks(1, 1) || walks(0, 1) != walks(1, 0) || walks(0, 0) == walks(0, 1)) continue;
        if (columns[cell.x - area.x] != 0 || rows[cell.y - area.y] != 0) continue;
        const bool by_column = wide_columns * area.h <= wide_rows * area.w;
        (by_column ? columns[cell.x - area.x] : rows[cell.y - area.y]) = 1;
        ++(by_column ? wide_columns : wide_rows);
    }
    TileLayout layout{axis_of(area.x, columns, settings), axis_of(area.y, rows, settings)};
    if (layout.tiles().area() > most_grid_tiles) {
        throw UsageError(
            "The level would have {}, and a tile map can have {}. Make it smaller, or use fewer tiles to a cell.",
            counted(layout.tiles().area(), "tile"), with_commas(most_grid_tiles));
    }
    return layout;
}

}  // namespace undercroft
