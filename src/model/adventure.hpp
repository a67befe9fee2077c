#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/detail.hpp"
#include "model/room_ref.hpp"

namespace undercroft {

struct Faction {
    /// "the risen dead"
    std::string name;
    /// Who leads them, and how they behave.
    std::string manner;
    /// What they want, and what they would give for it.
    std::string aim;

    bool operator==(const Faction&) const = default;
};

struct Rumour {
    std::string text;
    bool is_true = true;
    /// The room that it speaks of, among the levels of its own map.
    RoomRef room;

    bool operator==(const Rumour&) const = default;
};

/// What stocking decided about a dungeon as a whole. It is all for the game master.
struct Adventure {
    std::string theme;
    /// The entry that each part of the story was taken from: {"fate", "plague"}.
    std::map<std::string, std::string> parts;
    /// What each name in a phrase stands for: {"foe", "the Pale Sexton"}.
    std::map<std::string, std::string> words;
    /// Whom and what the story names. A feature with the same `part` says where each is.
    std::map<StoryPart, std::string> cast;
    /// Why the players come.
    std::string hook;
    /// Who built the place, and what befell it.
    std::string history;
    /// Who holds it now, and what they want.
    std::string plot;
    /// What happens if nobody stops them.
    std::string outcome;
    /// How its searches, its wanderers and its terrain are played.
    std::string rulings;
    /// The holders first.
    std::vector<Faction> factions;
    std::vector<Rumour> rumours;
    /// Whom its numbers are meant for, and what the rules' licence asks to have said. Empty without rules.
    std::string party;
    std::string credit;

    bool operator==(const Adventure&) const = default;
};

}  // namespace undercroft
