#include "generate/techniques/classic/carve/carve_rooms.hpp"

#include <fmt/core.h>

namespace undercroft::classic {
namespace {

void carve_ordinary(const PlannedRoom& planned, Level& level, CellMap& map) {
    const auto id = static_cast<RoomId>(level.rooms.size());
    level.rooms.push_back(planned.room);
    for (const Rect& rect : planned.room.rects) map.owner.fill(rect, id);
    for (const HalfCell& half : planned.room.halves) map.owner[half.at] = CellMap::sealed;
    if (!planned.room.halves.empty()) map.mark(planned.box.grown(1), CellMap::bypass);
    if (!planned.pin) return;
    for (const Feature& feature : planned.pin->features) level.features.emplace_back(feature).room += id;
}

void carve_special(const PlannedRoom& planned, Level& level, CellMap& map) {
    stamp_template(level, *planned.special, planned.pose);
    map.owner.fill(planned.box, CellMap::sealed);
    map.mark(planned.box.grown(1), CellMap::bypass);
}

}  // namespace

LevelInProgress carve_rooms(std::vector<PlannedRoom> rooms, const ClassicSettings& settings, int index,
                            const RunContext& run) {
    const auto count = static_cast<int>(rooms.size());
    LevelInProgress state{.settings = settings,
                          .index = index,
                          .steps = StepRecorder::for_level(run, index),
                          .planned = std::move(rooms),
                          .level = {.width = settings.width, .height = settings.height},
                          .map = CellMap(settings.extent())};
    // Every step holds a whole level, so a huge one records only a few.
    state.steps.most_steps_in_a_stage = std::clamp(100'000 / std::max(1, count), 2, Recording::most_steps_in_a_stage);
    Level& level = state.level;
    level.rooms.reserve(2 * state.planned.size());
    state.first_rooms.reserve(count);
    double area = 0;
    for (int i = 0; i < count; ++i) {
        const PlannedRoom& planned = state.planned[i];
        state.first_rooms.push_back(static_cast<RoomId>(level.rooms.size()));
        (planned.special ? carve_special : carve_ordinary)(planned, level, state.map);
        area += planned.area();
        if (state.steps.wants_step(i, count))
            state.steps.recording->add(fmt::format("Place rooms: {:.0f}% of the map", settings.share_of(area)), level);
    }
    for (const Feature& feature : level.features) {
        // What lies before a template's door can be walked over.
        if (!is_from_template(level.rooms[feature.room])) state.map.mark(feature.rect(), CellMap::furnished);
    }
    if (!settings.meets_share(area))
        level.notes.push_back(share_note(index, settings.share_of(area), settings.room_area));
    return state;
}

Note share_note(int level, double share, int asked) {
    return {
        fmt::format("Rooms cover {:.1f}% of level {}, which is as near to room_area ({}) as these sizes and pins "
                    "allow. Lower room_min, or enlarge the map.",
                    share, level + 1, asked)};
}

}  // namespace undercroft::classic
