#include "generate/techniques/regions/regions.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/long_run.hpp"
#include "generate/regions/design_roles.hpp"
#include "generate/regions/place/slot_regions.hpp"
#include "generate/regions/roles/store_roles.hpp"
#include "generate/regions/rooms/choose_designs.hpp"
#include "generate/regions/rooms/furnish.hpp"
#include "generate/techniques/regions/areas/areas.hpp"
#include "generate/techniques/regions/areas/zone.hpp"
#include "generate/techniques/regions/check/check.hpp"
#include "generate/techniques/regions/connect/connectors.hpp"
#include "generate/techniques/regions/connect/entrance_sites.hpp"
#include "generate/techniques/regions/connect/environment_tree.hpp"
#include "generate/techniques/regions/connect/keys.hpp"
#include "generate/techniques/regions/connect/start_and_goal.hpp"
#include "generate/techniques/regions/layout/run_steps.hpp"
#include "generate/techniques/regions/rooms/build_world.hpp"
#include "generate/techniques/regions/rooms/fit_templates.hpp"
#include "generate/techniques/regions/rooms/name_places.hpp"
#include "generate/techniques/regions/rooms/record.hpp"

namespace undercroft::regions {
namespace {

/// The tree is grown as soon as all that it is made of has been laid, so that later layers' rules can see its keywords.
int last_layer_of_tree(const std::vector<RegionLayer>& layers) {
    int last = -1;
    for (int i = 0; i < std::ssize(layers); ++i) {
        if (layers[i].method == LayerMethod::themes || makes_connectors(layers[i].method)) last = i;
    }
    return last;
}

/// By the layer's method, not its name or place, so that renaming or adding a layer moves no other.
Random random_for(const std::vector<RegionLayer>& layers, int layer, uint32_t seed) {
    const LayerMethod method = layers[layer].method;
    const auto earlier = std::ranges::count(layers.begin(), layers.begin() + layer, method, &RegionLayer::method);
    return Random(seed, name_of(method)).fork(static_cast<int>(earlier));
}

/// Link regions complete the environment tree. Some of its edges are locked.
void link_themes(RegionLayout& layout, const RegionRules& rules, const RegionsSettings& settings, uint32_t seed) {
    if (layout.node_of.empty()) find_nodes_without_themes(layout, rules.setting.view);
    complete_tree(layout, rules, {seed, "tree"});
    choose_locks(layout, rules, settings.locked_chance, {seed, "locks"});
    close_loops(layout, rules, settings.loops, {seed, "loops"});
}

/// Roles follow from the tree, so the layers after it can see them. It takes a draft of the level to work them out.
void offer_roles_to_later_layers(RegionLayout& layout, const RegionRules& rules, int link_after, uint32_t seed) {
    bool wanted = false;
    for (int layer = 0; layer < std::ssize(rules.layers); ++layer) {
        if (!rules.depends_on_roles(layer)) continue;
        wanted |= layer > link_after;
        if (layer > link_after) continue;
        layout.notes.push_back({fmt::format(
            "The layer '{}' has an `on` that names a role, but rooms have no roles until the layer '{}' has been laid. "
            "Put that rule in a layer of patches after it.",
            shortened(rules.layers[layer].name), shortened(rules.layers[link_after].name))});
    }
    if (!wanted) return;
    Dungeon dungeon;
    BareWorld draft = build_world(dungeon, layout, laid_regions(layout, rules), rules, {}, {seed, "furniture"});
    give_roles(dungeon, draft.levels);
    for (size_t i = 0; i < layout.rooms.size(); ++i) {
        const RoomRef room = *draft.room_in(layout, layout.slot_of[i]);
        offer_roles(layout.rooms[i], draft.levels[room.level].rooms[room.room], rules);
    }
}

/// From the outside in. The castle's order is the article's: the zone, floors, themes, staircases and links.
RegionLayout lay_regions(const RegionRules& rules, const RegionsSettings& settings, uint32_t seed,
                         const RunContext& run) {
    RegionLayout layout = lay_zone(rules, settings, {seed, "zone"});
    const int link_after = last_layer_of_tree(rules.layers);
    // The keys follow from the start and the goal, and those may wait for a later layer's keywords.
    const int keys_after = std::max(link_after, last_layer_asked_for(rules));
    const auto follow_layer = [&](int layer) {
        if (layer == link_after) link_themes(layout, rules, settings, seed);
        if (layer != keys_after) return;
        follow_queries(layout, rules);
        hide_keys(layout, rules, {seed, "keys"});
        offer_roles_to_later_layers(layout, rules, keys_after, seed);
    };
    follow_layer(-1);
    for (int layer = 0; layer < std::ssize(rules.layers); ++layer) {
        throw_if_stopped(run.stop);
        const Random random = random_for(rules.layers, layer, seed);
        switch (rules.layers[layer].method) {
        case LayerMethod::storeys: lay_storeys(layout, rules, layer, random); break;
        case LayerMethod::themes: lay_themes(layout, rules, layer, settings.theme_size, random); break;
        case LayerMethod::staircases: lay_staircases(layout, rules, layer, settings.staircases, random); break;
        case LayerMethod::patches: lay_patches(layout, rules, layer, settings.patches, random); break;
        default: break;
        }
        follow_layer(layer);
    }
    EntranceSites(layout, rules, {seed, "entrances"}).move_prizes(layout);
    if (run.recording && run.recording->level < layout.levels) record_laying(layout, rules, run);
    return layout;
}

/// A layout with all that it was laid from. The user's own regions and edits come after it, so a drag can keep it.
struct LaidWorld {
    std::shared_ptr<const RegionRules> rules;
    RegionsSettings settings;
    uint32_t seed = 0;
    RegionLayout layout;
    std::vector<std::vector<SlotRegion>> regions;

    bool follows_from(const RegionRules& other) const {
        // A query for the start or the goal sees what is drawn, and any query may name a keyword coined there.
        const bool sees_drawn = !other.setting.start.empty() || !other.setting.goal.empty();
        return rules->setting == other.setting && rules->layers == other.layers && rules->designs == other.designs &&
               rules->keywords == other.keywords && rules->roles == other.roles &&
               (!sees_drawn || rules->drawn == other.drawn);
    }
};

std::shared_ptr<const LaidWorld> laid_world(const Recipe& recipe, const RunContext& run) {
    const std::shared_ptr<const RegionRules> rules = rules_of(recipe);
    const RegionsSettings settings = settings_schema().read(recipe.params);
    const auto* kept =
        run.memory && !run.recording ? std::any_cast<std::shared_ptr<const LaidWorld>>(&run.memory->kept) : nullptr;
    if (kept && (*kept)->seed == recipe.seed && (*kept)->settings == settings && (*kept)->follows_from(*rules))
        return *kept;
    LaidWorld laid{rules, settings, recipe.seed, lay_regions(*rules, settings, recipe.seed, run)};
    laid.regions = regions_by_level(laid.layout, *rules);
    auto shared = std::make_shared<const LaidWorld>(std::move(laid));
    if (run.memory) run.memory->kept = shared;
    return shared;
}

/// For each level, each room's design as an index into the catalog.
using ChosenDesigns = std::vector<std::vector<std::optional<int>>>;

std::vector<StandingTemplates> fit_templates(TemplateFitter& fitter, const Dungeon& dungeon, const BareWorld& world,
                                             const ChosenDesigns& designs) {
    std::vector<StandingTemplates> templates;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        std::vector<int> landmarks(world.levels[level].rooms.size());
        for (const Feature& feature : world.levels[level].features) ++landmarks[feature.room];
        for (const Landing& landing : landings_on(dungeon, level)) ++landmarks[landing.room.room];
        templates.push_back(fitter.fit(world.slots[level], designs[level], landmarks));
    }
    return templates;
}

/// A world that is built again has the same rooms, but other corridors.
void keep_designs(const BareWorld& from, BareWorld& to, ChosenDesigns& designs) {
    for (size_t level = 0; level < to.levels.size(); ++level) {
        for (size_t id = 0; id < to.slots[level].level.rooms.size(); ++id) {
            to.levels[level].rooms[id].keywords = from.levels[level].rooms[id].keywords;
            to.levels[level].rooms[id].design = from.levels[level].rooms[id].design;
        }
        designs[level].resize(to.levels[level].rooms.size());
    }
}

/// A room that grew or shrank could leave its regions. Indoors, a design's template gives a room a shape instead.
std::vector<RoomRef> rooms_indoors(const Dungeon& dungeon) {
    std::vector<RoomRef> rooms;
    for (int level = 0; level < dungeon.level_count() && dungeon.level(level).indoors; ++level) {
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) rooms.push_back({level, id});
    }
    return rooms;
}

Dungeon generate_world(const Recipe& recipe, const RunContext& run) {
    const std::shared_ptr<const RegionRules> tables = rules_of(recipe);
    const RegionRules& rules = *tables;
    Dungeon dungeon{.name = recipe.name};

    // Lay overlapping regions, each with its keywords.
    const std::shared_ptr<const LaidWorld> unedited = laid_world(recipe, run);
    const RegionLayout& layout = unedited->layout;
    std::vector<Note> notes = layout.notes;
    const LevelRegions laid = edited_regions(unedited->regions, layout.lattice, rules, notes);

    // Make a room of each slot, and open the walls that the regions say.
    const Random furniture(recipe.seed, "furniture");
    BareWorld world = build_world(dungeon, layout, laid, rules, {}, furniture);
    const auto record = [&](const char* caption) {
        if (run.recording && run.recording->level < layout.levels)
            run.recording->add(caption, world.levels[run.recording->level]);
    };
    const auto find_roles = [&] {
        give_roles(dungeon, world.levels);
        record("Hide each key before its lock");
    };

    // Give each room a design from the intersection of its keywords' sets. That waits for the roles only if it must.
    ChosenDesigns designs;
    const auto choose = [&] {
        for (int level = 0; level < layout.levels; ++level)
            designs.push_back(choose_designs(world.levels[level], rules,
                                             stream_for_level({recipe.seed, "designs"}, level), run.stop));
    };
    run_steps(is_worth_a_thread(std::ssize(layout.rooms)) && !run.recording && DesignRoles(rules).empty(),
              {find_roles, choose});

    // A design that is a template changes its room's shape, and so the corridors to it.
    TemplateFitter fitter(recipe, rules);
    const auto templates =
        rules.setting.is_indoors() ? fit_templates(fitter, dungeon, world, designs) : std::vector<StandingTemplates>();
    if (!fitter.designs_built().empty()) {
        const BareWorld plain = std::exchange(world, build_world(dungeon, layout, laid, rules, templates, furniture));
        keep_designs(plain, world, designs);
        for (Level& level : world.levels) level.indoors->template_designs = fitter.designs_built();
        give_roles(dungeon, world.levels);
    }
    for (Level& level : world.levels) {
        for (Room& room : level.rooms) room.label = room.design.value_or("");
        name_places_apart(level, rules);
    }
    record("Choose each room from the designs that carry all its keywords");

    for (int level = 0; level < layout.levels; ++level)
        furnish(world.levels[level], landings_on(dungeon, level), recipe, designs[level],
                stream_for_level(furniture, level));
    record("Furnish the rooms");

    for (Level& level : world.levels) dungeon.add_level(std::move(level));
    fitter.report(notes);
    report_catalog(dungeon, rules);
    dungeon.notes.insert(dungeon.notes.end(), notes.begin(), notes.end());
    return dungeon;
}

}  // namespace

Technique technique() {
    return {.name = std::string(technique_name),
            .summary = "Overlapping regions give each room its keywords, and those choose its design.",
            .revision = 2,
            .params = settings_schema().params(),
            .tables = built_in_tables(technique_name),
            .table_descriptions = {&world_table(), &layers_table(), &catalog_table(), &drawn_regions_table(),
                                   &region_edits_table()},
            .capabilities = {Capability::world, Capability::templates},
            .generate = generate_world,
            .check = check_world,
            .graph = environment_tree,
            .fixed_rooms = rooms_indoors};
}

}  // namespace undercroft::regions
