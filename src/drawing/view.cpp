#include "drawing/view.hpp"

#include "base/error.hpp"
#include "drawing/looks.hpp"
#include "drawing/regions/region_view.hpp"
#include "dungeon/regions/world.hpp"

namespace undercroft {
namespace {

/// A world of regions has a look of its own, unless hand edits take its rooms out of their slots.
bool has_walls(const Recipe& recipe) {
    return recipe.technique != regions::technique_name || !recipe.edits.empty();
}

View view_of(const Recipe& recipe) {
    return view_schema().read(recipe.view);
}

bool is_plan(const Recipe& recipe) {
    try {
        return recipe.technique != regions::technique_name ||
               regions::world_of(recipe)->setting.view == Projection::plan;
    } catch (const Error&) {
        // Generating reports the mistake.
        return true;
    }
}

bool is_battlemat(const Recipe& recipe) {
    return view_of(recipe).style == Style::battlemat;
}

bool can_be_isometric(const Recipe& recipe) {
    return !is_battlemat(recipe) && is_plan(recipe) && !regions::is_exploded(recipe);
}

bool has_standing_walls(const Recipe& recipe) {
    return has_walls(recipe) && view_of(recipe).isometric && can_be_isometric(recipe);
}

bool has_shading(const Recipe& recipe) {
    return has_walls(recipe) && !is_monochrome(view_of(recipe).style);
}

bool has_hatching(const Recipe& recipe) {
    const View view = view_of(recipe);
    if (!has_walls(recipe) || view.style == Style::battlemat) return false;
    if (view.wall_style == WallStyle::rock) return view.style == Style::ink;
    return view.wall_style == WallStyle::earth || !has_standing_walls(recipe);
}

bool has_clusters(const Recipe& recipe) {
    const View view = view_of(recipe);
    return has_hatching(recipe) && view.hatching > 0 &&
           (view.wall_style == WallStyle::rock || view.wall_style == WallStyle::brick);
}

bool is_for_game_master(const Recipe& recipe) {
    return view_of(recipe).audience == Audience::gm;
}

/// Captions, which only an edit makes, take the labels' size too.
bool has_lettering(const Recipe& recipe) {
    return is_for_game_master(recipe) && (view_of(recipe).labels || !recipe.edits.empty());
}

}  // namespace

const Schema<View>& view_schema() {
    static const auto schema =
        Schema<View>()
            .group("Look")
            .add(&View::style, {.name = "style", .help = "The manner of drawing."})
            .add(&View::audience, {.name = "audience", .help = "Who will see the map. A player's map has no secrets."})
            .add(&View::isometric, {.name = "isometric",
                                    .help = "Shows a line-art map from a corner, with standing walls.",
                                    .applies = can_be_isometric})
            .add(&View::wall_height, {.name = "wall_height",
                                      .unit = "%",
                                      .min = 20,
                                      .max = 200,
                                      .step = 5,
                                      .help = "How tall isometric walls stand, as a share of a cell.",
                                      .applies = has_standing_walls})
            .add(&View::wall_style, {.name = "wall_style", .help = "What the walls are made of.", .applies = has_walls})
            .add(&View::room_floor,
                 {.name = "room_floor", .help = "What the floors of rooms are made of.", .applies = has_walls})
            .add(&View::corridor_floor,
                 {.name = "corridor_floor", .help = "What the floors of corridors are made of.", .applies = has_walls})
            .add(&View::torchlight, {.name = "torchlight",
                                     .unit = "%",
                                     .min = 0,
                                     .max = 100,
                                     .step = 5,
                                     .help = "How strongly torches light a battlemat. 0 lights it evenly.",
                                     .applies = is_battlemat})
            .add(&View::wall_weight, {.name = "wall_weight",
                                      .unit = "%",
                                      .min = 5,
                                      .max = 40,
                                      .help = "How thick walls are drawn, as a share of a cell.",
                                      .applies = has_walls})
            .add(&View::room_walls,
                 {.name = "room_walls", .help = "Draws the walls around rooms.", .applies = has_walls})
            .add(&View::corridor_walls, {.name = "corridor_walls",
                                         .help = "Draws the walls around corridors, where no room shares them.",
                                         .applies = has_walls})
            .add(&View::hatching,
                 {.name = "hatching",
                  .unit = "%",
                  .min = 0,
                  .max = 150,
                  .step = 5,
                  .help = "How far the hatching, or the wall style's pattern, reaches into the rock. 0 turns it off.",
                  .applies = has_hatching})
            .add(&View::hatch_size, {.name = "hatch_size",
                                     .unit = "%",
                                     .min = 50,
                                     .max = 150,
                                     .step = 5,
                                     .help = "The size of each cluster of hatching strokes, or of each brick.",
                                     .applies = has_clusters})
            .add(&View::shadow, {.name = "shadow",
                                 .unit = "%",
                                 .min = 0,
                                 .max = 60,
                                 .help = "How far north and west walls shade the floor, as a share of a cell.",
                                 .applies = has_shading})
            .add(&View::debris,
                 {.name = "debris",
                  .unit = "%",
                  .min = 0,
                  .max = 100,
                  .help = "How many pebbles and cracks lie about. They follow the seed and mean nothing.",
                  .applies = has_shading})
            .add(&View::grid, {.name = "grid", .help = "Draws the 5-foot squares on the floor.", .applies = has_walls})
            .add(&View::labels, {.name = "labels",
                                 .help = "Writes each room's label, or its number if it has none.",
                                 .applies = is_for_game_master})
            .add(&View::label_size, {.name = "label_size",
                                     .unit = "%",
                                     .min = 50,
                                     .max = 200,
                                     .step = 5,
                                     .help = "The size of room labels. A label always shrinks to fit its room.",
                                     .applies = has_lettering})
            .add(&View::repairs, {.name = "repairs",
                                  .label = "Show repairs",
                                  .help = "Tints the corridors, openings and stairs that a repair added.",
                                  .applies =
                                      [](const Recipe& recipe) {
                                          return recipe.param_is("connect", "repair") && is_for_game_master(recipe);
                                      }})
            .group("Page")
            .add(&View::title, {.name = "title", .help = "Writes the dungeon's name and the level above the map."})
            .add(&View::title_text, {.name = "title_text",
                                     .help = "The title. Left empty, it is the dungeon's own name.",
                                     .applies = [](const Recipe& recipe) { return view_of(recipe).title; }})
            .add(&View::scale, {.name = "scale", .help = "Draws a scale bar under the map."})
            .add(&View::compass, {.name = "compass", .help = "Draws a compass under the map.", .applies = is_plan})
            .add(&View::legend, {.name = "legend", .help = "Explains, under the map, each symbol on the level."})
            .add(&View::transparent,
                 {.name = "transparent", .help = "Leaves the paper and the bare rock out of an exported picture."});
    return schema;
}

}  // namespace undercroft
