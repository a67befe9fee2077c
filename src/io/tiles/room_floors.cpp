#include "io/tiles/room_floors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft::tiles {
namespace {

/// The likeliest first.
std::vector<std::string_view> floor_names_of(const Level& level, const Room& room) {
    std::vector<std::string_view> found;
    if (level.lattice && level.view == Projection::plan) {
        found.assign(room.keywords.begin(), room.keywords.end());
        found.emplace_back("grass");
    }
    if (room.surfaces.floor) found.push_back(name_of(*room.surfaces.floor));
    if (room.is_cave()) found.push_back(name_of(FloorType::rock));
    return found;
}

PaletteChoice room_floor_named(TileMapDraft& draft, std::string_view name) {
    std::vector<PlacedTile> tiles;
    for (const int id : draft.names().tiles_of(fmt::format("{}_floor", name))) tiles.push_back({id});
    return {draft, tiles};
}

bool is_near_wall(const TileGrid& grid, const Materials& materials, Point at) {
    for (const Point other : cell_rect(at).grown(1)) {
        if (materials.is_wall(grid.tiles.at(other))) return true;
    }
    return false;
}

}  // namespace

void lay_room_floors(TileMapDraft& draft, const Materials& materials, const Level& level) {
    if (materials.floor.is_missing()) return;
    std::map<std::string_view, PaletteChoice> by_name;
    std::vector<const PaletteChoice*> by_room(level.rooms.size());
    for (size_t i = 0; i < level.rooms.size(); ++i) {
        for (const std::string_view name : floor_names_of(level, level.rooms[i])) {
            if (!by_name.contains(name)) by_name.emplace(name, room_floor_named(draft, name));
            if (!by_room[i] && !by_name.at(name).empty()) by_room[i] = &by_name.at(name);
        }
    }
    if (std::ranges::all_of(by_room, [](const PaletteChoice* floor) { return floor == nullptr; })) return;
    const TileGrid& grid = draft.grid();
    std::vector<int> cell_columns(grid.tiles.area().w);
    for (int x = 0; x < std::ssize(cell_columns); ++x) cell_columns[x] = grid.layout.columns.cell_at(x);
    for (int y = 0; y < grid.tiles.area().h; ++y) {
        const int cell_row = grid.layout.rows.cell_at(y);
        for (int x = 0; x < std::ssize(cell_columns); ++x) {
            const RoomId room = grid.cell_rooms.at({cell_columns[x], cell_row}, -1);
            if (room < 0 || !by_room[room] || grid.tiles[{x, y}].kind == TileKind::wall) continue;
            if (!materials.floor.brush || !is_near_wall(grid, materials, {x, y})) by_room[room]->put(draft, {x, y});
        }
    }
}

}  // namespace undercroft::tiles
