#include "generate/techniques/mission/mission.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/techniques/mission/carve/carve.hpp"
#include "generate/techniques/mission/check/check.hpp"
#include "generate/techniques/mission/layout/lay_out.hpp"
#include "generate/techniques/mission/quest/quest_graph.hpp"
#include "generate/techniques/mission/record/record.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::mission {
namespace {

std::vector<RoomLayout> lay_out_levels(const Quest& quest, const MissionSettings& settings, Random random,
                                       const RunContext& run) {
    std::vector<RoomLayout> layouts;
    for (NodeId first = 0, last = 0; last <= quest.goal(); ++last) {
        if (last < quest.goal() && quest.nodes[last + 1].level == quest.nodes[last].level) continue;
        layouts.push_back(lay_out(quest, first, last, settings, random, run.stop));
        if (layouts.back().bounds.grown(100).area() > largest_level_cells) {
            throw UsageError(
                "Level {} would sprawl over more than {} cells. Lower max_rooms, max_depth or detour_chance.",
                layouts.size(), with_commas(largest_level_cells));
        }
        first = last + 1;
    }
    return layouts;
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const MissionSettings settings = settings_of(recipe);
    const auto stream = [&](std::string_view stage) { return Random(recipe.seed, stage); };

    const Quest quest = plan_quest(settings, stream("quest"));
    std::vector<Obstacle> obstacles = obstacles_of(recipe);
    stream("obstacles").shuffle(obstacles);
    const std::vector<RoomLayout> layouts =
        lay_out_levels(quest, settings, stream("layout").fork(settings.layout_seed), run);
    Dungeon dungeon = carve(quest, layouts, obstacles, stream("carving").fork(settings.layout_seed));
    dungeon.name = dungeon_name(stream("name"));

    if (quest.trimmed) {
        dungeon.notes.push_back({fmt::format(
            "The branching stopped at max_rooms ({}), so some chances were not rolled.", settings.max_rooms)});
    }
    if (run.recording && run.recording->level >= 0 && run.recording->level < dungeon.level_count())
        record(*run.recording, quest, layouts[run.recording->level], dungeon);
    return dungeon;
}

}  // namespace

Dungeon skeleton(const Recipe& recipe) {
    return skeleton_of(plan_quest(settings_of(recipe), Random(recipe.seed, "quest")));
}

Technique technique() {
    return {.name = "mission",
            .summary = "Plans a quest of locks, keys and rewards, then builds rooms that keep to it.",
            .revision = 2,
            .params = schema().params(),
            .tables = {{std::string(obstacle_table), built_in_obstacles()}},
            .capabilities = {Capability::paths},
            .generate = generate,
            .check = check_dungeon,
            .graph = quest_graph,
            .skeleton = skeleton,
            .validate_tables = [](const Recipe& recipe, std::vector<std::string>& warnings) {
                obstacles_of(recipe, &warnings);
            }};
}

}  // namespace undercroft::mission
