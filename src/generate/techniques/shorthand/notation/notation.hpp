#pragma once

#include <map>

#include "model/dungeon.hpp"
#include "params/schema.hpp"
#include "params/table.hpp"

namespace undercroft::shorthand {

enum class RoomSpacing : uint8_t { gap, direct, block };
constexpr auto names_of(RoomSpacing) {
    return names("gap", "direct", "block");
}

enum class LevelAlignment : uint8_t { corner, stairs };
constexpr auto names_of(LevelAlignment) {
    return names("corner", "stairs");
}

enum class CapitalsMode : uint8_t { section, ignore };
constexpr auto names_of(CapitalsMode) {
    return names("section", "ignore");
}

enum class BarredSide : uint8_t { away, random };
constexpr auto names_of(BarredSide) {
    return names("away", "random");
}

enum class ConnectMode : uint8_t { repair, strict };
constexpr auto names_of(ConnectMode) {
    return names("repair", "strict");
}

inline constexpr int most_telling_words = 200;

/// Lengths are in feet.
struct ShorthandSettings {
    int wrap = 80;
    int gap = 10;
    RoomSpacing spacing = RoomSpacing::gap;
    LevelAlignment align = LevelAlignment::corner;
    int telling_words = 0;
    CapitalsMode capitals = CapitalsMode::section;
    int longest_word = 30;
    int longest_hall = 200;
    int reach = 100;
    int stairs_per_level = 2;
    std::string compass = "n,s,e,w,au,bd";
    BarredSide barred_side = BarredSide::away;
    ConnectMode connect = ConnectMode::repair;

    bool operator==(const ShorthandSettings&) const = default;
};

const Schema<ShorthandSettings>& schema();

/// For a complete recipe.
bool reads_telling_words(const Recipe& recipe);

/// Ten feet: one letter's stretch of wall, and the width of an exit or a corridor.
inline constexpr int letter_cells = 2;

constexpr int cells_in(int feet) {
    return (feet + cell_feet / 2) / cell_feet;
}

/// The first four match Side.
enum class LetterDirection : uint8_t { north, east, south, west, up, down };

constexpr std::optional<Side> side_of(std::optional<LetterDirection> direction) {
    if (!direction || *direction >= LetterDirection::up) return std::nullopt;
    return static_cast<Side>(*direction);
}

/// What a door mark or a feature symbol stands for.
struct SymbolMeaning {
    /// Set for a door mark.
    std::optional<OpeningKind> door;
    std::string style;
    DoorMaterial material = DoorMaterial::wood;
    std::string feature;
    /// It lies along a line, as a ledge does.
    bool is_long = false;
    /// Aimed at a wall, it is a grate in that wall.
    bool grate = false;
};

inline constexpr std::string_view symbols_table = "symbols";
const TypedTable<NamedValues<SymbolMeaning>>& described_symbols();
SharedJson built_in_symbols();

/// The form in which the notation knows a character: curly quotes straight, and every script's digits and
/// punctuation Latin.
char32_t plain_form(char32_t code);

/// What the recipe's symbols put in rooms. None if its table has a mistake.
std::vector<std::string> feature_kinds_of(const Recipe& recipe);

/// Everything but the text that decides how a text is read. What is read from a text points into it.
struct Notation {
    explicit Notation(const Recipe& recipe);

    ShorthandSettings settings;
    /// By lower-case letter.
    std::map<char32_t, LetterDirection> compass;
    std::map<char32_t, SymbolMeaning> symbols;
    uint32_t seed;
};

}  // namespace undercroft::shorthand
