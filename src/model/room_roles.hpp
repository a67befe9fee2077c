#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "model/level.hpp"

namespace undercroft {

/// As they are written among a room's `roles`.
inline constexpr std::string_view start_room_role = "START";
inline constexpr std::string_view goal_room_role = "GOAL";
inline constexpr std::string_view boss_room_role = "BOSS";

inline bool has_role(const Room& room, std::string_view role) {
    return std::ranges::find(room.roles, role) != room.roles.end();
}

}  // namespace undercroft
