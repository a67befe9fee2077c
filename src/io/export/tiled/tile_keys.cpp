#include "io/export/tiled/tile_keys.hpp"

#include <optional>

namespace undercroft::tiled {

bool is_walled(const FloorPlan& plan, Edge edge) {
    return plan.room_along(edge) != plan.room_beyond(edge) && !plan.has_opening(edge);
}

Grid<uint8_t> unique_cells_of(const Level& level, Rect area) {
    Grid<uint8_t> unique(area);
    const LevelGeometry geometry(level);
    const TerrainPlan terrain(level);
    for (const Point cell : intersection(area, geometry.plan().area())) {
        if (geometry.outlines().is_crossed(cell)) unique.fill(cell_rect(cell).grown(1), 1);
        const TerrainCell here = terrain.at(cell);
        if (!here.kind) continue;
        for (const Point near : cell_rect(cell).grown(1)) {
            const bool is_floor = geometry.plan().room_at(near) != FloorPlan::rock;
            if (is_floor && (terrain.at(near) != here || here.kind == TerrainKind::dais))
                unique.fill(united(cell_rect(cell), cell_rect(near)), 1);
        }
    }
    return unique;
}

uint64_t surroundings_of(const FloorPlan& plan, const Level& level, const TerrainCell& terrain, Point cell) {
    uint64_t bits = 0;
    RoomId nearest = plan.room_at(cell);
    for (const Point near : cell_rect(cell).grown(1)) {
        const FloorCell floor = plan.cell(near);
        if (nearest == FloorPlan::rock) nearest = floor.room;
        bits = bits << 3 | (floor.room == FloorPlan::rock ? 0U : 1U + static_cast<unsigned>(floor.cut));
    }
    const bool in_rock = bits == 0;
    bool walled = false;
    for (const Point near : in_rock ? Rect() : cell_rect(cell).grown(1)) {
        for (const Side side : {Side::north, Side::west}) {
            if (!cell_rect(cell).grown(1).contains(near + step(side))) continue;
            const bool wall = is_walled(plan, {near, side});
            bits = bits << 1 | wall;
            walled |= wall;
        }
    }
    const RoomId room = plan.room_at(cell);
    bits = bits << 1 | (room != FloorPlan::rock && level.rooms[room].kind == RoomKind::corridor);
    const auto append = [&](const auto& choice) {
        bits = bits << 4 | (choice ? 1U + static_cast<unsigned>(*choice) : 0U);
    };
    const RoomSurfaces surfaces = nearest == FloorPlan::rock ? RoomSurfaces() : level.rooms[nearest].surfaces;
    append(surfaces.floor);
    append(surfaces.walls);
    append(terrain.kind);
    append(terrain.facing);
    bits = bits << 3 | (room != FloorPlan::rock && level.rooms[room].is_cave() ? 4U : 0U) |
           (terrain.bridged ? 2U : 0U) | (terrain.is_lock ? 1U : 0U);
    // One tile repeated all over would show, and wide expanses show it most.
    return bits << 2 | static_cast<unsigned>(walled ? (cell.x + cell.y) & 1 : (cell.x & 1) + 2 * (cell.y & 1));
}

}  // namespace undercroft::tiled
