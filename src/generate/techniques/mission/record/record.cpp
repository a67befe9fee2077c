#include "generate/techniques/mission/record/record.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "generate/layout/carve/record_placements.hpp"
#include "generate/techniques/mission/quest/paths.hpp"

namespace undercroft::mission {
namespace {

std::string caption_of(const Quest& quest, PathId id, const std::vector<RoomRef>& rooms) {
    const PlannedPath& path = quest.paths[id];
    const std::string from = fmt::format("room {}", rooms[path.from.value_or(0)].room + 1);
    const std::string length = counted(path.last - path.first + 1, "room");
    if (quest.variants[id] == PathVariant::shortcut)
        return fmt::format("A door of {} opens only from beyond, so a detour of {} leads round it", from, length);
    switch (path.kind) {
    case PathKind::critical: return fmt::format("The critical path: {} from the start to the goal", length);
    case PathKind::key:
        return fmt::format("Lock {} bars a way out of {}, and a subpath leads to its key", *quest.keys[id], from);
    case PathKind::reward: return fmt::format("A subpath leaves {} for a reward", from);
    case PathKind::dead_end: return fmt::format("A subpath leaves {} for a dead end", from);
    case PathKind::hidden: return fmt::format("A secret door in {} hides a reward", from);
    default: return fmt::format("A detour of {} leaves {}", length, from);
    }
}

}  // namespace

void record(Recording& recording, const Quest& quest, const std::vector<layout::RoomLayout>& layouts,
            const Dungeon& dungeon) {
    if (recording.level < 0 || recording.level >= dungeon.level_count()) return;

    const std::vector<RoomRef> rooms = rooms_of(quest);
    const auto paths = static_cast<int>(quest.paths.size());
    for (PathId id = 0; id < paths; ++id) {
        if (id == 0 || Recording::wants(id, paths))
            recording.steps.push_back({caption_of(quest, id, rooms), nullptr, quest.paths[id].last + 1});
    }

    const std::vector<layout::PlacedRoom>& placed = layouts[recording.level].rooms;
    std::vector<RoomId> order(placed.size());
    for (size_t turn = 0; turn < placed.size(); ++turn) order[turn] = rooms[placed[turn].node].room;
    layout::record_placements(recording, dungeon.level(recording.level), order, [&](int turn) {
        const NodeId node = placed[turn].node;
        return fmt::format("Room {} takes its place, on {} {} path", order[turn] + 1, node <= quest.goal ? "the" : "a",
                           ascii_lower(as_title(name_of(quest.path_of(node).kind))));
    });
}

}  // namespace undercroft::mission
