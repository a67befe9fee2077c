#include "generate/layout/plan/layout_plan.hpp"

namespace undercroft::layout {

int LayoutPlan::further_links(NodeId node) const {
    if (has_link_order()) return static_cast<int>(nodes[node].around.size()) - 1;
    const PlannedPath& path = path_of(node);
    const bool goes_on = node < path.last || path.kind == PathKind::detour;
    const bool rejoined = node > path.first && nodes[node - 1].detour;
    return static_cast<int>(nodes[node].branches.size()) + goes_on + rejoined + nodes[node].detour.has_value();
}

int LayoutPlan::weight_at(NodeId node) const {
    const PlannedRoom& room = nodes[node];
    int weight = 1 + (room.detour ? paths[*room.detour].weight : 0);
    if (room.cluster) weight += clusters[*room.cluster].weight_with_branches;
    for (const PathId branch : room.branches) weight += paths[branch].weight;
    return weight;
}

bool LayoutPlan::spares_a_door(NodeId node) const {
    const RoomTemplate* design = nodes[node].wish.design;
    return !design || std::ssize(design->doors) > further_links(node);
}

bool LayoutPlan::is_bridge(NodeId from, NodeId to) const {
    if (to == path_of(to).first) return path_of(to).from == from;
    return to == from + 1 && !(nodes[from].cluster && clusters[*nodes[from].cluster].exit == to);
}

}  // namespace undercroft::layout
