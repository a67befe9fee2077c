// The part of a LayoutAttempt that builds what leaves its path: branches, detours and clusters.
#include <algorithm>

#include "generate/layout/layout_attempt.hpp"
#include "generate/layout/loops/add_loops.hpp"
#include "generate/layout/loops/link_order.hpp"
#include "generate/layout/rows/draw_in_rows.hpp"

namespace undercroft::layout {
namespace {

/// A room among loops that has more branches than this gets a lane for them, if it can.
constexpr size_t most_branches_at_doors = 5;
constexpr int tries_at_outer_branches = 4;

}  // namespace

PlacementRequest LayoutAttempt::request_for(const PathState& state, NodeId node) const {
    return {.node = node,
            .design = designer_.design(node, state.attempt / 2),
            .links = plan_.further_links(node),
            .reserved = state.reserved,
            .slack = std::min(12, 2 * state.attempt),
            .claims = state.claims};
}

/// A template's few doors may all face the wrong way for a straight corridor.
bool LayoutAttempt::add_room(PathState& state, int from, const PlacementRequest& request) {
    --work_left_;
    if (place_room(state.space, from, request, state.costs, random_)) return true;
    const PlacedRoom parent = state.space.room(from);
    if (request.rejoins || state.attempt == 0 || (!parent.outline.design && !request.design.outline.design))
        return false;
    const DoorSpots doors = request.doors ? *request.doors : parent.doors();
    return attach_by_route(state.space, parent.node, {state.space, doors, state.costs, state.claims},
                           ways_into(request.node, request.design.outline), 8 + 4 * state.attempt);
}

/// Places a path's own rooms and closes its loops. Its branches wait, so that they cannot wall a loop in.
bool LayoutAttempt::add_path(PathState& state, int from, PathId id, std::optional<int> rejoins,
                             std::vector<int>& unbranched, const DoorSpots* doors) {
    const PlannedPath& path = plan_.paths[id];
    const size_t start = unbranched.size();
    for (NodeId node = path.first; node <= path.last; ++node) {
        PlacementRequest request = request_for(state, node);
        request.rejoins = rejoins;
        request.rooms_to_come = path.last - node;
        request.doors = std::exchange(doors, nullptr);
        if (!add_room(state, from, request)) return false;
        from = state.space.newest();
        unbranched.push_back(from);
        const std::optional<ClusterId> cluster = plan_.nodes[node].cluster;
        if (!cluster) continue;
        if (!add_cluster(state, *cluster)) return false;
        for (const NodeId member : plan_.clusters[*cluster].members)
            unbranched.push_back(*state.space.pieces_of(member).room);
        if (plan_.clusters[*cluster].exit) from = *state.space.pieces_of(++node).room;
    }
    for (size_t i = start; i < start + (path.last - path.first); ++i) {
        if (!add_detour(state, unbranched[i], unbranched[i + 1], unbranched)) return false;
    }
    return true;
}

bool LayoutAttempt::add_detour(PathState& state, int from, int to, std::vector<int>& unbranched) {
    const std::optional<PathId> detour = plan_.nodes[state.space.room(from).node].detour;
    return !detour || add_path(state, from, *detour, to, unbranched);
}

bool LayoutAttempt::add_cluster(PathState& state, ClusterId id) {
    const PlacementCosts costs = state.costs;
    const auto enclose = [&](const Enclosed& part, const DoorSpots& doors, const PlacementCosts& inner, int attempt) {
        const std::pair outer(std::exchange(state.costs, inner), std::exchange(state.attempt, attempt));
        const bool added = add_enclosed(state, part, doors);
        std::tie(state.costs, state.attempt) = outer;
        return added;
    };
    return add_loops({state.space, plan_, designer_, costs, random_, stop_, work_left_, enclose}, plan_.clusters[id]);
}

bool LayoutAttempt::add_enclosed(PathState& state, const Enclosed& part, const DoorSpots& doors) {
    if (part.branch) return add_branch_among_loops(state, part.from, *part.branch, doors);
    return add_cluster(state, *part.cluster) && add_outer_branches(state, plan_.clusters[*part.cluster].members);
}

/// The light ones go first, since a heavy one can be led away to open rock.
bool LayoutAttempt::add_outer_branches(PathState& state, std::vector<NodeId> nodes) {
    LayoutSpace& space = state.space;
    const auto weight = [&](NodeId node) {
        int rooms = 0;
        for (const PathId branch : plan_.nodes[node].branches) rooms += plan_.paths[branch].weight;
        return std::pair(rooms, node);
    };
    std::erase_if(nodes, [&](NodeId node) { return plan_.nodes[node].branches.empty(); });
    std::ranges::sort(nodes, {}, weight);
    for (const NodeId node : nodes) {
        const std::vector<PathId> branches = heaviest_first(node);
        const bool takes_lane = branches.size() > most_branches_at_doors && !space.onward_door() &&
                                !plan_.nodes[node].wish.design &&
                                choose_onward_door(state, *space.pieces_of(node).room);
        for (const PathId branch : branches) {
            const NodeId first = plan_.paths[branch].first;
            const bool added =
                takes_lane
                    ? add_branch(state, *space.pieces_of(node).room, branch) || attach_somehow(state, node, first)
                    : add_branch_among_loops(state, node, branch, doors_in_order(space, plan_, node, first)) ||
                          add_branch_among_loops(state, node, branch, space.room_of(node).doors());
            if (!added) return false;
        }
        if (takes_lane) space.set_onward_door(std::nullopt);
    }
    return true;
}

/// It keeps off the doors that other links need, and takes a winding corridor rather than fail.
bool LayoutAttempt::add_branch_among_loops(PathState& state, NodeId from, PathId branch, const DoorSpots& doors) {
    if (doors.empty()) return false;
    const PlannedPath& path = plan_.paths[branch];
    const int reach = designer_.pitch() * (2 + std::min(4, path.weight / 2));
    std::vector<Rect> claims = claims_of(open_links(state.space, plan_, state.space.room_of(from).box().grown(reach)),
                                         [&](const OpenLink& link) { return link.to == path.first; });
    std::swap(state.claims, claims);
    const int first_attempt = state.attempt;
    const int tries = path.weight > largest_grown_branch ? 1 : tries_at_outer_branches;
    bool added = false;
    for (int attempt = 0; attempt < tries && !added; ++attempt) {
        state.attempt = first_attempt + 2 * attempt;
        added = add_branch(state, *state.space.pieces_of(from).room, branch, &doors);
    }
    added = added || attach_by_any_route(state, from, doors, path.first, 60);
    state.attempt = first_attempt;
    state.claims = std::move(claims);
    return added;
}

/// `longest` is beyond the branch's own size.
bool LayoutAttempt::attach_by_any_route(PathState& state, NodeId from, const DoorSpots& doors, NodeId first,
                                        int longest) {
    const BranchLayout* branch = layout_from(first);
    return branch &&
           attach_by_route(state.space, from, {state.space, doors, state.costs, state.claims}, {&branch->layout, 1},
                           longest + std::max(branch->layout.bounds.w, branch->layout.bounds.h));
}

bool LayoutAttempt::add_branches(PathState& state, const std::vector<int>& rooms) {
    return std::ranges::all_of(rooms, [&](int room) { return add_branches(state, room); });
}

bool LayoutAttempt::add_branches(PathState& state, int from) {
    return std::ranges::all_of(heaviest_first(state.space.room(from).node),
                               [&](PathId branch) { return add_branch(state, from, branch); });
}

/// Adds nothing unless it adds the whole branch. With no doors given, any will do.
bool LayoutAttempt::add_branch(PathState& state, int from, PathId branch, const DoorSpots* doors) {
    const PlannedPath& path = plan_.paths[branch];
    if (path.weight <= largest_grown_branch) {
        const LayoutSpace::Checkpoint before = state.space.checkpoint();
        std::vector<int> unbranched;
        if (add_path(state, from, branch, std::nullopt, unbranched, doors) && add_branches(state, unbranched))
            return true;
        state.space.roll_back(before);
    }
    const BranchLayout* apart = path.weight > 2 ? layout_from(path.first) : nullptr;
    const PlacedRoom& room = state.space.room(from);
    return apart && attach_at_door(state.space, room.node, doors ? *doors : room.doors(), *apart, state.costs);
}

std::vector<PathId> LayoutAttempt::heaviest_first(NodeId node) const {
    std::vector<PathId> branches = plan_.nodes[node].branches;
    std::ranges::sort(branches, {}, [&](PathId id) { return std::pair(-plan_.paths[id].weight, id); });
    return branches;
}

const BranchLayout* LayoutAttempt::layout_from(NodeId first) {
    auto found = branch_layouts_.find(first);
    if (found == branch_layouts_.end()) {
        std::optional<BranchLayout> branch = lay_path(first, plan_.path_of(first).last);
        if (!branch && plan_.has_link_order() && !plan_.nodes[first].wish.design) {
            branch = {draw_in_rows(plan_, first, designer_, stop_)};
            rooms_in_rows_ += static_cast<int>(branch->layout.rooms.size());
        }
        found = branch_layouts_.emplace(first, std::move(branch)).first;
    }
    return found->second ? &*found->second : nullptr;
}

}  // namespace undercroft::layout
