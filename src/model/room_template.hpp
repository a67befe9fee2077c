#pragma once

#include <algorithm>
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

    bool operator==(const TemplateDoor&) const = default;
};

/// A designer's own room, or group of rooms.
struct RoomTemplate {
    std::string name;
    /// In lower case, as are the roles that it may serve in: start, goal, key, reward and the like.
    std::vector<std::string> keywords;
    std::vector<std::string> roles;
    /// At 0 it is used only where it is asked for by name.
    int weight = 1;
    /// Whether it may be turned and mirrored, and used more than once.
    bool turns = true;
    bool repeats = true;
    /// Its rooms, the doors between them, its objects and its terrain. The floor's bounds are the whole level.
    Level plan;
    std::vector<TemplateDoor> doors;
};

/// In cells.
inline double area_of(const RoomTemplate& design) {
    double area = 0;
    for (const Room& room : design.plan.rooms) area += room.area_in_cells();
    return area;
}

/// Whether a room was built to a template, and so must keep its designer's look. Its `design` is the template's name.
/// A room's keywords are those of its regions, which pass over such a room and give every other design.
inline bool is_from_template(const Room& room) {
    return room.design && room.keywords.empty();
}

/// The same, for a pass that may also meet a world indoors, where a design of the catalog can be a template.
inline bool keeps_template_look(const Level& level, const Room& room) {
    return is_from_template(room) ||
           (level.indoors && room.design && std::ranges::count(level.indoors->template_designs, *room.design) > 0);
}

}  // namespace undercroft
