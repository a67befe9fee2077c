#pragma once

#include <optional>
#include <vector>

#include "model/dungeon.hpp"
#include "model/room_graph.hpp"
#include "model/room_template.hpp"

namespace undercroft::layout {

/// A room that has no place yet: an index into LayoutPlan::nodes.
using NodeId = int;
/// Indices into LayoutPlan::paths and LayoutPlan::clusters.
using PathId = int;
using ClusterId = int;

inline constexpr NodeId no_node = -1;
inline constexpr int sketch_unit = 16;

/// What is asked of a room's look.
struct RoomWish {
    const RoomTemplate* design = nullptr;
    std::optional<RoomShape> shape;
    std::optional<RoomSize> size;
    /// It may be a mere passage, one cell wide.
    bool may_be_passage = true;
    bool operator==(const RoomWish&) const = default;
};

/// A run of rooms, whose nodes are consecutive. The layout tells only the critical path and detours from the rest.
struct PlannedPath {
    PathKind kind = PathKind::critical;
    /// The node it leaves from. A detour comes back at the next one.
    std::optional<NodeId> from;
    NodeId first = 0;
    NodeId last = 0;
    /// Its nodes, and all that grows from them.
    int weight = 0;
};

/// One of a room's links. Going round the room, ranks never fall, and links of one rank may come in any order.
struct OrderedLink {
    NodeId to = no_node;
    int rank = 0;
};

struct PlannedRoom {
    PathId path = 0;
    int level = 0;
    /// The longer way to the next node.
    std::optional<PathId> detour;
    /// The other paths that leave from here.
    std::vector<PathId> branches;
    /// The loops that start here.
    std::optional<ClusterId> cluster;
    /// Every link, clockwise. A way in by a corridor comes first, and leads to `no_node` in the first room. Empty in a
    /// plan of paths and detours alone, where the order is free.
    std::vector<OrderedLink> around;
    RoomWish wish;
};

/// A branch or a cluster that has to lie inside a loop, and so is built along with it.
struct EarPart {
    NodeId from = 0;
    std::optional<PathId> branch;
    std::optional<ClusterId> cluster;
};

/// The rooms that close one more loop, on the outside of those before it.
struct Ear {
    /// The two ends have their places already, and are the same room if the loop touches the rest only there.
    std::vector<NodeId> nodes;
    std::vector<EarPart> parts;
    /// In a large block: about where each node belongs, and the middle of the loop, if the block lies south of the room
    /// that it hangs from. From one room to the next is `sketch_unit`.
    std::vector<Point> sketch;
    Point middle;
    NodeId entry = 0;
};

/// Loops that share rooms.
struct Cluster {
    /// Empty if they are too dense or too many to be built one by one.
    std::vector<Ear> ears;
    /// The rooms of the loops, without the one they start from.
    std::vector<NodeId> members;
    /// The member by which the path goes on. It is that path's next node.
    std::optional<NodeId> exit;
    /// The members, and the parts of its ears.
    int weight = 0;
    /// The same, and what grows from the outside of them, but not the exit and its branches.
    int weight_with_branches = 0;
};

/// What the layout is to build. The critical path comes first, and every path comes after its parent.
struct LayoutPlan {
    std::vector<PlannedPath> paths;
    std::vector<PlannedRoom> nodes;
    std::vector<Cluster> clusters;
    /// It gets the grandest room.
    NodeId goal = no_node;

    NodeId last_critical() const { return paths.front().last; }
    const PlannedPath& path_of(NodeId node) const { return paths[nodes[node].path]; }
    bool has_link_order() const { return !nodes.front().around.empty(); }
    /// How many links a node has besides the way in. Stairs along the critical path count as one.
    int further_links(NodeId node) const;
    /// False for a first room whose template needs all its doors for its links.
    bool spares_a_door(NodeId node) const;
    /// Whether a link is the only way to `to` and all beyond it.
    bool is_bridge(NodeId from, NodeId to) const;
    /// The node, and all that its branches, its detour and its cluster lead to.
    int weight_at(NodeId node) const;
};

}  // namespace undercroft::layout
