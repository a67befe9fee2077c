#pragma once

#include "params/recipe.hpp"
#include "params/schema.hpp"

namespace undercroft::stocking {

enum class ThemeName : uint8_t { fitting, tomb, fortress, wilds, cave };
constexpr auto names_of(ThemeName) {
    return names("auto", "tomb", "fortress", "wilds", "cave");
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
