#pragma once

#include "generate/regions/roles/derive_roles.hpp"

namespace undercroft::regions {

/// All that the roles on one level of a book take from the rest of it.
struct PlaceInBook {
    /// The rooms of the first flight from above and of the first flight down, or else those of the start and the goal.
    std::optional<RoomId> way_in;
    std::optional<RoomId> way_on;
    std::vector<RoomId> stairs;
    DerivedRole depth = DerivedRole::shallow;
    bool has_start = false;
    bool has_goal = false;
    bool has_boss = false;

    bool operator==(const PlaceInBook&) const = default;
};

/// A dungeon's roles, a level at a time. Those of a book are worked out when asked for, each from its own level.
class LevelRoles {
public:
    /// The dungeon must outlive it.
    LevelRoles(const Dungeon& dungeon, CriticalRoute route);

    std::vector<DerivedRoles> of(int level) const;
    /// Only for a book.
    const PlaceInBook& place_of(int level) const { return places_[level]; }

private:
    const Dungeon& dungeon_;
    DungeonRoles all_;
    std::vector<PlaceInBook> places_;
};

}  // namespace undercroft::regions
