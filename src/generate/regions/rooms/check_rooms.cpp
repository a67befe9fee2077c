#include "generate/regions/rooms/check_rooms.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/room_template.hpp"

namespace undercroft::regions {
namespace {

bool all_among(const Keywords& some, const Keywords& all) {
    return std::ranges::all_of(some, [&](const std::string& keyword) { return has(all, keyword); });
}

void check_design(const Dungeon& dungeon, RoomRef ref, const KeywordSets& sets, Faults& faults) {
    const Room& room = dungeon.room(ref);
    const std::vector<int> fitting = sets.fitting(room.keywords);
    const auto is_chosen = [&](int entry) { return dungeon.catalog[entry].name == *room.design; };
    if (room.design && std::ranges::none_of(fitting, is_chosen)) {
        faults.push_back(fault_in(
            dungeon, "design", ref,
            fmt::format("has the design '{}', which does not carry all its keywords", shortened(*room.design))));
    } else if (!room.design && !room.keywords.empty() && !fitting.empty()) {
        faults.push_back(
            fault_in(dungeon, "design", ref,
                     fmt::format("is bare, though '{}' fits it", shortened(dungeon.catalog[fitting[0]].name))));
    }
}

}  // namespace

void check_rooms(const Dungeon& dungeon, int level, const std::vector<RoomCover>& covers, const KeywordSets& sets,
                 Faults& faults) {
    for (RoomId id = 0; id < std::ssize(covers); ++id) {
        const Room& room = dungeon.room({level, id});
        if (room.kind != RoomKind::room || room.rects.empty() || is_from_template(room)) continue;
        const Keywords& laid = covers[id].keywords;
        if (room.keywords != laid && !(all_among(laid, room.keywords) && all_among(room.keywords, laid))) {
            faults.push_back(fault_in(
                dungeon, "keywords", {level, id},
                fmt::format("should have the keywords of its regions, {}", laid.empty() ? "none" : formula_of(laid))));
        } else {
            check_design(dungeon, {level, id}, sets, faults);
        }
    }
}

}  // namespace undercroft::regions
