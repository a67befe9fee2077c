#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "generate/layout/plan/layout_plan.hpp"
#include "geometry/planarity.hpp"
#include "params/recipe.hpp"

namespace undercroft::graph {

/// An index into the graph's rooms.
using layout::NodeId;

struct GraphKey {
    int number = 0;
    KeyKind kind = KeyKind::plain;
    bool is_held = false;
};

/// A designer's graph, with all that it leaves unsaid worked out.
struct GraphQuest {
    RoomGraph graph;
    /// By door.
    EdgeList ends;
    /// By node: its doors, and the fewest of them from the start, whatever their locks. -1 where none leads.
    std::vector<std::vector<int>> doors_at;
    std::vector<int> depths;
    NodeId start = 0;
    NodeId goal = 0;
    /// False if the goal is merely the furthest room, which changes as rooms are added.
    bool has_marked_goal = false;
    /// By name.
    std::map<std::string, GraphKey, std::less<>> keys;
    int level_count = 1;

    int node_count() const { return static_cast<int>(graph.rooms.size()); }
    /// From 0.
    int level_of(NodeId node) const { return graph.rooms[node].level - 1; }
    /// Its own role. Only the first that claims to be the start or the goal is that, and the others have none.
    std::string_view role_of(NodeId node) const {
        const std::string& role = graph.rooms[node].role;
        const bool is_taken = (role == start_role && node != start) || (role == goal_role && node != goal);
        return is_taken ? std::string_view() : role;
    }
    NodeId beyond(int door, NodeId from) const { return ends[door].first + ends[door].second - from; }
    /// Whether a door can be walked through from one of its rooms, given any key.
    bool leads_from(int door, NodeId from) const {
        const GraphDoor& way = graph.doors[door];
        return way.kind != OpeningKind::grate && (way.direction == DoorDirection::both || ends[door].first == from);
    }
};

/// Read once for a recipe and its copies.
std::shared_ptr<const GraphQuest> quest_of(const Recipe& recipe);

}  // namespace undercroft::graph
