#include "generate/regions/rooms/check_rooms.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/regions/design_roles.hpp"
#include "model/room_template.hpp"

namespace undercroft::regions {
namespace {

bool all_among(const Keywords& some, const Keywords& all) {
    return std::ranges::all_of(some, [&](const std::string& keyword) { return has(all, keyword); });
}

void check_design(const Dungeon& dungeon, RoomRef ref, const std::vector<int>& fitting, const DesignRoles& roles,
                  Faults& faults) {
    const Room& room = dungeon.room(ref);
    const bool chose_by_these_roles = roles.empty() || !gains_roles_from_outside(dungeon.recipe);
    const auto fail = [&](const std::string& what) { faults.push_back(fault_in(dungeon, "design", ref, what)); };
    if (!room.design) {
        const std::vector<int> allowed = roles.allowed(fitting, chose_by_these_roles ? room : Room());
        if (!room.keywords.empty() && !allowed.empty())
            fail(fmt::format("is bare, though '{}' fits it", shortened(dungeon.catalog[allowed[0]].name)));
        return;
    }
    const auto chosen =
        std::ranges::find_if(fitting, [&](int entry) { return dungeon.catalog[entry].name == *room.design; });
    if (chosen == fitting.end())
        return fail(fmt::format("has the design '{}', which does not carry all its keywords", shortened(*room.design)));
    if (const Keywords lacking = roles.lacking(*chosen, room); chose_by_these_roles && !lacking.empty()) {
        fail(fmt::format("has the design '{}', which is only for a room that is {}", shortened(*room.design),
                         shortened(listed(lacking, "and"), 80)));
    }
}

}  // namespace

void check_rooms(const Dungeon& dungeon, int level, const RoomCovers& covers, const KeywordSets& sets, Faults& faults) {
    const DesignRoles roles(dungeon);
    std::vector<std::vector<int>> fitting;
    fitting.reserve(covers.formulas.size());
    for (const Keywords& formula : covers.formulas) fitting.push_back(sets.fitting(formula));
    for (RoomId id = 0; id < std::ssize(covers.formula_of_room); ++id) {
        const Room& room = dungeon.room({level, id});
        if (room.kind != RoomKind::room || room.rects.empty() || is_from_template(room)) continue;
        const Keywords& laid = covers.keywords(id);
        if (room.keywords != laid && !(all_among(laid, room.keywords) && all_among(room.keywords, laid))) {
            faults.push_back(fault_in(
                dungeon, "keywords", {level, id},
                fmt::format("should have the keywords of its regions, {}", laid.empty() ? "none" : formula_of(laid))));
        } else {
            check_design(dungeon, {level, id}, fitting[covers.formula_of_room[id]], roles, faults);
        }
    }
}

}  // namespace undercroft::regions
