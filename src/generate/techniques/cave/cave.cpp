// A cave: grow a network of chambers, hollow it out of the rock in one piece, and cut that into rooms at its narrows.
#include "generate/techniques/cave/cave.hpp"

#include "analysis/trace_outline.hpp"
#include "generate/common/sheet_size.hpp"
#include "generate/common/step_recorder.hpp"
#include "generate/techniques/cave/divide/divide.hpp"
#include "generate/techniques/cave/ways_in/ways_in.hpp"

namespace undercroft::cave {
namespace {

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const CaveSettings settings = settings_of(recipe);
    Dungeon dungeon{.start = RoomRef{}};
    std::optional<Landing> above;
    for (int index = 0; index < settings.levels; ++index) {
        const auto stream = [&](std::string_view stage) { return Random(recipe.seed, stage).fork(index); };
        const StepRecorder steps = StepRecorder::for_level(run, index);
        const CaveNetwork network =
            plan_network(settings, above ? std::optional(above->at) : std::nullopt, stream("network"), run.stop);
        Level level = divide_into_rooms(network, hollow_out(network, settings, stream("hollows"), steps));
        if (above) {
            dungeon.stairs.push_back(
                {.from = *above, .to = Landing{{index, room_holding(level, above->at)}, above->at}});
        } else {
            dungeon.start = {0, open_mouth(level, mouth_cell(network, settings), *network.mouth)};
        }
        if (index + 1 < settings.levels) above = way_down(level, index, network);
        trace_outlines(level);
        if (steps.recording) steps.recording->add("Part the chambers at the narrows, and trace the rock", level);
        dungeon.add_level(std::move(level));
    }
    return dungeon;
}

void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults) {
    check_reachable(dungeon, links, ReachableScope::rooms_and_corridors, faults);
}

}  // namespace

Technique technique() {
    return {.name = "cave",
            .summary = "Hollows chambers and winding passages out of the rock, from tight burrows to open caverns.",
            .params = schema().params(),

            .generate = generate,
            .check = check_dungeon,
            .aim_at_rooms = [](Values& params, int rooms) {
                // Fitted to caves of 3 to 22 chambers.
                const int64_t spacing = std::get<int>(params.at("chamber_size")) + 5;
                set_sheet_area(params, rooms * spacing * spacing, 8);
            }};
}

}  // namespace undercroft::cave
