#include "generate/techniques/classic/check/check.hpp"

#include <fmt/core.h>

#include "generate/techniques/classic/carve/carve_rooms.hpp"

namespace undercroft::classic {
namespace {

void check_share(const Dungeon& dungeon, int index, const ClassicSettings& settings, Faults& faults) {
    // The share is that of the rooms as they were placed. Rounding or roughening one changes its area by up to `slack`.
    double area = 0;
    double slack = 0;
    for (const Room& room : dungeon.level(index).rooms) {
        if (room.kind != RoomKind::room) continue;
        area += room.area_in_cells();
        if (room.shape) slack += std::ceil(room.area_in_cells() * (room.is_cave() ? 0.75 : 0.6));
    }
    const double wanted = settings.room_area * static_cast<double>(settings.extent().area()) / 100;
    if (settings.meets_share(std::clamp(wanted, area - slack, area + slack))) return;
    const std::vector<Note> notes = dungeon.all_notes();
    // A note gives the share to a thousandth of the map.
    const double stride = std::max(0.5, std::floor(static_cast<double>(settings.extent().area()) / 2000));
    for (int i = 0; i * stride <= 2 * slack; ++i) {
        if (std::ranges::count(notes,
                               share_note(index, settings.share_of(area - slack + i * stride), settings.room_area)) > 0)
            return;
    }

    faults.push_back({"share", fmt::format("Rooms cover {:.1f}% of level {}, but room_area is {}.",
                                           settings.share_of(area), index + 1, settings.room_area)});
}

void check_doors(const Dungeon& dungeon, int index, Faults& faults) {
    std::vector<std::pair<Point, RoomId>> door_ends;
    door_ends.reserve(2 * dungeon.level(index).openings.size());
    for (const Opening& opening : dungeon.level(index).openings) {
        if (opening.kind == OpeningKind::open || opening.kind == OpeningKind::doorway) continue;
        door_ends.emplace_back(opening.from, opening.room);
        door_ends.emplace_back(opening.to, opening.room);
    }
    std::ranges::sort(door_ends);
    const auto shared = std::ranges::adjacent_find(door_ends, {}, &std::pair<Point, RoomId>::first);
    if (shared == door_ends.end()) return;
    faults.push_back(fault_in(dungeon, "doors", {index, shared->second},
                              fmt::format("has two doors side by side at {},{}", shared->first.x, shared->first.y)));
}

}  // namespace

void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults) {
    const ClassicSettings settings = schema().read(dungeon.recipe.params);
    if (settings.corridors) check_reachable(dungeon, links, ReachableScope::rooms_and_corridors, faults);
    if (!dungeon.recipe.edits.empty()) return;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        check_share(dungeon, level, settings, faults);
        check_doors(dungeon, level, faults);
    }
}

}  // namespace undercroft::classic
