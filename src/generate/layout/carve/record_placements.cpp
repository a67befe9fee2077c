#include "generate/layout/carve/record_placements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/wording.hpp"
#include "generate/common/barrier_terrain.hpp"

namespace undercroft::layout {
namespace {

/// Each step copies the level, so a huge one gets fewer.
constexpr int most_rooms_recorded = 300'000;

/// The level with only its first rooms, and the connectors between those.
Level partly_built(const Level& finished, const std::vector<int>& turn_of, int turn) {
    Level level{.width = finished.width, .height = finished.height, .shift = finished.shift};
    level.rooms.resize(finished.rooms.size());
    for (size_t id = 0; id < level.rooms.size(); ++id) {
        level.rooms[id] = turn_of[id] <= turn ? finished.rooms[id] : Room{.kind = RoomKind::corridor};
    }
    for (const Opening& opening : finished.openings) {
        if (turn_of[opening.other.value_or(opening.room)] <= turn) level.openings.push_back(opening);
    }
    for (const Feature& feature : finished.features) {
        if (turn_of[feature.room] <= turn) level.features.push_back(feature);
    }
    lay_barrier_terrain(level);
    return level;
}

}  // namespace

void record_placements(Recording& recording, const Level& level, const std::vector<RoomId>& order,
                       const std::function<std::string(int)>& caption) {
    const auto count = static_cast<int>(order.size());
    if (count == 0) return;
    std::vector<int> turn_of(level.rooms.size());
    for (int turn = 0; turn < count; ++turn) turn_of[order[turn]] = turn;
    for (const Opening& opening : level.openings) {
        if (opening.other) turn_of[*opening.other] = std::max(turn_of[*opening.other], turn_of[opening.room]);
    }
    const int steps = std::min({count, Recording::most_steps_in_a_stage, most_rooms_recorded / (2 * count)});
    for (int step = 1; step <= steps; ++step) {
        const int turn = step * count / steps - 1;
        recording.add(fmt::format("{} ({} of {})", caption(turn), with_commas(turn + 1), with_commas(count)),
                      partly_built(level, turn_of, turn));
    }
}

}  // namespace undercroft::layout
