// A mission: decide the order of events first, as a graph, and only then build rooms round it.
#include "generate/techniques/mission/mission.hpp"

#include <algorithm>
#include <iterator>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/layout/lay_out.hpp"
#include "generate/techniques/mission/carve/carve.hpp"
#include "generate/techniques/mission/check/check.hpp"
#include "generate/techniques/mission/quest/paths.hpp"
#include "generate/techniques/mission/quest/quest_graph.hpp"
#include "generate/techniques/mission/record/record.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::mission {
namespace {

std::vector<layout::RoomLayout> lay_out_levels(const Quest& quest, const layout::LayoutSettings& settings,
                                               Random random, const std::stop_token& stop) {
    std::vector<layout::RoomLayout> layouts;
    for (NodeId first = 0, last = 0; last <= quest.goal; ++last) {
        if (last < quest.goal && quest.nodes[last + 1].level == quest.nodes[last].level) continue;
        layouts.push_back(layout::lay_out(quest, first, last, settings, random, stop).value());
        if (!is_within_limits(layouts.back())) {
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
    const std::vector<ObstacleAndKey> obstacles = choose_obstacles(recipe, stream("obstacles"));
    const layout::LayoutSettings look = layout::layout_schema().read(recipe.params);
    const auto layouts = lay_out_levels(quest, look, stream("layout").fork(look.layout_seed), run.stop);
    Dungeon dungeon = carve(quest, layouts, obstacles, stream("carving").fork(look.layout_seed));
    dungeon.name = dungeon_name(stream("name"));
    for (Note& note : notes_on(quest, settings)) dungeon.notes.push_back(std::move(note));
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
            .capabilities = {Capability::paths},
            .generate = generate,
            .check = check_dungeon,
            .graph = quest_graph,
            .skeleton = skeleton};
}

}  // namespace undercroft::mission
