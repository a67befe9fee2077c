#pragma once

#include <stop_token>

#include "generate/shorthand/plan.hpp"

namespace undercroft::shorthand {

/// What already takes up the floor of one room.
struct Clutter {
    std::vector<Rect> things;
    /// The cells just inside its openings.
    std::vector<Rect> thresholds;
};

/// Stairs that have their place on their own level, and do not yet lead anywhere.
struct Stairhead {
    Climb climb = Climb::down;
    RoomId room = 0;
    Rect rect;
    const Symbol* door = nullptr;
};

/// A level that is finished but for its ties to the levels above and below. It depends on its own text alone.
struct Draft {
    Level level;
    int text_offset = 0;
    /// In the order of the text.
    std::vector<Stairhead> stairheads;
    /// For each word.
    std::vector<Clutter> clutter;
};

/// Places the stairs and features of each word, clear of its doors and of each other where there is room.
Draft furnish(Level level, const Plan& plan);

/// Takes the free square for stairs that is nearest to a cell.
Rect place_stairs(Draft& draft, RoomId room, Point near);

/// Marks the start of the dungeon, in the level's first room.
void place_entrance(Draft& draft);

void choose_barred_sides(Level& level, const Notation& notation, std::string_view text);

/// Joins the levels by their stairs, and shifts them if they are to line up by those.
std::vector<Stairs> link_levels(std::vector<Draft>& drafts, const Settings& settings, const std::stop_token& stop);

}  // namespace undercroft::shorthand
