#pragma once

#include "generate/passes/stocking/settings.hpp"
#include "generate/placement/room_placer.hpp"
#include "model/dungeon.hpp"
#include "model/surfaces.hpp"
#include "params/table.hpp"

namespace undercroft::stocking {

/// Phrases to pick from. In a phrase `{a|b}` is a or b, and `{founder}` is that variable's value.
struct PhraseList {
    std::vector<std::string> all;
    /// Its number among the theme's lists.
    int number = 0;
};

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
    /// What techniques may call the same kind of room.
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

struct StockingTheme {
    NamedValues<std::vector<std::string>> variables;
    PhraseList names, stories, air, empty, oddities, masters, doings, roaming, hiding;
    GradedPhrases monsters, traps, treasure;
    std::vector<RoomPurpose> purposes;
    std::vector<RoomDressing> dressing;
    int list_count = 0;

    /// Null if the theme has none of that name.
    const RoomPurpose* purpose_named(std::string_view name) const;
};

/// Whether over three quarters of the first level's generated rooms are.
bool is_mostly_caves(const Dungeon& dungeon);

/// The theme that the recipe names, or else the one that suits the map and its name.
ThemeName theme_name_of(const Dungeon& dungeon);

/// The recipe's table, whose members replace those of the built-in theme.
const TypedTable<StockingTheme>& theme_table();
/// One member as it stands: the recipe's own, or else the theme's.
Field table_of(const Recipe& recipe, ThemeName name, std::string_view table);

/// Throws an Error that gives the place of any mistake in the recipe's own tables.
std::shared_ptr<const StockingTheme> theme_of(const Recipe& recipe, ThemeName name);

}  // namespace undercroft::stocking
