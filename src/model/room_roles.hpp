#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/level.hpp"

namespace undercroft {

/// As they are written among a room's `roles`.
inline constexpr std::string_view start_room_role = "START";
inline constexpr std::string_view goal_room_role = "GOAL";
inline constexpr std::string_view boss_room_role = "BOSS";

/// The roles that are worked out from the map, the rarest first. docs/roles.md defines them.
enum class DerivedRole : uint8_t {
    start,
    boss_room,
    goal,
    key_room,
    hidden,
    dead_end,
    round,
    cave,
    large,
    small,
    critical_path,
    cut_off,
    deep,
    midway,
    shallow
};
constexpr auto names_of(DerivedRole) {
    return names("START", "BOSS_ROOM", "GOAL", "KEY_ROOM", "HIDDEN", "DEAD_END", "ROUND", "CAVE", "LARGE", "SMALL",
                 "CRITICAL_PATH", "CUT_OFF", "DEEP", "MIDWAY", "SHALLOW");
}

std::optional<DerivedRole> derived_role_named(std::string_view role);

/// The role of the rooms that a key opens, such as BEHIND_KEY_2. These are derived too.
std::string key_area_role(int key);
std::optional<int> key_of_area(std::string_view role);

inline bool is_derived_role(std::string_view role) {
    return derived_role_named(role) || key_of_area(role);
}

inline bool has_role(const Room& room, std::string_view role) {
    return std::ranges::find(room.roles, role) != room.roles.end();
}

/// Whether its derived roles are among its `roles`. They are stored only where the map has regions.
bool has_derived_roles(const Room& room);

/// Those that a graph's designer gave it, apart from the start and the goal.
std::vector<std::string> designers_roles(const Room& room);

}  // namespace undercroft
