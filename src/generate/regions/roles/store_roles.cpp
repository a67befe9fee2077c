#include "generate/regions/roles/store_roles.hpp"
#include "generate/regions/design_roles.hpp"

#include <bit>

namespace undercroft::regions {
namespace {

/// Into the caller's list, so that `has_stored` need not allocate for each room.
void list_roles(const Room& room, const DerivedRoles& derived, std::vector<std::string>& list) {
    list.clear();
    if (derived.bits == 0) {
        // A corridor of a graph may have its designer's.
        list = has_derived_roles(room) ? designers_roles(room) : room.roles.get();
        return;
    }
    list.reserve(std::popcount(derived.bits) + 1);
    for (const std::string& role : room.roles) {
        if (!is_derived_role(role)) list.push_back(role);
    }
    for (unsigned bits = derived.bits; bits != 0; bits &= bits - 1)
        list.emplace_back(name_of(static_cast<DerivedRole>(std::countr_zero(bits))));
    if (derived.behind_key) list.push_back(key_area_role(*derived.behind_key));
}

}  // namespace

void store_roles(Level& level, std::span<const DerivedRoles> roles) {
    std::vector<std::string> list;
    for (size_t id = 0; id < level.rooms.size(); ++id) {
        list_roles(level.rooms[id], roles[id], list);
        level.rooms[id].roles = std::move(list);
    }
}

bool has_stored(const Level& level, std::span<const DerivedRoles> roles) {
    std::vector<std::string> list;
    for (size_t id = 0; id < level.rooms.size(); ++id) {
        list_roles(level.rooms[id], roles[id], list);
        if (list != level.rooms[id].roles) return false;
    }
    return true;
}

void give_roles(const Dungeon& dungeon, std::span<Level> levels) {
    Dungeon whole{.stairs = dungeon.stairs, .start = dungeon.start, .goal = dungeon.goal, .paths = dungeon.paths};
    // These pointers own nothing.
    for (const Level& level : levels) whole.levels.push_back({{std::shared_ptr<void>(), &level}});
    const DungeonRoles roles = derive_roles(whole, CriticalRoute::as_planned);
    for (size_t index = 0; index < levels.size(); ++index) store_roles(levels[index], roles[index]);
}

void offer_roles(CoverableRoom& coverable, const Room& room, const RegionRules& rules) {
    for (const std::string& role : rules.roles_in_conditions) {
        if (has_role_named(room, role)) coverable.keywords.push_back(role);
    }
}

}  // namespace undercroft::regions
