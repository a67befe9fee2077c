#include "generate/passes/overlay/overlay.hpp"

#include "base/error.hpp"
#include "generate/common/map_levels.hpp"
#include "generate/passes/stocking/theme.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/explain.hpp"
#include "generate/regions/overlay_tables.hpp"
#include "generate/regions/place/room_groups.hpp"
#include "generate/regions/place/slot_regions.hpp"
#include "generate/regions/roles/level_roles.hpp"
#include "generate/regions/roles/store_roles.hpp"
#include "generate/regions/rooms/check_rooms.hpp"
#include "generate/regions/rooms/choose_designs.hpp"
#include "generate/regions/rooms/furnish.hpp"
#include "params/schema.hpp"

namespace undercroft::overlay {
namespace {

using namespace regions;

struct OverlaySettings {
    bool overlay = false;
    int theme_size = 5;
    int patches = 100;
};

bool is_other_technique(const Recipe& recipe) {
    return recipe.technique != technique_name;
}

bool is_overlaid(const Recipe& recipe) {
    return is_other_technique(recipe) && has_regions(recipe);
}

Need needs_other_technique(const Recipe& recipe) {
    return need_unless(is_other_technique(recipe), "a technique other than regions");
}

Need needs_overlay(const Recipe& recipe) {
    return first_of({needs_other_technique(recipe), need_unless(is_overlaid(recipe), "overlay=true")});
}

const Schema<OverlaySettings>& overlay_schema() {
    static const auto schema =
        Schema<OverlaySettings>()
            .group("Keyword regions")
            .add(&OverlaySettings::overlay,
                 {.name = "overlay",
                  .label = "Overlay regions",
                  .help = "Lays keyword regions over another technique's map, and furnishes its rooms by them.",
                  .needs = needs_other_technique,
                  .tunable = Tunable::never})
            .add(&OverlaySettings::theme_size, {.name = "overlay_theme_size",
                                                .label = "Theme size",
                                                .unit = "rooms",
                                                .min = 1,
                                                .max = 100,
                                                .help = "About how many rooms one theme of the overlay covers.",
                                                .needs = needs_overlay})
            .add(&OverlaySettings::patches, {.name = "overlay_patches",
                                             .label = "Patches",
                                             .unit = "%",
                                             .min = 0,
                                             .max = 500,
                                             .step = 10,
                                             .help = "Scales how many patches, such as floods, the overlay scatters.",
                                             .needs = needs_overlay});
    return schema;
}

CoverableRooms coverable_rooms(const Level& level, const RegionRules& rules, const std::string& theme) {
    CoverableRooms rooms(level.rooms.size());
    const bool is_theme_named = has(rules.roles_in_conditions, theme);
    for (size_t i = 0; i < rooms.size(); ++i) {
        rooms[i].corridor = level.rooms[i].kind == RoomKind::corridor || level.rooms[i].rects.empty();
        if (rooms[i].corridor) continue;
        if (is_theme_named) rooms[i].keywords.push_back(theme);
        offer_roles(rooms[i], level.rooms[i], rules);
    }
    for (const Opening& opening : level.openings) {
        if (!opening.other) continue;
        rooms[opening.room].neighbours.push_back(*opening.other);
        rooms[*opening.other].neighbours.push_back(opening.room);
    }
    return rooms;
}

SlotRegion region_over(const Level& level, int layer, const RoomGroup& group) {
    SlotRegion region{layer, group.keywords};
    for (const RoomId id : group.rooms) {
        const Room& room = level.rooms[id];
        region.slots.insert(region.slots.end(), room.rects.begin(), room.rects.end());
        for (const HalfCell& half : room.halves) region.slots.push_back(cell_rect(half.at));
    }
    return region;
}

/// The other methods shape a world or open its walls, so they have nothing to lay here.
std::vector<SlotRegion> lay_over(const Level& level, const RegionRules& rules, const OverlaySettings& settings,
                                 const std::string& theme, const Random& random) {
    CoverableRooms rooms = coverable_rooms(level, rules, theme);
    std::vector<SlotRegion> regions;
    for (int layer = 0; layer < std::ssize(rules.layers); ++layer) {
        std::vector<RoomGroup> groups;
        if (rules.layers[layer].method == LayerMethod::themes) {
            groups = grow_blobs(rooms, settings.theme_size, random.fork(layer));
            choose_themes(groups, rooms, rules, layer, random.fork(layer, 1));
        } else if (rules.layers[layer].method == LayerMethod::patches) {
            groups = scatter_patches(rooms, rules, layer, settings.patches, random.fork(layer));
        }
        add_keywords(rooms, groups);
        for (const RoomGroup& group : groups) regions.push_back(region_over(level, layer, group));
    }
    return regions;
}

/// For each level, how many before it have the same stream number, as the lines of a refrain do.
std::vector<int> repeats_in(const Dungeon& dungeon, const RunContext& run) {
    std::vector<int> numbers =
        map_levels(dungeon, run, no_input, no_input, [&](int index) { return stream_number_of(dungeon, index); });
    std::unordered_map<int, int> seen(numbers.size());
    for (int& number : numbers) number = seen[number]++;
    return numbers;
}

struct OverlaidLevel {
    std::shared_ptr<const Level> level;
    /// For each of the region edits.
    std::vector<bool> applied;
    bool has_holes = false;
};

void apply_overlay(Dungeon& dungeon, const Technique&, const RunContext& run) {
    if (!is_overlaid(dungeon.recipe)) return;
    const OverlaySettings settings = overlay_schema().read(dungeon.recipe.params);
    const std::shared_ptr<const RegionRules> rules = rules_of(dungeon.recipe);
    const auto landings = landings_of(dungeon);
    const std::string theme = theme_word(name_of(stocking::theme_name_of(dungeon)));
    const LevelRoles roles(dungeon, CriticalRoute::as_planned);
    const std::vector<int> repeats = repeats_in(dungeon, run);
    const auto is_watched = [&](int index) { return run.recording && run.recording->level == index; };
    const auto input_of = [&](int index) {
        const bool has_drawn = std::ranges::count(rules->drawn, index, &DrawnRegion::level) > 0;
        return std::tuple(roles.place_of(index), without_level(landings[index]), has_drawn ? index : -1,
                          repeats[index]);
    };
    const auto overlaid = [&](int index) {
        const int number = stream_number_of(dungeon, index);
        const auto stream = [&](std::string_view stage) { return Random(dungeon.recipe.seed, stage).fork(number); };
        Level level = dungeon.level(index);
        store_roles(level, roles.of(index));
        std::vector<SlotRegion> regions = lay_over(level, *rules, settings, theme, stream("overlay"));
        name_regions(regions, *rules, number, repeats[index]);
        const Lattice cells = lattice_of(level);
        std::vector<bool> applied_here(rules->edits.size());
        apply_user_edits(regions, *rules, index, cells.slots(), applied_here, level.notes);
        for (const SlotRegion& region : regions) level.regions.push_back(region_in_cells(region, cells, *rules));
        if (is_watched(index)) run.recording->add("Lay keyword regions over the rooms", level);

        const std::vector<std::optional<int>> designs = choose_designs(level, *rules, stream("designs"), run.stop);
        furnish(level, landings[index], dungeon.recipe, designs, stream("furniture"));
        level.features.shrink_to_fit();
        if (is_watched(index)) run.recording->add("Choose and furnish each room by its keywords", level);
        const bool has_holes = std::ranges::any_of(level.rooms, is_hole);
        return OverlaidLevel{std::make_shared<const Level>(std::move(level)), std::move(applied_here), has_holes};
    };
    // Steps are recorded only by doing the work.
    auto made = map_levels(
        dungeon, run.recording ? RunContext{run.stop} : run, [&] { return std::string(theme); }, input_of, overlaid);
    std::vector<bool> applied(rules->edits.size());
    std::vector<int> with_holes;
    for (int index = 0; index < dungeon.level_count(); ++index) {
        if (made[index].has_holes) with_holes.push_back(index);
        dungeon.levels[index].level = std::move(made[index].level);
        for (size_t edit = 0; edit < applied.size(); ++edit) applied[edit] = applied[edit] || made[index].applied[edit];
    }
    report_catalog(dungeon, *rules, with_holes);
    note_stale_edits(applied, dungeon.notes);
}

void check_overlay(const Dungeon& dungeon, const Technique&, Faults& faults) {
    if (!is_overlaid(dungeon.recipe)) return;
    const KeywordSets sets(dungeon.catalog);
    for (int level = 0; level < dungeon.level_count(); ++level)
        check_rooms(dungeon, level, covers_of(dungeon.level(level)), sets, faults);
}

}  // namespace

GenerationPass pass() {
    return {.params = overlay_schema().params(),
            .table_descriptions = {&layers_table(), &catalog_table(), &drawn_regions_table(), &region_edits_table()},
            .apply = apply_overlay,
            .check = check_overlay,
            .needs = [](const Recipe& recipe) { return need_unless(has_regions(recipe), "overlay=true"); }};
}

}  // namespace undercroft::overlay
