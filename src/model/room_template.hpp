#pragma once

#include <string>
#include <vector>

#include "model/level.hpp"

namespace undercroft {

inline constexpr int longest_template_side = 64;

/// A place where a corridor may enter a template: in one of its outermost walls, and never beside another.
struct TemplateDoor {
    /// Seen from inside.
    Edge edge;
    RoomId room = 0;
};

/// A designer's own room, or group of rooms.
struct RoomTemplate {
    std::string name;
    std::vector<std::string> keywords;
    /// What it may serve as, in lower case: start, goal, key, reward and the like.
    std::vector<std::string> roles;
    int weight = 1;
    /// Whether it may be turned and mirrored, and used more than once.
    bool turns = true;
    bool repeats = true;
    /// Its rooms, the doors between them, its objects and its terrain. The floor's bounds are the whole level.
    Level plan;
    std::vector<TemplateDoor> doors;
};

}  // namespace undercroft
