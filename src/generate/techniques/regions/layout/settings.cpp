#include "generate/techniques/regions/layout/settings.hpp"

#include "base/error.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {
namespace {

/// Tables with a mistake grey no control: generating is what reports it.
template <class Test>
bool holds_of_world(const Recipe& recipe, Test test) {
    try {
        return test(*rules_of(recipe));
    } catch (const Error&) {
        return true;
    }
}

template <LayerMethod method>
Need needs_layer(const Recipe& recipe) {
    static const std::string need = fmt::format("a layer with the method {}", name_of(method));
    return need_unless(
        holds_of_world(recipe, [](const RegionRules& rules) { return rules.first_layer(method).has_value(); }), need);
}

Need needs_indoors(const Recipe& recipe) {
    return need_unless(holds_of_world(recipe, [](const RegionRules& rules) { return rules.setting.is_indoors(); }),
                       "a plan indoors");
}

Need needs_side_view(const Recipe& recipe) {
    return need_unless(
        holds_of_world(recipe, [](const RegionRules& rules) { return rules.setting.view == Projection::side; }),
        "a world seen from the side");
}

}  // namespace

const Schema<RegionsSettings>& settings_schema() {
    static const auto schema =
        Schema<RegionsSettings>()
            .group("Lattice")
            .add(&RegionsSettings::columns,
                 essential({.name = "columns",
                            .unit = "slots",
                            .min = 1,
                            .max = 200,
                            .help = "The width of the world. Each slot inside the zone is one room."}))
            .add(&RegionsSettings::floors,
                 essential({.name = "floors",
                            .unit = "slots",
                            .min = 1,
                            .max = 200,
                            .help = "The height of the world: storeys in a side view, rows in a plan."}))
            .add(&RegionsSettings::levels,
                 essential({.name = "levels",
                            .min = 1,
                            .max = 9,
                            .help = "How many plans lie one below another, joined by staircases.",
                            .needs = needs_indoors}))
            .add(&RegionsSettings::cellars,
                 {.name = "cellars",
                  .unit = "%",
                  .min = 0,
                  .max = 100,
                  .step = 5,
                  .help = "The share of the storeys that lie below the ground or the waterline.",
                  .needs = needs_side_view})
            .group("Regions")
            .add(&RegionsSettings::theme_size, essential({.name = "theme_size",
                                                          .unit = "rooms",
                                                          .min = 1,
                                                          .max = 200,
                                                          .help = "About how many rooms one theme covers.",
                                                          .needs = needs_layer<LayerMethod::themes>}))
            .add(&RegionsSettings::patches,
                 {.name = "patches",
                  .unit = "%",
                  .min = 0,
                  .max = 500,
                  .step = 10,
                  .help = "Scales how many patches, such as floods and rivers, are scattered over the themes.",
                  .needs = needs_layer<LayerMethod::patches>})
            .group("Getting about")
            .add(&RegionsSettings::staircases,
                 {.name = "staircases",
                  .min = 0,
                  .max = 2000,
                  .help = "How many staircases are laid, of two to four storeys from the side. Short ones are "
                          "added wherever rooms would be cut off, and to close loops.",
                  .needs = needs_layer<LayerMethod::staircases>})
            .add(&RegionsSettings::loops,
                 percent_param("loops",
                               "The chance of a further way between two neighbouring themes. None goes round a lock."))
            .add(&RegionsSettings::locked_chance,
                 essential(percent_param(
                     "locked_chance",
                     "The chance that an edge of the environment tree is locked. Its key always comes first.")));
    return schema;
}

}  // namespace undercroft::regions
