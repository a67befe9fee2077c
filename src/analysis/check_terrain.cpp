#include "analysis/check_terrain.hpp"

#include <fmt/core.h>
#include <map>

#include "analysis/footpath.hpp"
#include "analysis/impassable_cells.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/room_template.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {
namespace {

void add_passable_cells(std::vector<Point>& cells, const Room& room, const TerrainPlan& terrain) {
    for (const Rect rect : room.rects) {
        for (const Point at : rect) {
            if (terrain.at(at).is_passable()) cells.push_back(at);
        }
    }
}

void check_level_terrain(const Dungeon& dungeon, int index, const std::vector<Landing>& landings, CrossingScope scope,
                         Faults& faults) {
    const Level& level = dungeon.level(index);
    const TerrainPlan terrain(level);
    FloorPathfinder paths(level);
    const auto fault = [&](RoomId room, std::string_view what) {
        faults.push_back(fault_in(dungeon, "terrain", {index, room}, what));
    };

    // For each room with impassable terrain: one such cell, and the cells that must be joined.
    std::map<RoomId, std::pair<Point, std::vector<Point>>> rooms;
    for (const Point at : impassable_cells(level)) rooms.try_emplace(paths.room_at(at), at, std::vector<Point>());
    const auto need = [&](Point at) {
        if (const auto room = rooms.find(paths.room_at(at)); room != rooms.end()) room->second.second.push_back(at);
    };
    const auto stand = [&](Rect cells, RoomId room, std::string_view what) {
        for (const Point at : intersection(cells, terrain.area())) {
            if (terrain.at(at).is_passable()) continue;
            return fault(room,
                         fmt::format("has {} in the {} at {},{}", what, describe(*terrain.at(at).kind), at.x, at.y));
        }
    };
    const size_t earlier = faults.size();
    for (const Feature& feature : level.features) {
        if (!rooms.contains(feature.room)) continue;
        stand(feature.rect(), feature.room, "a " + shortened(feature.kind->name));
        if (feature.key || feature.is(ObjectRole::reward) || feature.is(ObjectRole::entrance)) need(feature.at);
    }
    for (const Landing& landing : landings) {
        stand(landing.rect(), landing.room.room, "stairs");
        need(landing.at);
    }
    for (const Opening& opening : level.openings) {
        if (opening.kind == OpeningKind::grate) continue;
        const auto is_open = [&](Edge edge) {
            return terrain.at(edge.cell).is_passable() && terrain.at(edge.flipped().cell).is_passable();
        };
        Edge way = opening.edge(opening.width() / 2);
        for (int i = 0; i < opening.width() && !is_open(way); ++i) way = opening.edge(i);
        for (const Point sill : {way.cell, way.flipped().cell}) {
            stand(cell_rect(sill), paths.room_at(sill), "a way out");
            need(sill);
        }
    }
    if (faults.size() > earlier) return;
    for (auto& [id, room] : rooms) {
        auto& [hazard, joined] = room;
        if (scope == CrossingScope::all_floor && !keeps_template_look(level, level.rooms[id]))
            add_passable_cells(joined, level.rooms[id], terrain);
        if (!paths.connects(joined))
            fault(id, fmt::format("is cut in two by the {} at {},{}, and needs a bridge or a ford",
                                  describe(*terrain.at(hazard).kind), hazard.x, hazard.y));
    }
}

}  // namespace

void check_terrain(const Dungeon& dungeon, CrossingScope scope, Faults& faults) {
    std::vector<std::vector<Landing>> landings;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const auto bars_the_way = [](const TerrainPatch& patch) { return is_impassable(patch.kind) && !patch.key; };
        if (std::ranges::none_of(dungeon.level(index).terrain, bars_the_way)) continue;
        if (landings.empty()) landings = landings_of(dungeon);
        check_level_terrain(dungeon, index, landings[index], scope, faults);
    }
}

}  // namespace undercroft
