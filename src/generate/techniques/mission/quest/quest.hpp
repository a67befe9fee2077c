#pragma once

#include "base/random.hpp"
#include "generate/techniques/mission/settings/settings.hpp"
#include "model/dungeon.hpp"

namespace undercroft::mission {

/// A room that has no place yet: an index into Quest::nodes.
using NodeId = int;
/// An index into Quest::paths.
using PathId = int;

/// A path before it has rooms. Its nodes are consecutive.
struct QuestPath {
    PathKind kind = PathKind::critical;
    /// The node it leaves from. A detour comes back at the next one.
    std::optional<NodeId> from;
    NodeId first = 0;
    NodeId last = 0;
    /// The key at its end.
    std::optional<int> key;
    /// Its nodes, and those of every path that grows from it.
    int weight = 0;
};

struct QuestNode {
    PathId path = 0;
    int level = 0;
    /// The key path that opens the way in.
    std::optional<PathId> lock;
    /// The longer way to the next node.
    std::optional<PathId> detour;
    /// The other paths that leave from here.
    std::vector<PathId> branches;
};

/// The order of events. The critical path comes first, and every path comes after its parent.
struct Quest {
    std::vector<QuestPath> paths;
    std::vector<QuestNode> nodes;
    /// Every node, as a player who leaves nothing out would meet them.
    std::vector<NodeId> walking_order;
    int key_count = 0;
    /// Whether max_rooms stopped a branch or cut one short.
    bool trimmed = false;

    NodeId goal() const { return paths.front().last; }
    const QuestPath& path_of(NodeId node) const { return paths[nodes[node].path]; }
    /// The key that the way into a node needs.
    std::optional<int> key_to(NodeId node) const {
        return nodes[node].lock ? paths[*nodes[node].lock].key : std::nullopt;
    }

    OpeningKind way_into(NodeId node, OpeningKind unguarded) const {
        if (path_of(node).kind == PathKind::hidden && node == path_of(node).first) return OpeningKind::secret;
        return nodes[node].lock ? OpeningKind::locked : unguarded;
    }

    /// How many links lead on from a node, or back to it from a detour. Stairs count as one.
    int further_links(NodeId node) const;
    /// The node, and all that its branches and its detour lead to.
    int weight_at(NodeId node) const;
};

/// Starts with the critical path, and gives each path its locks and keys, detours, rewards and hidden subpaths.
Quest plan_quest(const MissionSettings& settings, Random random);

/// What a dungeon says when its quest was trimmed.
Note trimming_note(const MissionSettings& settings);

}  // namespace undercroft::mission
