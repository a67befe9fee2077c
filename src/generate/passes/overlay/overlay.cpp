#include "generate/passes/overlay/overlay.hpp"

#include "base/error.hpp"
#include "generate/regions/edit.hpp"
#include "generate/techniques/regions/amend.hpp"
#include "generate/techniques/regions/build.hpp"
#include "generate/techniques/regions/check.hpp"
#include "generate/techniques/regions/furnish.hpp"
#include "generate/techniques/regions/resolve.hpp"
#include "params/schema.hpp"

namespace undercroft::regions {
namespace {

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
                  .needs = needs_other_technique})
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

Sites sites_of(const Level& level) {
    Sites sites(level.rooms.size());
    for (size_t i = 0; i < sites.size(); ++i)
        sites[i].corridor = level.rooms[i].kind == RoomKind::corridor || level.rooms[i].rects.empty();
    for (const Opening& opening : level.openings) {
        if (!opening.other) continue;
        sites[opening.room].neighbours.push_back(*opening.other);
        sites[*opening.other].neighbours.push_back(opening.room);
    }
    return sites;
}

Laid region_over(const Level& level, int layer, const Claim& claim) {
    Laid region{layer, claim.keywords};
    for (const RoomId id : claim.sites) {
        const Room& room = level.rooms[id];
        region.slots.insert(region.slots.end(), room.rects.begin(), room.rects.end());
        for (const HalfCell& half : room.halves) region.slots.push_back(cell_rect(half.at));
    }
    return region;
}

/// The other methods shape a world or open its walls, so they have nothing to lay here.
std::vector<Laid> lay_over(const Level& level, const RegionRules& world, const OverlaySettings& settings,
                           const Random& random) {
    Sites sites = sites_of(level);
    std::vector<Laid> regions;
    for (int layer = 0; layer < std::ssize(world.layers); ++layer) {
        std::vector<Claim> claims;
        if (world.layers[layer].method == LayerMethod::themes) {
            claims = grow_blobs(sites, settings.theme_size, random.fork(layer));
            choose_themes(claims, sites, world, layer, random.fork(layer, 1));
        } else if (world.layers[layer].method == LayerMethod::patches) {
            claims = scatter_patches(sites, world, layer, settings.patches, random.fork(layer));
        }
        stamp(sites, claims);
        for (const Claim& claim : claims) regions.push_back(region_over(level, layer, claim));
    }
    return regions;
}

void apply_overlay(Dungeon& dungeon, const RunContext& run) {
    if (!is_overlaid(dungeon.recipe)) return;
    const OverlaySettings settings = overlay_schema().read(dungeon.recipe.params);
    const std::shared_ptr<const RegionRules> world = rules_of(dungeon.recipe);
    const auto landings = landings_of(dungeon);
    std::vector<bool> applied(world->edits.size());
    for (int index = 0; index < dungeon.level_count(); ++index) {
        throw_if_stopped(run.stop);
        const auto stream = [&](std::string_view stage) { return Random(dungeon.recipe.seed, stage).fork(index); };
        Level level = dungeon.level(index);
        std::vector<Laid> regions = lay_over(level, *world, settings, stream("overlay"));
        name_regions(regions, *world, index);
        const Lattice cells = lattice_of(level);
        amend(regions, *world, index, cells.slots(), applied, level.notes);
        for (const Laid& region : regions) level.regions.push_back(region_in_cells(region, cells, *world));
        const bool watched = run.recording && run.recording->level == index;
        if (watched) run.recording->add("Lay keyword regions over the rooms", level);

        const std::vector<std::optional<int>> designs = resolve_rooms(level, *world, stream("designs"), run.stop);
        Furnisher furnisher(level, stream("furniture"));
        for (const Landing& landing : landings[index]) furnisher.keep_clear(landing.room.room, landing.rect());
        furnisher.furnish(*world, designs);
        if (watched) run.recording->add("Choose and furnish each room by its keywords", level);
        dungeon.levels[index].level = std::make_shared<const Level>(std::move(level));
    }
    report_catalog(dungeon, *world);
    note_stale_edits(applied, dungeon.notes);
}

void check_overlay(const Dungeon& dungeon, const Links&, Faults& faults) {
    if (is_overlaid(dungeon.recipe)) check_rooms(dungeon, faults);
}

}  // namespace

Pass overlay_pass() {
    return {.params = overlay_schema().params(),
            .table_names = {"layers", "catalog", "drawn_regions", "region_edits"},
            .table_descriptions = {&layers_table(), &catalog_table(), &drawn_regions_table(), &region_edits_table()},
            .apply = apply_overlay,
            .check = check_overlay,
            .needs = [](const Recipe& recipe) { return need_unless(has_regions(recipe), "overlay=true"); }};
}

}  // namespace undercroft::regions
