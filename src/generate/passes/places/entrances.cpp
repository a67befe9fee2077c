#include "generate/passes/places/places.hpp"

#include "base/error.hpp"
#include "generate/common/count_param.hpp"
#include "generate/common/never_tuned.hpp"
#include "generate/common/place_recipes.hpp"
#include "generate/passes/places/place_tables.hpp"
#include "generate/passes/places/stairs_spot.hpp"
#include "generate/regions/rules.hpp"

#include <algorithm>
#include <set>

namespace undercroft::places {
namespace {

Need needs_places(const Recipe& recipe) {
    return need_unless(names_places(recipe), "a design that leads to a place");
}

Need needs_growth(const Recipe& recipe) {
    return first_of({needs_places(recipe), need_unless(recipe.param_is("places_grow", true), "places_grow=true")});
}

Param rooms_param(const char* name, const char* label, const char* help) {
    Param param = count_param(name, label, "rooms", 3, 500, help);
    param.needs = needs_growth;
    return param;
}

void open_entrances(Dungeon& dungeon, const Technique&, const RunContext& run) {
    if (!names_places(dungeon.recipe)) return;
    const std::shared_ptr<const regions::RegionRules> rules = regions::rules_of(dungeon.recipe);
    const auto is_entrance = [&](const Room& room) { return rules->place_of(room) != nullptr; };
    const std::vector<std::vector<Landing>> landings = landings_of(dungeon);
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const std::shared_ptr<const Level> before = dungeon.levels[index].level;
        if (std::ranges::none_of(before->rooms, is_entrance)) continue;
        const PlacementContext context(*before, landings[index]);
        Level level = *before;
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            if (!is_entrance(level.rooms[id])) continue;
            const Point corner = level.rooms[id].rects[0].corner();
            const Random random = Random(dungeon.recipe.seed, "entrances").fork(corner.x, corner.y);
            dungeon.stairs.push_back(
                {.from = {{index, id}, spot_for_stairs(level, context, id, random)},
                 .place = fmt::format("{}:{},{}@{}", *rules->place_of(level.rooms[id]), corner.x, corner.y, index)});
        }
        if (run.recording && run.recording->level == index) run.recording->add("Open the entrances of places", level);
        dungeon.levels[index].level = std::make_shared<const Level>(std::move(level));
    }
    mark_stand_ins(dungeon);
}

}  // namespace

const Schema<GrowthSettings>& growth_schema() {
    static const auto schema =
        Schema<GrowthSettings>()
            .group("Places")
            .add(&GrowthSettings::grows,
                 {.name = "places_grow",
                  .label = "Places grow",
                  .help = "Places grow larger and more dangerous in the order of play, whatever their recipes say.",
                  .needs = needs_places})
            .add(&GrowthSettings::first_rooms,
                 rooms_param("first_place_rooms", "First size", "About how many rooms the first place has."))
            .add(&GrowthSettings::last_rooms,
                 rooms_param("last_place_rooms", "Last size", "About how many rooms the last place has."))
            .add(&GrowthSettings::first_danger,
                 percent_param("first_danger", "The danger of the first place.", needs_growth))
            .add(&GrowthSettings::last_danger,
                 percent_param("last_danger", "The danger of the last place.", needs_growth));
    return schema;
}

bool names_places(const Recipe& recipe) {
    try {
        return regions::has_regions(recipe) && !regions::rules_of(recipe)->places.empty();
    } catch (const Error&) {
        return false;
    }
}

std::string_view recipe_name_in(std::string_view handle) {
    return handle.substr(0, handle.rfind(':'));
}

GenerationPass entrances_pass() {
    return {.params = never_tuned(growth_schema().params()),
            .table_descriptions = {&recipes_table(), &place_rules_table(), &item_locks_table(), &place_edits_table()},
            .apply = open_entrances,
            .needs = [](const Recipe& recipe) { return need_unless(regions::has_regions(recipe), "overlay=true"); }};
}

void mark_stand_ins(Dungeon& dungeon) {
    std::set<RoomRef> entrances;
    for (const Stairs& stairs : dungeon.stairs) {
        if (!stairs.place.empty()) entrances.insert(stairs.from.room);
    }
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const auto location_of = [&](const Feature& feature) {
            if (feature.location == FeatureLocation::outside) return feature.location;
            const RoomRef room{index, feature.room};
            const bool is_prize = feature.is_key() || (feature.is(ObjectRole::reward) && room == dungeon.goal);
            return is_prize && entrances.contains(room) ? FeatureLocation::inside : FeatureLocation::here;
        };
        const auto is_right = [&](const Feature& feature) { return feature.location == location_of(feature); };
        if (std::ranges::all_of(dungeon.level(index).features, is_right)) continue;
        Level level = dungeon.level(index);
        for (Feature& feature : level.features) feature.location = location_of(feature);
        dungeon.levels[index].level = std::make_shared<const Level>(std::move(level));
    }
}

}  // namespace undercroft::places
