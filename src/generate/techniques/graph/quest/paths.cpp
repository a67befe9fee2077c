#include "generate/techniques/graph/quest/paths.hpp"

#include <algorithm>

#include "geometry/breadth_first.hpp"

namespace undercroft::graph {
namespace {

/// Each room by the door that first leads to it. Those that cannot be walked to come last.
BreadthFirstSearch<int> door_tree(const GraphQuest& quest) {
    BreadthFirstSearch<int> tree(quest.graph.rooms.size());
    tree.add_source(quest.start);
    while (const auto node = tree.next()) {
        for (const int door : quest.doors_at[*node]) {
            if (quest.leads_from(door, *node)) tree.reach(quest.beyond(door, *node), door);
        }
    }
    for (size_t next = 0; next < tree.order().size(); ++next) {
        const NodeId node = tree.order()[next];
        for (const int door : quest.doors_at[node]) tree.reach_from(node, quest.beyond(door, node), door);
    }
    return tree;
}

}  // namespace

std::vector<Path> paths_of(const GraphQuest& quest, const std::vector<RoomRef>& rooms) {
    const BreadthFirstSearch<int> tree = door_tree(quest);
    std::vector<int> heights(rooms.size());
    std::vector<NodeId> onward(rooms.size(), layout::no_node);
    heights[quest.goal] = quest.node_count();
    for (auto node = tree.order().rbegin(); *node != quest.start; ++node) {
        const NodeId parent = tree.parent(*node);
        if (heights[*node] < heights[parent]) continue;
        heights[parent] = heights[*node] + 1;
        onward[parent] = *node;
    }
    onward[quest.goal] = layout::no_node;

    std::vector<Path> paths;
    std::vector<std::optional<int>> path_of(rooms.size());
    for (const NodeId first : tree.order()) {
        if (path_of[first]) continue;
        const auto id = static_cast<int>(paths.size());
        Path& path = paths.emplace_back();
        NodeId last = first;
        for (NodeId node = first; node != layout::no_node; node = onward[node]) {
            path_of[last = node] = id;
            path.rooms.push_back(rooms[node]);
            const std::vector<std::string>& holds = quest.graph.rooms[node].holds;
            if (id > 0 && !holds.empty()) path.key = quest.keys.at(holds.front()).number;
        }
        if (id == 0) continue;
        path.from = rooms[tree.parent(first)];
        path.parent = path_of[tree.parent(first)];
        for (const int door : quest.doors_at[last]) {
            const NodeId other = quest.beyond(door, last);
            if (door != tree.via(last) && path_of[other] && path_of[other] != id &&
                quest.graph.doors[door].kind != OpeningKind::grate)
                path.to = rooms[other];
        }
        const bool is_hidden = quest.graph.doors[tree.via(first)].kind == OpeningKind::secret;
        path.kind = path.key    ? PathKind::key
                    : is_hidden ? PathKind::hidden
                    : path.to   ? PathKind::detour
                                : PathKind::dead_end;
    }
    return paths;
}

}  // namespace undercroft::graph
