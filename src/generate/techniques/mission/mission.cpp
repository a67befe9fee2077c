// A mission: decide the order of events first, as a graph, and only then build rooms round it.
#include "generate/techniques/mission/mission.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <iterator>

#include "base/wording.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/techniques/mission/carve/carve.hpp"
#include "generate/techniques/mission/check/check.hpp"
#include "generate/techniques/mission/levels/lay_out_levels.hpp"
#include "generate/techniques/mission/quest/paths.hpp"
#include "generate/techniques/mission/quest/quest_graph.hpp"
#include "generate/techniques/mission/record/record.hpp"
#include "generate/templates/template_table.hpp"

namespace undercroft::mission {
namespace {

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const MissionSettings settings = settings_of(recipe);
    const auto stream = [&](std::string_view stage) { return Random(recipe.seed, stage); };

    Quest quest = plan_quest(settings, stream("quest"));
    const auto templates = templates_of(recipe);
    const int chosen = choose_templates(quest, *templates, stream("templates"));
    const std::vector<ObstacleAndKey> obstacles = choose_obstacles(recipe, stream("obstacles"));
    const layout::LayoutSettings look = layout::layout_schema().read(recipe.params);
    const auto layouts = lay_out_levels(quest, look, stream("layout").fork(look.layout_seed), run.stop);
    Dungeon dungeon = carve(quest, layouts, obstacles, stream("carving").fork(look.layout_seed));
    dungeon.name = dungeon_name(stream("name"));
    for (Note& note : notes_on(quest, settings)) dungeon.notes.push_back(std::move(note));
    if (const auto left_out = chosen - count_templates(quest); left_out > 0)
        dungeon.notes.push_back({fmt::format(
            "No place was found for {}, so plain rooms stand there. More doors, or letting them turn, would help.",
            counted(left_out, "template"))});
    if (run.recording) record(*run.recording, quest, layouts, dungeon);
    return dungeon;
}

}  // namespace

Dungeon skeleton(const Recipe& recipe) {
    return skeleton_of(plan_quest(settings_of(recipe), Random(recipe.seed, "quest")));
}

Technique technique() {
    std::vector<Param> params = schema().params();
    std::ranges::copy(layout::layout_schema().params(), std::back_inserter(params));
    return {.name = "mission",
            .summary = "Plans a quest of locks, keys and rewards, then builds rooms that keep to it.",
            .revision = 4,
            .params = std::move(params),
            .tables = {{obstacle_table().name, built_in_obstacles()}},
            .table_descriptions = {&obstacle_table()},
            .capabilities = {Capability::paths, Capability::templates},
            .generate = generate,
            .check = check_dungeon,
            .graph = quest_graph,
            .skeleton = skeleton,
            .aim_at_rooms = [](Values& own, int rooms) {
                own["critical_rooms"] = std::max(3, rooms / 2);
                own["max_rooms"] = rooms;
            }};
}

}  // namespace undercroft::mission
