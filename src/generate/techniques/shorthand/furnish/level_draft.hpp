#pragma once

#include "generate/techniques/shorthand/layout/level_plan.hpp"

namespace undercroft::shorthand {

/// Stairs that have their place on their own level, and do not yet lead anywhere.
struct UnlinkedStairs {
    StairsDirection climb = StairsDirection::down;
    RoomId room = 0;
    Rect rect;
    const SymbolMeaning* door = nullptr;
};

/// A landing that no letter asked for, and what decided its place.
struct AddedLanding {
    std::vector<Landing> earlier;
    /// Empty for the last room's far corner.
    std::optional<Point> near;
    Landing landing;
};

/// A level that is finished but for its links to the levels above and below. It depends on its own text alone.
struct LevelDraft {
    Level level;
    /// Where its text starts in its paragraph's.
    int text_offset = 0;
    /// In the order of the text.
    std::vector<UnlinkedStairs> unlinked_stairs;
    /// The words' rooms come first in the level.
    int word_count = 0;
    /// For each word, the first word of the piece of the level that it is in. Empty unless `connect` is strict.
    std::vector<RoomId> pieces;
    /// What the dungeon is called if it starts here.
    std::string name;
    /// The last few that linking has asked for, since it asks again after every keystroke. Only one thread links.
    mutable std::vector<AddedLanding> added_landings;
};

/// Places the stairs and features of each word, clear of its doors and of each other where there is room.
LevelDraft furnish(Level level, const LevelPlan& plan);

/// The free square for stairs that is nearest to a cell of a room. `added` are the landings that the draft lacks.
Rect place_stairs(const LevelDraft& draft, std::vector<Landing> added, RoomId room, Point near);

/// Marks the start of the dungeon, in the level's first room.
void place_entrance(LevelDraft& draft);

void choose_barred_sides(Level& level, const Notation& notation, const ParsedParagraph& paragraph);

/// Adds the plan's notes, in the order of the text, and what the rest of the dungeon needs to know of the level.
void finish_draft(LevelDraft& draft, LevelPlan&& plan, const ShorthandSettings& settings);

/// For each room, the first room of the piece that it is in, stairs apart.
std::vector<RoomId> pieces_of(const Level& level);

using LevelDrafts = std::vector<std::shared_ptr<const LevelDraft>>;

}  // namespace undercroft::shorthand
