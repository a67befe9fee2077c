#pragma once

#include <stop_token>

#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {

/// What the other levels do to a level.
struct LevelAdjustment {
    Point shift;
    /// A repair put stairs down in its last room.
    bool added_stairs = false;

    bool operator==(const LevelAdjustment&) const = default;
};

struct StairLinks {
    std::vector<Stairs> stairs;
    /// For each level.
    std::vector<LevelAdjustment> adjustments;
};

/// Joins the levels by their stairs, and shifts them if they are to line up by those. An empty level is passed over.
StairLinks link_levels(const LevelDrafts& drafts, const ShorthandSettings& settings, const std::stop_token& stop);

Level adjusted_level(const LevelDraft& draft, LevelAdjustment adjustment);
Level shifted(Level level, Point shift);

/// A note for each level that has rooms which nobody can get to.
std::vector<Note> unreachable_rooms(const Dungeon& dungeon, const LevelDrafts& drafts);

}  // namespace undercroft::shorthand
