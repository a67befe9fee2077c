#pragma once

#include "base/random.hpp"
#include "generate/layout/plan/layout_plan.hpp"
#include "generate/techniques/mission/settings/settings.hpp"
#include "model/dungeon.hpp"

namespace undercroft::mission {

using layout::NodeId;
using layout::PathId;
using layout::PlannedPath;
using layout::PlannedRoom;

/// The order of events: the plan of the rooms, and the locks and keys in them.
struct Quest : layout::LayoutPlan {
    /// For each path, the key at its end.
    std::vector<std::optional<int>> keys;
    /// For each node, the key path that opens the way in.
    std::vector<std::optional<PathId>> locks;
    /// Every node, as a player who leaves nothing out would meet them.
    std::vector<NodeId> walking_order;
    int key_count = 0;
    /// Whether max_rooms stopped a branch or cut one short.
    bool trimmed = false;

    /// The key that the way into a node needs.
    std::optional<int> key_to(NodeId node) const { return locks[node] ? keys[*locks[node]] : std::nullopt; }
    OpeningKind way_into(NodeId node, OpeningKind unguarded) const {
        if (path_of(node).kind == PathKind::hidden && node == path_of(node).first) return OpeningKind::secret;
        return locks[node] ? OpeningKind::locked : unguarded;
    }
};

/// Starts with the critical path, and gives each path its locks and keys, detours, rewards and hidden subpaths.
Quest plan_quest(const MissionSettings& settings, Random random);

/// What a dungeon says when its quest was trimmed.
Note trimming_note(const MissionSettings& settings);

}  // namespace undercroft::mission
