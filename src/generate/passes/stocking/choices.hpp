#pragma once

#include <algorithm>
#include "generate/passes/stocking/theme.hpp"

// What a user decides about stocking, as changes to the recipe.
namespace undercroft::stocking {

/// All that stocking gives one room.
struct RoomContents {
    std::string purpose;
    std::string description;
    /// What the page may say of it in the margin.
    std::string note;
    std::vector<Feature> features;
};

enum class ContentKind : uint8_t { monster, trap, treasure };
constexpr auto names_of(ContentKind) {
    return names("monster", "trap", "treasure");
}
constexpr ObjectRole role_of(ContentKind kind) {
    return *named<ObjectRole>(name_of(kind));
}

/// About a room's monster, its trap or its treasure alone. Anything but `removed` gives it one if it had none. In the
/// room of the master or the rivals' leader, the monster is that person, who cannot be removed.
struct ContentChoice {
    /// How often it was rolled again.
    int roll = 0;
    /// In the user's words. A monster takes the numbers of the creatures that they name: "three ghouls in chains".
    std::string text;
    /// For a monster, a profile of the bestiary and how many, in place of what the words say.
    std::string plays_as;
    int count = 0;
    bool removed = false;

    bool operator==(const ContentChoice&) const = default;
};

/// About whichever room of the generated map holds a cell, or else about a room made by hand.
struct RoomChoice {
    int level = 0;
    Point at;
    /// How often it was rolled again.
    int roll = 0;
    /// In the user's words. Empty leaves it to the dice.
    std::string purpose;
    std::string description;
    /// Set if it is to stay as it is, whatever is rolled.
    std::optional<RoomContents> kept;
    /// The bounds that a room made by hand had at first.
    std::optional<Rect> drawn;
    /// These are applied last, even to a room that is kept.
    std::array<ContentChoice, names_of(ContentKind{}).size()> contents;

    ContentChoice& content(ContentKind kind) { return contents[static_cast<size_t>(kind)]; }
    const ContentChoice& content(ContentKind kind) const { return contents[static_cast<size_t>(kind)]; }
    bool changes_anything() const {
        return roll != 0 || kept || !purpose.empty() || !description.empty() ||
               std::ranges::count(contents, ContentChoice()) < std::ssize(contents);
    }
};

const TypedTable<std::vector<RoomChoice>>& choices_table();

/// Throws an Error that gives the place of any mistake.
std::vector<RoomChoice> choices_of(const Recipe& recipe);

// A room of an edited map must be given to the next three as it was at its RoomOrigin.

/// The last one about this room, or else one that changes nothing.
RoomChoice choice_for(const Recipe& recipe, const Dungeon& dungeon, RoomRef room);
/// Without the story's people and things, which follow the story.
RoomContents stock_in(const Dungeon& dungeon, RoomRef room);

/// Replaces the choices about a room, or with no choice forgets them.
void choose(Recipe& recipe, const Dungeon& dungeon, RoomRef room, const std::optional<RoomChoice>& choice);
std::optional<RoomId> room_of(const RoomChoice& choice, const Level& level);

/// The dungeon has this note on each choice that found no room.
Note unmatched_note(const RoomChoice& choice);
bool is_unmatched(const RoomChoice& choice, const Dungeon& dungeon);
void forget_unmatched(Recipe& recipe, const Dungeon& dungeon);

std::string table_text(const Recipe& recipe, ThemeName theme, std::string_view table);
bool is_own_table(const Recipe& recipe, std::string_view table);
/// Gives the recipe its own version of one of the theme's tables, or with no text the built-in one again.
/// Throws an Error that gives the line or the place of a mistake, and then leaves the recipe alone.
void set_table(Recipe& recipe, ThemeName theme, const std::string& table, const std::optional<std::string>& text);

/// A file to share: the recipe's own tables, and the theme that they are based on.
std::string theme_file_of(const Recipe& recipe, ThemeName theme);
/// Stocks the recipe with the theme in such a file, which it carries from then on. Throws as `set_table` does.
void use_theme_file(Recipe& recipe, std::string_view text);
/// The same for a game's rules.
void use_rules_file(Recipe& recipe, std::string_view text);

}  // namespace undercroft::stocking
