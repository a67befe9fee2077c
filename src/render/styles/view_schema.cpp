#include "render/styles/view_schema.hpp"

#include "base/error.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/rules.hpp"
#include "generate/techniques.hpp"
#include "render/scene/region_view.hpp"
#include "render/styles/styles.hpp"

namespace undercroft {
namespace {

ViewSettings view_of(const Recipe& recipe) {
    return view_schema().read(recipe.view);
}

/// A world of regions has a look of its own, unless hand edits take its rooms out of their slots.
Need needs_walls(const Recipe& recipe) {
    return need_unless(!offers(recipe, Capability::world) || !recipe.edits.empty() || regions::is_indoors(recipe),
                       "rooms and corridors, and a world of regions has a look of its own");
}

Need needs_plan(const Recipe& recipe) {
    try {
        return need_unless(
            !offers(recipe, Capability::world) || regions::rules_of(recipe)->setting.view == Projection::plan,
            "a map that is seen from above");
    } catch (const Error&) {
        // Generating reports the mistake.
        return {};
    }
}

const MapStyle& style_of(const Recipe& recipe) {
    return style_named(view_of(recipe).style);
}

/// "ink or battlemat"
std::string styles_that(bool (*test)(const MapStyle&)) {
    std::vector<std::string> chosen;
    for (const MapStyle& style : styles()) {
        if (test(style)) chosen.emplace_back(style.name);
    }
    return listed(chosen);
}

Need needs_torchlight(const Recipe& recipe) {
    static const std::string need = "view.style=" + styles_that([](const MapStyle& style) { return style.torchlit; });
    return need_unless(style_of(recipe).torchlit, need);
}

Need needs_line_art(const Recipe& recipe) {
    static const std::string need =
        "a style other than " + styles_that([](const MapStyle& style) { return style.textured; });
    return need_unless(!style_of(recipe).textured, need);
}

Need needs_tiltable_map(const Recipe& recipe) {
    static const std::string tiltable =
        "a style other than " + styles_that([](const MapStyle& style) { return !style.draw_isometric; });
    return first_of({needs_plan(recipe), need_unless(style_of(recipe).draw_isometric != nullptr, tiltable),
                     need_unless(!is_exploded(recipe), "a view.picture other than exploded")});
}

Need needs_standing_walls(const Recipe& recipe) {
    return first_of({needs_walls(recipe), needs_tiltable_map(recipe),
                     need_unless(view_of(recipe).isometric, "view.isometric=true")});
}

Need needs_shading(const Recipe& recipe) {
    static const std::string coloured =
        "the style " + styles_that([](const MapStyle& style) { return !style.monochrome; });
    return first_of({needs_walls(recipe), need_unless(!style_of(recipe).monochrome, coloured)});
}

Need needs_hatching(const Recipe& recipe) {
    static const std::string hatched =
        "view.style=" + styles_that([](const MapStyle& style) { return !style.monochrome && !style.textured; }) +
        ", or a wall style other than rock";
    const ViewSettings view = view_of(recipe);
    const bool rock = view.wall_style.value_or(WallStyle::rock) == WallStyle::rock;
    return first_of({needs_walls(recipe),
                     need_unless(!regions::is_indoors(recipe),
                                 "rock round the rooms, and a world indoors has its own surroundings"),
                     needs_line_art(recipe), need_unless(!rock || !style_of(recipe).monochrome, hatched),
                     need_unless(rock || view.wall_style.value_or(WallStyle::rock) == WallStyle::earth ||
                                     needs_standing_walls(recipe).has_value(),
                                 "view.isometric=false, or the wall style rock or earth")});
}

Need needs_clusters(const Recipe& recipe) {
    const ViewSettings view = view_of(recipe);
    return first_of({needs_hatching(recipe), need_unless(view.hatching > 0, "view.hatching above 0"),
                     need_unless(view.wall_style.value_or(WallStyle::rock) == WallStyle::rock ||
                                     view.wall_style.value_or(WallStyle::rock) == WallStyle::brick,
                                 "the wall style rock or brick")});
}

/// Captions, which only an edit makes, take the labels' size too.
Need needs_lettering(const Recipe& recipe) {
    return first_of(
        {needs_game_master(recipe), need_unless(view_of(recipe).labels || !recipe.edits.empty(), "view.labels=true")});
}

Need needs_repairs(const Recipe& recipe) {
    return first_of({need_unless(recipe.param_is("connect", "repair"), "shorthand with connect=repair"),
                     needs_game_master(recipe)});
}

}  // namespace

Need needs_title(const Recipe& recipe) {
    return need_unless(view_of(recipe).title, "view.title=true");
}

Need needs_textures(const Recipe& recipe) {
    static const std::string need = "view.style=" + styles_that([](const MapStyle& style) { return style.textured; }) +
                                    ", since line art is drawn without pixels";
    return need_unless(style_of(recipe).textured, need);
}

const Schema<ViewSettings>& view_schema() {
    static const auto schema =
        Schema<ViewSettings>()
            .group("Look")
            .add(&ViewSettings::style,
                 essential({.name = "style", .help = "The manner of drawing.", .choices = style_names()}))
            .add(&ViewSettings::audience,
                 essential({.name = "audience", .help = "Who will see the map. A player's map has no secrets."}))
            .add(&ViewSettings::isometric,
                 essential({.name = "isometric",
                            .help = "Shows a line-art map from a corner, with standing walls.",
                            .needs = needs_tiltable_map}))
            .add(&ViewSettings::wall_height, {.name = "wall_height",
                                              .unit = "%",
                                              .min = 20,
                                              .max = 200,
                                              .step = 5,
                                              .help = "How tall isometric walls stand, as a share of a cell.",
                                              .needs = needs_standing_walls})
            .add(&ViewSettings::wall_style,
                 essential({.name = "wall_style",
                            .help = "What the walls are made of. Auto leaves it to each room.",
                            .needs = needs_walls}))
            .add(&ViewSettings::room_floor,
                 {.name = "room_floor",
                  .help = "What the floors of rooms are made of. Auto leaves it to each room.",
                  .needs = needs_walls})
            .add(&ViewSettings::corridor_floor,
                 {.name = "corridor_floor",
                  .help = "What the floors of corridors are made of. Auto leaves it to each one.",
                  .needs = needs_walls})
            .add(&ViewSettings::torchlight, {.name = "torchlight",
                                             .unit = "%",
                                             .min = 0,
                                             .max = 100,
                                             .step = 5,
                                             .help = "How strongly torches light a battlemat. 0 lights it evenly.",
                                             .needs = needs_torchlight})
            .add(&ViewSettings::wall_weight, {.name = "wall_weight",
                                              .unit = "%",
                                              .min = 5,
                                              .max = 40,
                                              .help = "How thick walls are drawn, as a share of a cell.",
                                              .needs = needs_walls})
            .add(&ViewSettings::room_walls,
                 {.name = "room_walls", .help = "Draws the walls around rooms.", .needs = needs_walls})
            .add(&ViewSettings::corridor_walls, {.name = "corridor_walls",
                                                 .help = "Draws the walls around corridors, where no room shares them.",
                                                 .needs = needs_walls})
            .add(&ViewSettings::hatching,
                 {.name = "hatching",
                  .unit = "%",
                  .min = 0,
                  .max = 150,
                  .step = 5,
                  .help = "How far the hatching, or the wall style's pattern, reaches into the rock. 0 turns it off.",
                  .needs = needs_hatching})
            .add(&ViewSettings::hatch_size, {.name = "hatch_size",
                                             .unit = "%",
                                             .min = 50,
                                             .max = 150,
                                             .step = 5,
                                             .help = "The size of each cluster of hatching strokes, or of each brick.",
                                             .needs = needs_clusters})
            .add(&ViewSettings::shadow, {.name = "shadow",
                                         .unit = "%",
                                         .min = 0,
                                         .max = 60,
                                         .help = "How far north and west walls shade the floor, as a share of a cell.",
                                         .needs = needs_shading})
            .add(&ViewSettings::debris,
                 {.name = "debris",
                  .unit = "%",
                  .min = 0,
                  .max = 100,
                  .help = "How many pebbles and cracks lie about. They follow the seed and mean nothing.",
                  .needs = needs_shading})
            .add(&ViewSettings::grid,
                 essential({.name = "grid", .help = "Draws the 5-foot squares on the floor.", .needs = needs_walls}))
            .add(&ViewSettings::labels, essential({.name = "labels",
                                                   .help = "Writes each room's label, or its number if it has none.",
                                                   .needs = needs_game_master}))
            .add(&ViewSettings::label_size, {.name = "label_size",
                                             .unit = "%",
                                             .min = 50,
                                             .max = 200,
                                             .step = 5,
                                             .help = "The size of room labels. A label always shrinks to fit its room.",
                                             .needs = needs_lettering})
            .add(&ViewSettings::repairs, {.name = "repairs",
                                          .label = "Show repairs",
                                          .help = "Tints the corridors, openings and stairs that a repair added.",
                                          .needs = needs_repairs})
            .group("Page")
            .add(&ViewSettings::title,
                 essential({.name = "title", .help = "Writes the dungeon's name and the level above the map."}))
            .add(&ViewSettings::title_text, essential({.name = "title_text",
                                                       .help = "The title. Left empty, it is the dungeon's own name.",
                                                       .needs = needs_title}))
            .add(&ViewSettings::scale, {.name = "scale", .help = "Draws a scale bar under the map."})
            .add(&ViewSettings::units,
                 {.name = "units", .help = "What lengths are given in. A square is 5 feet, or 1.5 metres."})
            .add(&ViewSettings::compass,
                 {.name = "compass", .help = "Draws a compass under the map.", .needs = needs_plan})
            .add(&ViewSettings::legend,
                 essential({.name = "legend", .help = "Explains, under the map, each symbol on the level."}))
            .add(&ViewSettings::transparent,
                 {.name = "transparent", .help = "Leaves the paper and the bare rock out of an exported picture."});
    return schema;
}

}  // namespace undercroft
