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
/// Loops leave bays that a branch laid out apart would not fit.
constexpr int largest_grown_among_loops = 30;
/// Rows within rows, each of which takes some of the stack.
constexpr int deepest_rows = 40;

WaysOut::PolicyForLink all_but(NodeId own) {
    return [own](NodeId, NodeId to) { return to == own ? WaysOut::Policy::ignore : WaysOut::Policy::keep_if_known; };
}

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
    work_left_ -= work_of_a_room;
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

bool LayoutAttempt::add_cluster(PathState& state, ClusterId id, NodeId exit) {
    const PlacementCosts costs = state.costs;
    const auto add_at = [&](const EarPart& part, const DoorSpots& doors, const PlacementCosts& inner, int attempt) {
        const std::pair outer(std::exchange(state.costs, inner), std::exchange(state.attempt, attempt));
        const bool added = add_part(state, part, doors);
        std::tie(state.costs, state.attempt) = outer;
        return added;
    };
    return add_loops({state.space, plan_, designer_, costs, state.ways_out, random_, stop_, work_left_, exit, add_at},
                     plan_.clusters[id], state.attempt);
}

bool LayoutAttempt::add_part(PathState& state, const EarPart& part, const DoorSpots& doors) {
    if (part.branch) return add_branch_among_loops(state, part.from, *part.branch, doors);
    return add_cluster(state, *part.cluster) && add_outer_branches(state, plan_.clusters[*part.cluster].members);
}

/// The light ones go first, since a heavy one can be led away to open rock. One that is shut in goes first next time.
bool LayoutAttempt::add_outer_branches(PathState& state, std::vector<NodeId> nodes) {
    const auto weight = [&](NodeId node) {
        int rooms = 0;
        for (const PathId branch : plan_.nodes[node].branches) rooms += plan_.paths[branch].weight;
        return std::pair(rooms, node);
    };
    std::erase_if(nodes, [&](NodeId node) { return plan_.nodes[node].branches.empty(); });
    std::ranges::sort(nodes, {}, weight);
    const LayoutSpace::Checkpoint before = state.space.checkpoint();
    for (size_t tries = 1 + nodes.size() / 4; tries > 0 && work_left_ > 0; --tries) {
        const auto failed =
            std::ranges::find_if_not(nodes, [&](NodeId node) { return add_outer_branches_at(state, node); });
        if (failed == nodes.end()) return true;
        if (failed == nodes.begin()) return false;
        state.space.roll_back(before);
        std::rotate(nodes.begin(), failed, failed + 1);
    }
    return false;
}

bool LayoutAttempt::add_outer_branches_at(PathState& state, NodeId node) {
    LayoutSpace& space = state.space;
    const int room = *space.pieces_of(node).room;
    const std::vector<PathId> branches = heaviest_first(node);
    if (branches.size() > most_branches_at_doors && !space.onward_door() && !plan_.nodes[node].wish.design &&
        choose_onward_door(state, room)) {
        const bool added = std::ranges::all_of(branches, [&](PathId branch) {
            return add_branch(state, room, branch) || attach_somehow(state, node, plan_.paths[branch].first);
        });
        space.set_onward_door(std::nullopt);
        return added;
    }
    return std::ranges::all_of(branches, [&](PathId branch) {
        // A light one may as well fill the inside of a loop.
        const bool goes_outside = plan_.paths[branch].weight > largest_grown_branch;
        return (goes_outside &&
                add_branch_among_loops(state, node, branch,
                                       doors_in_order(space, plan_, node, plan_.paths[branch].first))) ||
               add_branch_among_loops(state, node, branch, space.room(room).doors());
    });
}

/// It keeps off the doors that other links need, and takes a winding corridor rather than fail.
bool LayoutAttempt::add_branch_among_loops(PathState& state, NodeId from, PathId branch, const DoorSpots& doors) {
    if (doors.empty()) return false;
    const PlannedPath& path = plan_.paths[branch];
    const int reach = designer_.pitch() * (2 + std::min(4, path.weight / 2));
    std::vector<Rect> claims =
        claims_of(open_links(state.space, plan_, state.space.room_of(from).box().grown(reach), work_left_),
                  [&](const OpenLink& link) { return link.to == path.first; });
    state.ways_out.add_claims(state.space, state.space.room_of(from).box().grown(reach), all_but(path.first), claims);
    std::swap(state.claims, claims);
    const int first_attempt = state.attempt;
    const int tries = path.weight > largest_grown_branch ? 1 : tries_at_outer_branches;
    bool added = false;
    for (int attempt = 0; attempt < tries && !added; ++attempt) {
        state.attempt = first_attempt + 2 * attempt;
        const LayoutSpace::Checkpoint before = state.space.checkpoint();
        added = add_branch(state, *state.space.pieces_of(from).room, branch, &doors) &&
                keep_unless_in_the_way(state, before);
    }
    state.attempt = first_attempt;
    state.claims = std::move(claims);
    return added || attach_among_loops(state, from, path.first, doors);
}

bool LayoutAttempt::attach_among_loops(PathState& state, NodeId from, NodeId first, const DoorSpots& doors) {
    const BranchLayout* branch = layout_from(first);
    if (!branch) return false;
    const Rect near =
        state.space.room_of(from).box().grown(40 + std::max(branch->layout.bounds.w, branch->layout.bounds.h));
    std::vector<Rect> claims = claims_of(open_links(state.space, plan_, near, work_left_),
                                         [&](const OpenLink& link) { return link.to == first; });
    state.ways_out.add_claims(state.space, near, all_but(first), claims);
    std::swap(state.claims, claims);
    const bool added = attach_by_any_route(state, from, doors, first, 150);
    state.claims = std::move(claims);
    return added;
}

/// Takes back what was added since, if it has shut in a link that had a way out.
bool LayoutAttempt::keep_unless_in_the_way(PathState& state, const LayoutSpace::Checkpoint& before) {
    // With no work left nothing is tried again, so there is no use in finding out.
    if (work_left_ <= 0) return true;
    LayoutSpace& space = state.space;
    const Rect added = space.added_since(before).bounds;

    if (state.ways_out.keep_open(space, plan_, added, open_links(space, plan_, added.grown(3), work_left_),
                                 all_but(no_node), work_left_))
        return true;
    space.roll_back(before);
    return false;
}

/// `longest` is beyond the branch's own size.
bool LayoutAttempt::attach_by_any_route(PathState& state, NodeId from, const DoorSpots& doors, NodeId first,
                                        int longest) {
    const BranchLayout* branch = layout_from(first);
    return branch &&
           attach_by_route(state.space, from, {state.space, doors, state.costs, state.claims, &work_left_},
                           {&branch->layout, 1}, longest + std::max(branch->layout.bounds.w, branch->layout.bounds.h));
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
    if (path.weight <= (plan_.clusters.empty() ? largest_grown_branch : largest_grown_among_loops)) {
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

RoomLayout LayoutAttempt::lay_in_rows(NodeId first) {
    int apart = 0;
    const auto branch_layout = [&](NodeId node) -> const RoomLayout* {
        const BranchLayout* branch =
            plan_.further_links(node) > 0 && depth_ < deepest_rows ? layout_from(node) : nullptr;
        if (!branch || branch->layout.upright) return nullptr;
        apart += static_cast<int>(branch->layout.rooms.size());
        return &branch->layout;
    };
    ++depth_;
    RoomLayout rows = draw_in_rows(plan_, first, designer_, branch_layout, stop_);
    --depth_;
    rooms_in_rows_ += static_cast<int>(rows.rooms.size()) - apart;
    return rows;
}

const BranchLayout* LayoutAttempt::layout_from(NodeId first) {
    auto found = branch_layouts_.find(first);
    if (found == branch_layouts_.end()) {
        std::optional<BranchLayout> branch = lay_path(first, plan_.path_of(first).last);
        if (!branch && plan_.has_link_order() && !plan_.nodes[first].wish.design) {
            branch = {lay_in_rows(first)};
        }
        found = branch_layouts_.emplace(first, std::move(branch)).first;
    }
    return found->second ? &*found->second : nullptr;
}

}  // namespace undercroft::layout
