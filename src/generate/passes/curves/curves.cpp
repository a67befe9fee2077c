#include "generate/passes/curves/curves.hpp"

#include "analysis/trace_outline.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "generate/common/never_tuned.hpp"
#include "generate/passes/curves/cave_rooms.hpp"
#include "generate/passes/curves/round_rooms.hpp"
#include "params/schema.hpp"

namespace undercroft::curves {
namespace {

struct CurveSettings {
    int round_rooms = 0;
    int cave_rooms = 0;
    bool cave_doors = true;
};

Need needs_caves(const Recipe& recipe) {
    return need_unless(!recipe.param_is("cave_rooms", 0), "cave_rooms above 0");
}

const Schema<CurveSettings>& curve_schema() {
    static const auto schema =
        Schema<CurveSettings>()
            .group("Curves")
            .add(&CurveSettings::round_rooms,
                 percent_param(
                     "round_rooms",
                     "How many of the rooms whose doors allow it become circles, or get an apse or rounded ends."))
            .add(&CurveSettings::cave_rooms,
                 percent_param("cave_rooms",
                               "How many rooms are natural caves. They spread from the far end of each level."))
            .add(&CurveSettings::cave_doors,
                 {.name = "cave_doors",
                  .label = "Doors in caves",
                  .help = "Keeps plain doors between two caves. Locks and secret doors always stay.",
                  .needs = needs_caves});
    return schema;
}

void remove_doors_between_caves(Level& level) {
    for (Opening& opening : level.openings) {
        const bool is_plain = opening.kind == OpeningKind::door || opening.kind == OpeningKind::doorway;
        if (is_plain && level.rooms[opening.room].is_cave() &&
            level.rooms[opening.other.value_or(opening.room)].is_cave())
            opening = {.from = opening.from,
                       .to = opening.to,
                       .kind = OpeningKind::open,
                       .room = opening.room,
                       .other = opening.other,
                       .added = opening.added,
                       .passing = opening.passing};
    }
}

void apply_curves(Dungeon& dungeon, const Technique& technique, const RunContext& run) {
    const CurveSettings settings = curve_schema().read(dungeon.recipe.params);
    const std::vector<RoomRef> caves = technique.cave_rooms ? technique.cave_rooms(dungeon) : std::vector<RoomRef>();
    if (settings.round_rooms == 0 && settings.cave_rooms == 0 && caves.empty()) return;
    const auto landings = landings_of(dungeon);
    const std::vector<RoomRef> fixed = technique.fixed_rooms ? technique.fixed_rooms(dungeon) : std::vector<RoomRef>();
    parallel_for(dungeon.level_count(), [&](int index) {
        throw_if_stopped(run.stop);
        if (dungeon.level(index).lattice || dungeon.level(index).rooms.empty()) return;
        Level level = dungeon.level(index);
        RoomReshaper reshaper(level, landings[index]);
        for (const RoomRef room : fixed) {
            if (room.level == index) reshaper.fix(room.room);
        }
        std::vector<bool> is_cave(level.rooms.size());
        for (const RoomRef room : caves) {
            if (room.level == index) is_cave[room.room] = true;
        }
        make_caves(reshaper, settings.cave_rooms, std::move(is_cave));
        make_round_rooms(reshaper, settings.round_rooms);
        if (!settings.cave_doors) remove_doors_between_caves(level);
        trace_outlines(level);
        dungeon.levels[index].level = std::make_shared<const Level>(std::move(level));
    });
    if (!run.recording || run.recording->level >= dungeon.level_count()) return;
    const Level& watched = dungeon.level(run.recording->level);
    if (std::ranges::any_of(watched.rooms, [](const Room& room) { return room.shape.has_value(); }))
        run.recording->add("Round some rooms, and roughen others", watched);
}

}  // namespace

GenerationPass pass() {
    return {.params = never_tuned(curve_schema().params()), .apply = apply_curves};
}

}  // namespace undercroft::curves
