#include "generate/passes/stocking/settings.hpp"
#include "generate/passes/places/places.hpp"

namespace undercroft::stocking {

namespace {

/// An overlay's default tables follow the theme too.
/// A world hands these down to its places, whether or not it is stocked itself.
Need needs_stock_or_places(const Recipe& recipe) {
    return places::names_places(recipe) ? Need() : needs_stock(recipe);
}

Need needs_stock_or_overlay(const Recipe& recipe) {
    return recipe.param_is("overlay", true) ? Need() : needs_stock(recipe);
}

}  // namespace

const Schema<StockingSettings>& schema() {
    static const auto all =
        Schema<StockingSettings>()
            .group("Stocking")
            .add(&StockingSettings::stock,
                 essential({.name = "stock",
                            .label = "Stock the rooms",
                            .help = "Gives each room a purpose, furniture and contents. No wall moves."}))
            .add(&StockingSettings::theme,
                 essential({.name = "stock_theme",
                            .label = "Theme",
                            .help = "Whose tables to roll on. Auto takes the one that suits the map and its name.",
                            .needs = needs_stock_or_overlay}))
            .add(&StockingSettings::rules,
                 essential({.name = "rules",
                            .help = "The game whose numbers monsters, traps and treasure get.",
                            .needs = needs_stock_or_places,
                            .inherited = true}))
            .add(&StockingSettings::party_level,
                 essential({.name = "party_level",
                            .min = 1,
                            .max = game_rules::highest_party_level,
                            .help = "The level of the characters that it is stocked for.",
                            .needs = needs_stock_or_places,
                            .inherited = true}))
            .add(&StockingSettings::party_size, essential({.name = "party_size",
                                                           .min = 1,
                                                           .max = game_rules::largest_party,
                                                           .help = "How many characters it is stocked for.",
                                                           .needs = needs_stock_or_places,
                                                           .inherited = true}))
            .add(&StockingSettings::climate,
                 {.name = "climate",
                  .help = "The land round about, which shows in the title, the story and the air of the rooms.",
                  .needs = needs_stock})
            .add(&StockingSettings::monsters,
                 percent_param("monsters", "The chance of a monster in a room that is not empty.", needs_stock))
            .add(&StockingSettings::traps,
                 percent_param("traps", "The chance of a trap in a room that is not empty.", needs_stock))
            .add(&StockingSettings::treasure,
                 percent_param("treasure",
                               "The chance of treasure in a room that is not empty. It is higher in secret rooms.",
                               needs_stock))
            .add(&StockingSettings::empty_rooms,
                 percent_param("empty_rooms", "The chance that a room holds nothing but dressing.", needs_stock))
            .add(
                &StockingSettings::danger,
                percent_param("danger", "How hard monsters and traps are. They always grow harder away from the start.",
                              needs_stock))
            .add(&StockingSettings::furniture,
                 percent_param("furniture", "How much furniture and dressing a room gets.", needs_stock))
            .add(&StockingSettings::roll, {.name = "stock_roll",
                                           .label = "Roll",
                                           .min = 0,
                                           .max = last_roll,
                                           .help = "Each number stocks the same map afresh.",
                                           .needs = needs_stock});
    return all;
}

}  // namespace undercroft::stocking
