#pragma once

#include <memory>
#include <unordered_map>

#include "generate/passes/stocking/settings.hpp"
#include "generate/placement/room_placer.hpp"
#include "params/table.hpp"

namespace undercroft::stocking {

/// Entries that are dealt in a shuffled order.
template <class Entry>
struct EntryList {
    std::vector<Entry> all;
    /// Its number among the theme's lists.
    int number = 0;
};
/// In a phrase `{a|b}` is a or b, and `{founder}` is that variable's value.
using PhraseList = EntryList<std::string>;
/// Lists from the mildest or poorest up.
using GradedPhrases = std::vector<PhraseList>;

enum class RoomPosition : uint8_t { any, start, goal, dead_end, through, hidden, narrow };
constexpr auto names_of(RoomPosition) {
    return names("any", "start", "goal", "dead_end", "through", "hidden", "narrow");
}

/// How much floor suits a room.
struct CellRange {
    int least = 0;
    int most = INT32_MAX;
};

struct RoomPurpose {
    std::string name;
    /// What techniques, designs and texts may call the same kind of room.
    std::vector<std::string> also;
    CellRange cells;
    RoomPosition position = RoomPosition::any;
    int weight = 10;
    PhraseList looks;
    FurniturePlan furnishing;
    std::optional<FloorType> floor;
    std::optional<WallStyle> walls;
};

struct RoomDressing {
    std::string kind;
    /// The most cells across.
    int size = 1;
    PhraseList looks;
};

/// What every entry that themes share has.
struct ThemePart {
    std::string name;
    /// The themes that it suits. Empty means all.
    std::vector<ThemeName> themes;

    bool suits(ThemeName theme) const { return themes.empty() || std::ranges::count(themes, theme) > 0; }
};

struct Builders : ThemePart {
    std::string order, founder, built;
    /// What they would call such a place.
    PhraseList sites;
};

/// What a map must have for a fate to be true of it.
enum class FateCondition : uint8_t { none, water, lava, chasm, rubble, caves, locks, cold, wet, hot, dry, overgrown };
constexpr auto names_of(FateCondition) {
    return names("none", "water", "lava", "chasm", "rubble", "caves", "locks", "cold", "wet", "hot", "dry",
                 "overgrown");
}

struct Fate : ThemePart {
    FateCondition needs = FateCondition::none;
    std::string befell;
    PhraseList epithets, marks;
};

/// A faction, which may hold a place or be the rival of those who do.
struct Holders : ThemePart {
    std::string called, manner, offer;
    /// Families and profiles of the bestiary.
    std::vector<std::string> leaders, troops;
    /// Their own word for a profile.
    NamedValues<std::string> words;
    PhraseList foes, looks, doings, signs;
};

struct Want : ThemePart {
    std::string plot, doing, bargain, outcome;
    PhraseList lines;
};

struct Prize : ThemePart {
    std::string called, looks, power;
};

struct Device : ThemePart {
    std::string sign, trigger, effect, counter;
    game_rules::Save save = game_rules::Save::dodge;
    bool harmless = false;
};

/// An object that does something. Its name is its kind.
struct Curiosity : ThemePart {
    std::string looks, effect;
};

struct SecretDoor {
    std::string clue, release;
};

enum class RumourKind : uint8_t {
    master,
    keepsake,
    monster,
    trap,
    treasure,
    oddity,
    false_prize,
    false_treasure,
    false_safety
};
constexpr auto names_of(RumourKind) {
    return names("master", "keepsake", "monster", "trap", "treasure", "oddity", "false_prize", "false_treasure",
                 "false_safety");
}

/// theme_table.cpp explains each member.
struct StockingTheme {
    ThemeName based_on = ThemeName::fitting;
    NamedValues<std::vector<std::string>> lore;
    std::vector<Builders> builders;
    std::vector<Fate> fates;
    std::vector<Holders> holders;
    std::vector<Want> wants;
    std::vector<Prize> prizes;
    PhraseList people, names, stories, hooks, feuds, keepsakes, weaknesses;
    NamedValues<PhraseList> rumours, rulings;

    std::vector<RoomPurpose> purposes;
    std::vector<RoomDressing> dressing;
    NamedValues<PhraseList> pieces;
    PhraseList air, empty, inscriptions;
    std::optional<FloorType> floor;
    std::optional<WallStyle> walls;

    std::vector<std::string> vermin;
    EntryList<Device> devices;
    EntryList<Curiosity> curiosities;
    PhraseList doings, roaming, hiding;
    GradedPhrases treasure;
    /// Plain phrases. Where a theme has them, they take the place of its factions' creatures, devices and curiosities.
    GradedPhrases monsters, traps;
    PhraseList masters, oddities;

    EntryList<SecretDoor> secret_doors;
    NamedValues<PhraseList> locks;
    PhraseList emblems, hints, bare_hints, key_places;

    // Worked out once it is read.
    int list_count = 0;
    /// The recipe has its own `air`, to which no fate adds.
    bool has_own_air = false;
    /// Each purpose's index, under each of its names in lower case.
    std::unordered_map<std::string, int> purpose_index;

    /// Null if the theme has none of that name.
    const RoomPurpose* purpose_named(std::string_view name) const;
};

/// An empty list if there is none of that name.
const PhraseList& list_named(const NamedValues<PhraseList>& lists, std::string_view name);

/// Whether over three quarters of the first level's generated rooms are.
bool is_mostly_caves(const Dungeon& dungeon);
/// The theme that the recipe names, or else the one that suits the map and any name that it was given. It is the same
/// before stocking and after.
ThemeName theme_name_of(const Dungeon& dungeon);

/// The recipe's table, whose members replace those of the built-in theme. A theme's file holds the same.
const TypedTable<StockingTheme>& theme_table();
/// One member as it stands: the recipe's own, or else the theme's. Nothing if neither has it.
std::optional<Field> table_of(const Recipe& recipe, ThemeName name, std::string_view table);
/// Throws an Error that gives the place of any mistake in the recipe's own tables.
std::shared_ptr<const StockingTheme> theme_of(const Recipe& recipe, ThemeName name);

}  // namespace undercroft::stocking
