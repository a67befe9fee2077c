#include "generate/passes/stocking/settings.hpp"

namespace undercroft::stocking {

const Schema<Settings>& schema() {
    static const auto all =
        Schema<Settings>()
            .group("Stocking")
            .add(&Settings::stock, {.name = "stock",
                                    .label = "Stock the rooms",
                                    .help = "Gives each room a purpose, furniture and contents. No wall moves."})
            .add(&Settings::theme, {.name = "stock_theme",
                                    .label = "Theme",
                                    .help = "Whose tables to roll on. Auto takes the one that suits the map's name.",
                                    .needs = needs_stock})
            .add(&Settings::monsters,
                 percent_param("monsters", "The chance of a monster in a room that is not empty.", needs_stock))
            .add(&Settings::traps,
                 percent_param("traps", "The chance of a trap in a room that is not empty.", needs_stock))
            .add(&Settings::treasure,
                 percent_param("treasure",
                               "The chance of treasure in a room that is not empty. It is higher in secret rooms.",
                               needs_stock))
            .add(&Settings::empty_rooms,
                 percent_param("empty_rooms", "The chance that a room holds nothing but dressing.", needs_stock))
            .add(
                &Settings::danger,
                percent_param("danger", "How hard monsters and traps are. They always grow harder away from the start.",
                              needs_stock))
            .add(&Settings::furniture,
                 percent_param("furniture", "How much furniture and dressing a room gets.", needs_stock))
            .add(&Settings::roll, {.name = "stock_roll",
                                   .label = "Roll",
                                   .min = 0,
                                   .max = last_roll,
                                   .help = "Each number stocks the same map afresh.",
                                   .needs = needs_stock});
    return all;
}

}  // namespace undercroft::stocking
