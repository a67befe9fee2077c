#include "generate/techniques/regions/regions.hpp"

#include <set>

#include "base/error.hpp"
#include "generate/regions/place/slot_regions.hpp"
#include "generate/techniques/regions/areas/areas.hpp"
#include "generate/techniques/regions/rooms/build_level.hpp"
#include "generate/techniques/regions/check/check.hpp"
#include "generate/techniques/regions/connect/environment_tree.hpp"
#include "generate/regions/rooms/furnish.hpp"
#include "generate/techniques/regions/connect/keys.hpp"
#include "generate/techniques/regions/rooms/record.hpp"
#include "generate/regions/rooms/choose_designs.hpp"
#include "generate/techniques/regions/connect/connectors.hpp"
#include "generate/techniques/regions/areas/zone.hpp"

namespace undercroft::regions {
namespace {

void connect(RegionLayout& layout, const RegionRules& rules, const RegionsSettings& settings, uint32_t seed) {
    if (layout.node_of.empty()) find_nodes_without_themes(layout, rules.setting.view);
    complete_tree(layout, rules, {seed, "tree"});
    choose_locks(layout, rules, settings.locked_chance, {seed, "locks"});
    close_loops(layout, rules, settings.loops, {seed, "loops"});
    hide_keys(layout, rules, {seed, "keys"});
}

/// From the outside in, in the order that the table gives.
RegionLayout lay_regions(const RegionRules& rules, const RegionsSettings& settings, uint32_t seed, const RunContext& run) {
    RegionLayout layout = lay_zone(rules, settings, {seed, "zone"});
    // The tree is grown as soon as all that it is made of has had its turn, so later layers' rules can see its connectors.
    int tree_after = -1;
    for (int i = 0; i < std::ssize(rules.layers); ++i) {
        if (rules.layers[i].method == LayerMethod::themes || makes_ways(rules.layers[i].method)) tree_after = i;
    }
    if (tree_after < 0) connect(layout, rules, settings, seed);
    for (int i = 0; i < std::ssize(rules.layers); ++i) {
        throw_if_stopped(run.stop);
        // Of its kind, not its name or place, so that renaming or adding a layer moves no other.
        const LayerMethod method = rules.layers[i].method;
        const auto earlier = std::ranges::count(rules.layers.begin(), rules.layers.begin() + i, method, &Layer::method);
        const Random random = Random(seed, name_of(method)).fork(static_cast<int>(earlier));
        switch (method) {
        case LayerMethod::storeys: lay_storeys(layout, rules, i, random); break;
        case LayerMethod::themes: lay_themes(layout, rules, i, settings.theme_size, random); break;
        case LayerMethod::staircases: lay_staircases(layout, rules, i, settings.staircases, random); break;
        case LayerMethod::patches: lay_patches(layout, rules, i, settings.patches, random); break;
        default: break;
        }
        if (i == tree_after) connect(layout, rules, settings, seed);
    }
    name_regions(layout.regions, rules, 0);
    return layout;
}

/// The entrance, the goal and the keys. An edit may have taken away the room of any, or the lock of a key.
void place_landmarks(Dungeon& dungeon, const LatticeLevel& built, const RegionLayout& layout, Furnisher& furnisher) {
    if (built.level.rooms.empty()) return;
    dungeon.start = RoomRef{0, std::max(0, built.room_at[layout.start])};
    furnisher.put({.kind = "entrance", .room = dungeon.start->room});
    if (layout.goal && built.room_at[*layout.goal] != LatticeLevel::no_room) {
        dungeon.goal = RoomRef{0, built.room_at[*layout.goal]};
        furnisher.put({.kind = "reward", .room = dungeon.goal->room});
    }
    std::set<int> locks;
    for (const Opening& opening : built.level.openings) {
        if (opening.key) locks.insert(*opening.key);
    }
    for (const PlacedKey& key : layout.keys) {
        const RoomId room = built.room_at[key.slot];
        if (room != LatticeLevel::no_room && locks.contains(key.key))
            furnisher.put({.kind = "key", .room = room, .key = key.key, .label = keyword_title(key.item)});
    }
}

Dungeon generate_world(const Recipe& recipe, const RunContext& run) {
    const std::shared_ptr<const RegionRules> tables = rules_of(recipe);
    const RegionRules& rules = *tables;
    RegionLayout layout = lay_regions(rules, settings_schema().read(recipe.params), recipe.seed, run);
    if (run.recording) record_laying(layout, rules, run);

    std::vector<bool> applied(rules.edits.size());
    apply_user_edits(layout.regions, rules, 0, layout.lattice.slots(), applied, layout.notes);
    note_stale_edits(applied, layout.notes);

    LatticeLevel built = build_level(layout.lattice, layout.regions, rules);
    Level& level = built.level;
    if (built.room_at[layout.start] != LatticeLevel::no_room) open_front_door(built, layout.start, rules.setting.entrance);
    Dungeon dungeon{.name = recipe.name};
    Furnisher furnisher(level, {recipe.seed, "furniture"});
    place_landmarks(dungeon, built, layout, furnisher);
    if (run.recording) run.recording->add("Hide each key before its lock", level);

    const std::vector<std::optional<int>> designs = choose_designs(level, rules, {recipe.seed, "designs"}, run.stop);
    for (Room& room : level.rooms) room.label = room.design.value_or("");
    if (run.recording) run.recording->add("Choose each room from the designs that carry all its keywords", level);

    furnisher.furnish(rules, designs);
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
