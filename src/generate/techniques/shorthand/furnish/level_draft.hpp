#pragma once

#include <stop_token>

#include "generate/techniques/shorthand/layout/level_plan.hpp"
#include "model/recording.hpp"

namespace undercroft::shorthand {

/// What already takes up the floor of one room.
struct Clutter {
    Rect bounds;
    std::vector<Rect> things;
    /// The cells just inside its openings.
    std::vector<Rect> thresholds;
};

/// Stairs that have their place on their own level, and do not yet lead anywhere.
struct UnlinkedStairs {
    Climb climb = Climb::down;
    RoomId room = 0;
    Rect rect;
    const SymbolMeaning* door = nullptr;
};

/// A level that is finished but for its links to the levels above and below. It depends on its own text alone.
struct LevelDraft {
    Level level;
    /// Where its text starts in its paragraph's.
    int text_offset = 0;
    /// In the order of the text.
    std::vector<UnlinkedStairs> unlinked_stairs;
    /// For each word.
    std::vector<Clutter> clutter;
    /// For each word, the first word of the piece of the level that it is in. Empty unless `connect` is strict.
    std::vector<RoomId> pieces;
    /// What the dungeon is called if it starts here.
    std::string name;
};

/// One plan, or several for a paragraph too large for a level, or none for one without a word.
std::vector<LevelPlan> plan_paragraph(std::string_view paragraph, const Notation& notation,
                                      const std::stop_token& stop);

LevelDraft draft_level(LevelPlan plan, const Notation& notation, const std::stop_token& stop,
                       Recording* recording = nullptr);

/// Places the stairs and features of each word, clear of its doors and of each other where there is room.
LevelDraft furnish(Level level, const LevelPlan& plan);

/// Takes the free square for stairs that is nearest to a cell.
Rect place_stairs(const Room& room, Clutter& clutter, Point near);

/// Marks the start of the dungeon, in the level's first room.
void place_entrance(LevelDraft& draft);

void choose_barred_sides(Level& level, const Notation& notation, const ParsedParagraph& paragraph);

using LevelDrafts = std::vector<std::shared_ptr<const LevelDraft>>;

/// What the other levels do to a level.
struct LinkEffects {
    Point shift;
    /// A repair put stairs down in its last room.
    bool added_stairs = false;

    bool operator==(const LinkEffects&) const = default;
};

struct StairLinks {
    std::vector<Stairs> stairs;
    /// For each level.
    std::vector<LinkEffects> effects;
};

/// Joins the levels by their stairs, and shifts them if they are to line up by those. An empty level is passed over.
StairLinks link_levels(const LevelDrafts& drafts, const Settings& settings, const std::stop_token& stop);

Level with_link_effects(const LevelDraft& draft, LinkEffects effects);

}  // namespace undercroft::shorthand
