#include "generate/techniques/regions/regions.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/regions/place/slot_regions.hpp"
#include "generate/regions/roles/store_roles.hpp"
#include "generate/regions/rooms/choose_designs.hpp"
#include "generate/techniques/regions/areas/areas.hpp"
#include "generate/techniques/regions/areas/zone.hpp"
#include "generate/techniques/regions/check/check.hpp"
#include "generate/techniques/regions/connect/connectors.hpp"
#include "generate/techniques/regions/connect/entrance_sites.hpp"
#include "generate/techniques/regions/connect/environment_tree.hpp"
#include "generate/techniques/regions/connect/keys.hpp"
#include "generate/techniques/regions/rooms/landmarks.hpp"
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

/// Link regions complete the environment tree. Some of its edges are locked, and each key is hidden before its lock.
void link_themes(RegionLayout& layout, const RegionRules& rules, const RegionsSettings& settings, uint32_t seed) {
    if (layout.node_of.empty()) find_nodes_without_themes(layout, rules.setting.view);
    complete_tree(layout, rules, {seed, "tree"});
    choose_locks(layout, rules, settings.locked_chance, {seed, "locks"});
    close_loops(layout, rules, settings.loops, {seed, "loops"});
    hide_keys(layout, rules, {seed, "keys"});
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
    LatticeLevel draft = build_level(layout.lattice, layout.regions, rules);
    place_landmarks(dungeon, draft, layout, {seed, "furniture"});
    give_roles(dungeon, {&draft.level, 1});
    for (size_t i = 0; i < layout.rooms.size(); ++i)
        offer_roles(layout.rooms[i], draft.level.rooms[draft.room_at[layout.slot_of[i]]], rules);
}

/// From the outside in. The castle's order is the article's: the zone, floors, themes, staircases and links.
RegionLayout lay_regions(const RegionRules& rules, const RegionsSettings& settings, uint32_t seed,
                         const RunContext& run) {
    RegionLayout layout = lay_zone(rules, settings, {seed, "zone"});
    const int link_after = last_layer_of_tree(rules.layers);
    const auto link = [&] {
        link_themes(layout, rules, settings, seed);
        offer_roles_to_later_layers(layout, rules, link_after, seed);
    };
    if (link_after < 0) link();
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
        if (layer == link_after) link();
    }
    EntranceSites(layout, rules, {seed, "entrances"}).move_prizes(layout);
    name_regions(layout.regions, rules, 0);
    if (run.recording) record_laying(layout, rules, run);
    return layout;
}

void edit_regions(RegionLayout& layout, const RegionRules& rules) {
    std::vector<bool> applied(rules.edits.size());
    apply_user_edits(layout.regions, rules, 0, layout.lattice.slots(), applied, layout.notes);
    note_stale_edits(applied, layout.notes);
}

Dungeon generate_world(const Recipe& recipe, const RunContext& run) {
    const std::shared_ptr<const RegionRules> tables = rules_of(recipe);
    const RegionRules& rules = *tables;
    Dungeon dungeon{.name = recipe.name};

    // Lay overlapping regions, each with its keywords.
    RegionLayout layout = lay_regions(rules, settings_schema().read(recipe.params), recipe.seed, run);
    edit_regions(layout, rules);

    // Make a room of each slot, and open the walls that the regions say.
    LatticeLevel built = build_level(layout.lattice, layout.regions, rules);
    Level& level = built.level;
    open_front_door(built, layout.start, rules.setting.entrance);
    const Random furniture(recipe.seed, "furniture");
    place_landmarks(dungeon, built, layout, furniture);
    give_roles(dungeon, {&level, 1});
    if (run.recording) run.recording->add("Hide each key before its lock", level);

    // Give each room a design from the intersection of its keywords' sets.
    const std::vector<std::optional<int>> designs = choose_designs(level, rules, {recipe.seed, "designs"}, run.stop);
    for (Room& room : level.rooms) room.label = room.design.value_or("");
    if (run.recording) run.recording->add("Choose each room from the designs that carry all its keywords", level);

    furnish(level, {}, recipe, designs, furniture);
    if (run.recording) run.recording->add("Furnish the rooms", level);

    dungeon.add_level(std::move(level));
    report_catalog(dungeon, rules);
    dungeon.notes.insert(dungeon.notes.end(), layout.notes.begin(), layout.notes.end());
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
            .capabilities = {Capability::world},
            .generate = generate_world,
            .check = check_world,
            .graph = environment_tree};
}

}  // namespace undercroft::regions
