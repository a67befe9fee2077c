#include "generate/techniques/mission/record/record.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/common/barrier_terrain.hpp"
#include "generate/techniques/mission/quest/paths.hpp"

namespace undercroft::mission {
namespace {

/// Each step copies the level, so a huge one gets fewer.
constexpr int most_rooms_recorded = 300'000;

std::string caption_of(const QuestPath& path, const std::vector<RoomRef>& rooms) {
    const std::string from = fmt::format("room {}", rooms[path.from.value_or(0)].room + 1);
    const std::string length = counted(path.last - path.first + 1, "room");
    switch (path.kind) {
    case PathKind::critical: return fmt::format("The critical path: {} from the start to the goal", length);
    case PathKind::key:
        return fmt::format("Lock {} bars a way out of {}, and a subpath leads to its key", *path.key, from);
    case PathKind::reward: return fmt::format("A subpath leaves {} for a reward", from);
    case PathKind::dead_end: return fmt::format("A subpath leaves {} for a dead end", from);
    case PathKind::hidden: return fmt::format("A secret door in {} hides a reward", from);
    default: return fmt::format("A detour of {} leaves {}", length, from);
    }
}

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

void record(Recording& recording, const Quest& quest, const std::vector<RoomLayout>& layouts, const Dungeon& dungeon) {
    if (recording.level < 0 || recording.level >= dungeon.level_count()) return;
    const RoomLayout& layout = layouts[recording.level];
    const std::vector<RoomRef> rooms = rooms_of(quest);
    const auto paths = static_cast<int>(quest.paths.size());
    for (PathId id = 0; id < paths; ++id) {
        if (id == 0 || Recording::wants(id, paths))
            recording.steps.push_back({caption_of(quest.paths[id], rooms), nullptr, quest.paths[id].last + 1});
    }

    const Level& level = dungeon.level(recording.level);
    const auto count = static_cast<int>(layout.rooms.size());
    std::vector<int> turn_of(level.rooms.size());
    for (int turn = 0; turn < count; ++turn) turn_of[rooms[layout.rooms[turn].node].room] = turn;
    for (const Opening& opening : level.openings) {
        if (opening.other) turn_of[*opening.other] = std::max(turn_of[*opening.other], turn_of[opening.room]);
    }
    const int steps = std::min({count, Recording::most_steps_in_a_stage, most_rooms_recorded / (2 * count)});
    for (int step = 1; step <= steps; ++step) {
        const int turn = step * count / steps - 1;
        const NodeId node = layout.rooms[turn].node;
        recording.add(
            fmt::format("Room {} takes its place, on {} {} path ({} of {})", rooms[node].room + 1,
                        node <= quest.goal() ? "the" : "a", ascii_lower(as_title(name_of(quest.path_of(node).kind))),
                        with_commas(turn + 1), with_commas(count)),
            partly_built(level, turn_of, turn));
    }
}

}  // namespace undercroft::mission
