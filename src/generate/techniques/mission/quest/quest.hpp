#pragma once

#include "base/random.hpp"
#include "generate/techniques/mission/settings/settings.hpp"
#include "model/dungeon.hpp"

namespace undercroft::mission {

/// A room that has no place yet: an index into Quest::nodes.
using NodeId = int;
/// An index into Quest::trails.
using TrailId = int;

/// A path before it has rooms. Its nodes are consecutive.
struct Trail {
    PathKind kind = PathKind::critical;
    /// The node it leaves from. A detour comes back at the next one.
    std::optional<NodeId> from;
    NodeId first = 0;
    NodeId last = 0;
    /// The key at its end.
    std::optional<int> key;
    /// Its nodes, and those of every trail that grows from it.
    int weight = 0;
};

struct Node {
    TrailId trail = 0;
    int level = 0;
    /// The key trail that opens the way in.
    std::optional<TrailId> lock;
    /// The longer way to the next node.
    std::optional<TrailId> detour;
    /// The other trails that leave from here.
    std::vector<TrailId> branches;
};

/// The order of events. The critical path comes first, and every trail comes after its parent.
struct Quest {
    std::vector<Trail> trails;
    std::vector<Node> nodes;
    /// Every node, as a player who leaves nothing out would meet them.
    std::vector<NodeId> walking_order;
    int key_count = 0;
    /// Whether max_rooms stopped a branch or cut one short.
    bool trimmed = false;

    NodeId goal() const { return trails.front().last; }
    const Trail& trail_of(NodeId node) const { return trails[nodes[node].trail]; }
    /// How many ways lead on from a node, or back to it from a detour. Stairs count as one.
    int further_ways(NodeId node) const;
    /// The node, and all that its branches and its detour lead to.
    int weight_at(NodeId node) const;
};

Quest plan_quest(const Settings& settings, Random random);

}  // namespace undercroft::mission
