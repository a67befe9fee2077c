#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

// The figures of a monster, a trap or a treasure in some game. They are whole in themselves, so a saved map prints them
// without the rules that made them.
namespace undercroft {

class Field;
class SharedJson;
template <class T>
struct FieldType;

/// One creature. A game leaves out what it does not use.
struct MonsterFigures {
    /// "1/4" or "3".
    std::string cr;
    /// For each.
    std::optional<int> xp;
    /// "2+1"
    std::string hit_dice;
    /// Higher is better.
    std::optional<int> ac;
    std::optional<int> descending_ac;
    std::optional<int> hp;
    std::string speed;
    /// A whole turn's attacks: "2 × claw +4 (1d6+2)".
    std::string attack;
    std::string saves;
    std::optional<int> morale;
    std::string trait;
    /// What a user's game adds, by name.
    std::vector<std::pair<std::string, std::string>> extra;

    bool operator==(const MonsterFigures&) const = default;
};

/// Creatures of one kind. A master and its followers are two of these, on two features.
struct MonsterStats {
    /// The bestiary's id.
    std::string profile;
    int count = 1;
    MonsterFigures each;
    /// The game's own wording. If it is empty, `stat_line` words the figures.
    std::string line;

    bool operator==(const MonsterStats&) const = default;
};

struct TrapStats {
    int notice_dc = 0;
    /// To avoid it once it is sprung.
    int dc = 0;
    int disarm_dc = 0;
    /// What is rolled against `dc`: "Dex".
    std::string save;
    /// Dice. Empty for a trap that does no harm itself.
    std::string damage;
    std::string line;

    bool operator==(const TrapStats&) const = default;
};

struct TreasureStats {
    int worth = 0;
    std::string unit;

    bool operator==(const TreasureStats&) const = default;
};

using Stats = std::variant<MonsterStats, TrapStats, TreasureStats>;

/// One line, with no name, count or full stop, to stand in brackets after the thing:
///   AC 14, HP 13, 30 ft., shortsword +5 (1d6+3); bludgeons do double damage; CR 1/4, 50 XP each
///   notice DC 12, disarm DC 13; DC 12 Dex save or 2d10 damage
///   120 gp
std::string stat_line(const Stats& stats);

/// A dungeon file's `features[].stats`.
SharedJson write_stats(const Stats& stats);
Stats read_stats(const Field& field);

FieldType<MonsterFigures> monster_figures_type();

}  // namespace undercroft
