#pragma once

#include "generate/game_rules/game.hpp"
#include "params/recipe.hpp"
#include "params/schema.hpp"

namespace undercroft::stocking {

enum class ThemeName : uint8_t { fitting, tomb, fortress, wilds, cave, mine, temple, sewer, ship, station };
constexpr auto names_of(ThemeName) {
    return names("auto", "tomb", "fortress", "wilds", "cave", "mine", "temple", "sewer", "ship", "station");
}

/// The weather outside, which shows in the title, the story and the air of the rooms.
enum class Climate : uint8_t { none, cold, wet, hot, dry, overgrown };
constexpr auto names_of(Climate) {
    return names("none", "cold", "wet", "hot", "dry", "overgrown");
}

struct StockingSettings {
    bool stock = false;
    ThemeName theme = ThemeName::fitting;
    int roll = 0;
    int monsters = 35;
    int traps = 15;
    int treasure = 25;
    int empty_rooms = 15;
    int danger = 50;
    int furniture = 60;
    Climate climate = Climate::none;
    game_rules::RuleSet rules = game_rules::RuleSet::fifth_edition;
    int party_level = 3;
    int party_size = 4;
};

inline constexpr int last_roll = 9999;

const Schema<StockingSettings>& schema();

inline bool is_stocked(const Recipe& recipe) {
    return recipe.param_is("stock", true);
}

inline Need needs_stock(const Recipe& recipe) {
    return need_unless(is_stocked(recipe), "stock=true");
}

}  // namespace undercroft::stocking
