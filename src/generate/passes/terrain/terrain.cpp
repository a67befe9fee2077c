#include "generate/passes/terrain/terrain.hpp"

#include "generate/common/map_levels.hpp"
#include "generate/common/never_tuned.hpp"
#include "generate/common/terrain_crossings.hpp"
#include "generate/passes/terrain/flood.hpp"
#include "generate/passes/terrain/ledges.hpp"
#include "generate/passes/terrain/patches.hpp"
#include "generate/passes/terrain/rifts.hpp"
#include "generate/passes/terrain/streams.hpp"
#include "generate/regions/rules.hpp"
#include "model/room_template.hpp"
#include "params/schema.hpp"

namespace undercroft::terrain {
namespace {

struct TerrainSettings {
    int flood = 0;
    bool frozen = false;
    int streams = 0;
    int chasms = 0;
    int lava = 0;
    int rubble = 0;
    int ledges = 0;

    bool operator==(const TerrainSettings&) const = default;
};

Need needs_plan(const Recipe& recipe) {
    return need_unless(
        recipe.technique != regions::technique_name || regions::rules_of(recipe)->setting.view == Projection::plan,
        "a map seen from above");
}

Param crossing_count(const char* name, const char* help) {
    return {.name = name, .min = 0, .max = 6, .help = help, .needs = needs_plan};
}

const Schema<TerrainSettings>& terrain_schema() {
    static const auto schema =
        Schema<TerrainSettings>()
            .group("Terrain")
            .add(&TerrainSettings::flood,
                 percent_param("flood",
                               "How much of the floor is under water, streams included. The lowest places are deep."))
            .add(&TerrainSettings::frozen,
                 {.name = "frozen",
                  .help =
                      "Turns the water to ice, which can be walked on. A flooded passage that is a lock stays water."})
            .add(&TerrainSettings::streams,
                 crossing_count("streams", "How many streams run through each level, from a spring to a sinkhole."))
            .add(&TerrainSettings::chasms,
                 crossing_count("chasms", "How many chasms cross each level. A room that one divides gets a bridge."))
            .add(&TerrainSettings::lava,
                 crossing_count("lava", "How many rivers of lava cross each level, bridged as chasms are."))
            .add(&TerrainSettings::rubble, percent_param("rubble", "How many rooms have a fall of rubble.", needs_plan))
            .add(&TerrainSettings::ledges, percent_param("ledges",
                                                         "How many of the larger rooms have a raised floor with steps "
                                                         "up to it, and of the long corridors a flight of steps.",
                                                         needs_plan));
    return schema;
}

std::vector<KeywordTerrain> keyword_terrain_of(const Recipe& recipe) {
    std::vector<KeywordTerrain> all;
    if (!regions::has_regions(recipe)) return all;
    const std::shared_ptr<const regions::RegionRules> rules = regions::rules_of(recipe);
    for (const regions::RegionLayer& layer : rules->layers) {
        for (const regions::KeywordRule& rule : layer.keywords) {
            if (rule.terrain) all.push_back({rule.keyword, *rule.terrain});
        }
    }
    return all;
}

void apply_terrain(Dungeon& dungeon, const Technique&, const RunContext& run) {
    const TerrainSettings settings = terrain_schema().read(dungeon.recipe.params);
    const std::vector<KeywordTerrain> keywords = keyword_terrain_of(dungeon.recipe);
    if (settings == TerrainSettings{} && keywords.empty()) return;
    const auto landings = landings_of(dungeon);
    const auto landings_on = [&](int index) { return without_level(landings[index]); };
    replace_levels(dungeon, run, no_input, landings_on, [&](int index) {
        if (dungeon.level(index).rooms.empty()) return dungeon.levels[index].level;
        const int number = stream_number_of(dungeon, index);
        const auto stream = [&](std::string_view stage) { return Random(dungeon.recipe.seed, stage).fork(number); };
        Level level = dungeon.level(index);
        TerrainSite site(level, landings[index], keeps_template_look);
        if (site.floor.empty()) return dungeon.levels[index].level;
        if (level.view == Projection::plan) {
            for (int i = 0; i < settings.chasms; ++i) lay_rift(site, TerrainKind::chasm, stream("chasms").fork(i));
            for (int i = 0; i < settings.lava; ++i) lay_rift(site, TerrainKind::lava, stream("lava").fork(i));
            lay_ledges(site, settings.ledges, stream("ledges"));
            for (int i = 0; i < settings.streams; ++i) lay_stream(site, stream("streams").fork(i), run.stop);
        }
        lay_keyword_terrain(site, keywords, stream("keyword terrain"));
        lay_flood(site, settings.flood, stream("flood"));
        if (level.view == Projection::plan) lay_rubble(site, settings.rubble, stream("rubble"));
        std::vector<RoomId> all(level.rooms.size());
        std::iota(all.begin(), all.end(), 0);
        make_rooms_crossable(site, all);
        if (settings.frozen) freeze_water(site);
        site.terrain.store_in(level);
        return std::make_shared<const Level>(std::move(level));
    });
    if (run.recording && run.recording->level < dungeon.level_count() &&
        !dungeon.level(run.recording->level).terrain.empty())
        run.recording->add("Lay the terrain", dungeon.level(run.recording->level));
}

}  // namespace

GenerationPass pass() {
    return {.params = never_tuned(terrain_schema().params()), .apply = apply_terrain};
}

}  // namespace undercroft::terrain
