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

/// What a path does to the connection that it is there for.
enum class PathVariant : uint8_t {
    plain,
    /// Key paths.
    small_key,
    boss_key,
    /// A detour whose direct connection opens only from the far side.
    shortcut
};

/// The order of events: the plan of the rooms, and the locks and keys in them.
struct Quest : layout::LayoutPlan {
    /// For each path, the key at its end.
    std::vector<std::optional<int>> keys;
    /// By path.
    std::vector<PathVariant> variants;
    /// For each node, the key path that opens the way in.
    std::vector<std::optional<PathId>> locks;
    /// Every node, as a player who leaves nothing out would meet them.
    std::vector<NodeId> walking_order;
    int key_count = 0;
    /// The number that all small keys share.
    std::optional<int> small_key;
    /// Whether max_rooms stopped a branch or cut one short.
    bool trimmed = false;

    /// The key that the way into a node needs.
    std::optional<int> key_to(NodeId node) const { return locks[node] ? keys[*locks[node]] : std::nullopt; }
    PathVariant lock_variant(NodeId node) const { return locks[node] ? variants[*locks[node]] : PathVariant::plain; }
    bool is_shortcut(NodeId from, NodeId to) const {
        return to == from + 1 && path_of(from).last != from && nodes[from].detour &&
               variants[*nodes[from].detour] == PathVariant::shortcut;
    }

    OpeningKind way_into(NodeId node, OpeningKind unguarded) const {
        if (path_of(node).kind == PathKind::hidden && node == path_of(node).first) return OpeningKind::secret;
        return locks[node] ? OpeningKind::locked : unguarded;
    }
};

/// Starts with the critical path, and gives each path its locks and keys, detours, rewards and hidden subpaths.
Quest plan_quest(const MissionSettings& settings, Random random);

/// What the quest lacks of what was asked for.
std::vector<Note> notes_on(const Quest& quest, const MissionSettings& settings);

}  // namespace undercroft::mission
