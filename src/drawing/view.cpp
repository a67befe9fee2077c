#include "drawing/view.hpp"

#include "params/recipe.hpp"

namespace undercroft {
namespace {

/// A world of regions has a look of its own, unless hand edits take its rooms out of their slots.
bool may_be_inked(const Recipe& recipe) {
    return recipe.technique != "regions" || !recipe.edits.empty();
}

}  // namespace

const Schema<View>& view_schema() {
    static const auto schema =
        Schema<View>()
            .group("Look")
            .add(&View::style, {.name = "style", .help = "The manner of drawing."})
            .add(&View::audience, {.name = "audience", .help = "Who will see the map. A player's map has no secrets."})
            .add(&View::isometric,
                 {.name = "isometric", .help = "Shows a line-art map from a corner, with standing walls."})
            .add(&View::wall_height, {.name = "wall_height",
                                      .unit = "%",
                                      .min = 20,
                                      .max = 200,
                                      .step = 5,
                                      .help = "How tall isometric walls stand, as a share of a cell."})
            .add(&View::wall_style, {.name = "wall_style", .help = "What the walls are made of."})
            .add(&View::room_floor, {.name = "room_floor", .help = "What the floors of rooms are made of."})
            .add(&View::corridor_floor, {.name = "corridor_floor", .help = "What the floors of corridors are made of."})
            .add(&View::torchlight, {.name = "torchlight",
                                     .unit = "%",
                                     .min = 0,
                                     .max = 100,
                                     .step = 5,
                                     .help = "How strongly torches light a battlemat. 0 lights it evenly."})
            .add(&View::wall_weight, {.name = "wall_weight",
                                      .unit = "%",
                                      .min = 5,
                                      .max = 40,
                                      .help = "How thick walls are drawn, as a share of a cell.",
                                      .applies = may_be_inked})
            .add(&View::room_walls,
                 {.name = "room_walls", .help = "Draws the walls around rooms.", .applies = may_be_inked})
            .add(&View::corridor_walls, {.name = "corridor_walls",
                                         .help = "Draws the walls around corridors, where no room shares them.",
                                         .applies = may_be_inked})
            .add(&View::hatching, {.name = "hatching",
                                   .unit = "%",
                                   .min = 0,
                                   .max = 150,
                                   .step = 5,
                                   .help = "How far the hatching reaches into the rock. 0 turns it off.",
                                   .applies = may_be_inked})
            .add(&View::hatch_size, {.name = "hatch_size",
                                     .unit = "%",
                                     .min = 50,
                                     .max = 150,
                                     .step = 5,
                                     .help = "The size of each cluster of hatching strokes.",
                                     .applies = may_be_inked})
            .add(&View::shadow, {.name = "shadow",
                                 .unit = "%",
                                 .min = 0,
                                 .max = 60,
                                 .help = "How far north and west walls shade the floor, as a share of a cell.",
                                 .applies = may_be_inked})
            .add(&View::debris,
                 {.name = "debris",
                  .unit = "%",
                  .min = 0,
                  .max = 100,
                  .help = "How many pebbles and cracks lie about. They follow the seed and mean nothing.",
                  .applies = may_be_inked})
            .add(&View::grid,
                 {.name = "grid", .help = "Draws the 5-foot squares on the floor.", .applies = may_be_inked})
            .add(&View::labels, {.name = "labels", .help = "Writes each room's label, or its number if it has none."})
            .add(&View::label_size, {.name = "label_size",
                                     .unit = "%",
                                     .min = 50,
                                     .max = 200,
                                     .step = 5,
                                     .help = "The size of room labels. A label always shrinks to fit its room."})
            .add(&View::repairs, {.name = "repairs",
                                  .label = "Show repairs",
                                  .help = "Tints the corridors, openings and stairs that a repair added.",
                                  .applies = [](const Recipe& recipe) { return recipe.param_is("connect", "repair"); }})
            .group("Page")
            .add(&View::title, {.name = "title", .help = "Writes the dungeon's name and the level above the map."})
            .add(&View::title_text,
                 {.name = "title_text", .help = "The title. Left empty, it is the dungeon's own name."})
            .add(&View::scale, {.name = "scale", .help = "Draws a scale bar under the map."})
            .add(&View::compass, {.name = "compass", .help = "Draws a compass under the map."})
            .add(&View::legend, {.name = "legend", .help = "Explains, under the map, each symbol on the level."})
            .add(&View::transparent,
                 {.name = "transparent", .help = "Leaves the paper and the rock out of an exported picture."});
    return schema;
}

}  // namespace undercroft
