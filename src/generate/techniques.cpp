#include "generate/techniques.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/passes/curves/curves.hpp"
#include "generate/passes/editing/editing.hpp"
#include "generate/passes/overlay/overlay.hpp"
#include "generate/passes/own_objects/own_objects.hpp"
#include "generate/passes/places/places.hpp"
#include "generate/passes/roles/roles.hpp"
#include "generate/passes/stocking/stocking.hpp"
#include "generate/passes/terrain/terrain.hpp"
#include "generate/techniques/blank/blank.hpp"
#include "generate/techniques/cave/cave.hpp"
#include "generate/techniques/classic/classic.hpp"
#include "generate/techniques/graph/graph.hpp"
#include "generate/techniques/imported/imported.hpp"
#include "generate/techniques/mission/mission.hpp"
#include "generate/techniques/regions/regions.hpp"
#include "generate/techniques/shorthand/shorthand.hpp"

namespace undercroft {
namespace {

/// With the parameters of the passes. `defaults` are those in which the technique differs from the rest.
Technique with_passes(Technique technique, const Values& defaults = {}) {
    for (const GenerationPass& pass : passes()) {
        for (Param param : pass.params) {
            if (const auto own = defaults.find(param.name); own != defaults.end()) param.initial = own->second;
            technique.params.push_back(std::move(param));
        }
    }
    return technique;
}

Need needs_walls(const Recipe&) {
    return "a map of rooms seen from above";
}

Need needs_built_rooms(const Recipe&) {
    return "a map that is not all caves already";
}

Need needs_generated_rooms(const Recipe&) {
    return "generated rooms, since it leaves what is drawn by hand alone";
}

/// Says why some parameters of the passes do nothing for this technique.
Technique without_effect(Technique technique, const std::vector<std::string_view>& names,
                         Need (*needs)(const Recipe&)) {
    for (Param& param : technique.params) {
        if (std::ranges::count(names, param.name) > 0) param.needs = needs;
    }
    return technique;
}

Technique without_effect_of(Technique technique, const std::vector<GenerationPass>& idle,
                            Need (*needs)(const Recipe&)) {
    std::vector<std::string_view> names;
    for (const GenerationPass& pass : idle) {
        for (const Param& param : pass.params) names.push_back(param.name);
    }
    return without_effect(std::move(technique), names, needs);
}

}  // namespace

const std::vector<Technique>& techniques() {
    static const std::vector<Technique> all{
        with_passes(shorthand::technique()),
        with_passes(mission::technique(), {{"stock", true}, {"round_rooms", 30}}),
        without_effect(with_passes(regions::technique()), {"round_rooms", "cave_rooms", "cave_doors"}, needs_walls),
        with_passes(classic::technique(), {{"stock", true}, {"round_rooms", 30}}),
        without_effect(with_passes(cave::technique(), {{"stock", true}, {"flood", 10}, {"rubble", 20}, {"ledges", 35}}),
                       {"cave_rooms", "cave_doors"}, needs_built_rooms),
        with_passes(graph::technique(), {{"stock", true}, {"round_rooms", 30}}),
        without_effect_of(with_passes(blank::technique()), {curves::pass(), terrain::pass()}, needs_generated_rooms),
        with_passes(imported::technique())};
    return all;
}

const std::vector<GenerationPass>& passes() {
    static const std::vector<GenerationPass> all{
        own_objects::pass(),         curves::pass(),  overlay::pass(),          places::entrances_pass(),
        places::surroundings_pass(), roles::pass(),   terrain::pass(),          stocking::pass(),
        places::naming_pass(),       editing::pass(), stocking::tidying_pass(),
    };
    return all;
}

std::vector<std::string> technique_names() {
    std::vector<std::string> known;
    for (const Technique& technique : techniques()) known.push_back(technique.name);
    return known;
}

const Technique& technique_named(std::string_view name) {
    for (const Technique& technique : techniques()) {
        if (technique.name == name) return technique;
    }
    throw UsageError("There is no technique '{}'. {}", shortened(name), suggestion(name, technique_names()));
}

bool offers(const Recipe& recipe, Capability capability) {
    const auto technique = std::ranges::find(techniques(), recipe.technique, &Technique::name);
    return technique != techniques().end() && std::ranges::count(technique->capabilities, capability) > 0;
}

const Technique& technique_offering(Capability capability) {
    return *std::ranges::find_if(techniques(), [&](const Technique& technique) {
        return std::ranges::count(technique.capabilities, capability) > 0;
    });
}

std::vector<std::string> techniques_offering(Capability capability) {
    std::vector<std::string> names = technique_names();
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(technique_named(name).capabilities, capability) == 0;
    });
    return names;
}

const Technique& text_technique() {
    return *std::ranges::find_if(techniques(), [](const Technique& technique) { return technique.text.has_value(); });
}

}  // namespace undercroft
