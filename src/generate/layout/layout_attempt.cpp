#include "generate/layout/layout_attempt.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "generate/layout/loops/add_loops.hpp"

namespace undercroft::layout {
namespace {

/// Tries at one step of a path before it is built along the onward lane.
constexpr int tries_at_a_step = 6;
/// A layout with more rooms than this is filled in sweeps, to and fro.
constexpr int largest_unswept_layout = 150;
/// Closing loops is the slowest work, so a quest with more rooms than this on detours gives each loop fewer tries.
constexpr int most_detour_rooms_for_full_tries = 3000;
constexpr int longest_axial_path = 8;

/// For each room of the plan. The loops that are left after that are drawn in rows.
constexpr int64_t most_work_for_each_room = 80 * work_of_a_room;
/// A cluster larger than this, with its branches, gets one try in place before it is laid out apart.
constexpr int largest_cluster_retried = 40;
int integer_sqrt(int64_t square) {
    int root = 0;
    while (int64_t{root + 1} * (root + 1) <= square) ++root;
    return root;
}

int most_tries_at_a_loop(const LayoutPlan& plan) {
    const auto on_detour = [&](const PlannedRoom& node) { return plan.paths[node.path].kind == PathKind::detour; };
    return std::ranges::count_if(plan.nodes, on_detour) > most_detour_rooms_for_full_tries ? 3 : 3 * tries_at_a_step;
}

}  // namespace

int rooms_from(const LayoutPlan& plan, NodeId first, NodeId last) {
    int rooms = 0;
    for (NodeId node = first; node <= last; ++node) rooms += plan.weight_at(node);
    return rooms;
}

bool is_axial(const LayoutPlan& plan, NodeId first, NodeId last, const RoomDesigner& designer) {
    // A straight path needs plenty of side rooms, or the map is a mere line.
    const int length = last - first + 1;
    return designer.prefers_axis() && last <= plan.last_critical() && length <= longest_axial_path &&
           2 * rooms_from(plan, first, last) >= 5 * length && plan.clusters.empty();
}

LayoutAttempt::LayoutAttempt(const LayoutPlan& plan, const LayoutSettings& settings, const RoomDesigner& designer,
                             Random random, const std::stop_token& stop)
    : plan_(plan),
      settings_(settings),
      designer_(designer),
      random_(random),
      stop_(stop),
      most_tries_at_a_loop_(most_tries_at_a_loop(plan)),
      work_left_(most_work_for_each_room * (std::ssize(plan.nodes) + 5)) {}

std::optional<BranchLayout> LayoutAttempt::lay_path(NodeId first, NodeId last, const GiveUpPredicate& give_up) {
    PathState state{space_for(first, 0), costs_for(first, last)};
    if (!state.space.onward_door()) choose_onward_door(state, 0);
    Progress progress = plan_.nodes[first].cluster ? begin_with_cluster(state, last) : Progress::goes_on;
    while (progress == Progress::goes_on) {
        throw_if_stopped(stop_);
        const NodeId node = state.space.room(state.current).node;
        progress = advance(state, last);
        state.costs.steer(state.space.room(state.current).box());
        // Asking costs a look at the whole layout, so a long path asks only now and then.
        if (give_up && (last - node) % (1 + (last - first) / 32) == 0 && give_up(state.space.layout())) break;
    }
    if (progress == Progress::failed) return std::nullopt;
    const std::optional<DoorSpot> onward_door = state.space.onward_door();
    return BranchLayout{std::move(state.space).finish(), last, onward_door};
}

LayoutSpace LayoutAttempt::space_for(NodeId first, int variant) const {
    return LayoutSpace({first, designer_.design(first, variant).outline}, plan_.spares_a_door(first));
}

PlacementCosts LayoutAttempt::costs_for(NodeId first, NodeId last) {
    const int rooms = rooms_from(plan_, first, last);
    const int pitch = designer_.pitch();
    const int64_t area = int64_t{rooms + 3} * pitch * pitch * (170 - settings_.compactness) / 100;
    PlacementCosts costs{.compactness = settings_.compactness, .symmetry = settings_.symmetry};
    const bool main = plan_.path_of(first).kind == PathKind::critical;
    if (main && rooms > largest_unswept_layout && last > first) {
        const int side = integer_sqrt(area * 5 / 4);
        costs.target = {0, 0, side, side};
        costs.sweep = 1;
        return costs;
    }
    costs.axial = is_axial(plan_, first, last, designer_);
    const int length = costs.axial ? (last - first + 2) * (pitch + 1)
                                   : integer_sqrt(area * (main ? designer_.proportion() : 100) / 100);
    const auto width = static_cast<int>(area / length);
    const int west = main && !costs.axial ? random_.between(width / 8, width / 2) : width / 2;
    costs.target = {-west, 0, width, length};
    return costs;
}

/// A loop built along the lane needs a long corridor, so it is worth more tries, unless it is too large to hope
/// for.
int LayoutAttempt::tries_at(NodeId node) const {
    const std::optional<PathId> detour = plan_.nodes[node].detour;
    const std::optional<ClusterId> next =
        node < plan_.path_of(node).last ? plan_.nodes[node + 1].cluster : std::nullopt;
    if (next)
        return std::clamp(largest_cluster_retried / (1 + plan_.clusters[*next].weight_with_branches), 1,
                          tries_at_a_step);
    if (!detour) return tries_at_a_step;
    return std::clamp(250 / plan_.paths[*detour].weight, 1, most_tries_at_a_loop_);
}

LayoutAttempt::Progress LayoutAttempt::begin_with_cluster(PathState& state, NodeId last) {
    const NodeId first = state.space.room(0).node;
    const bool is_large = plan_.clusters[*plan_.nodes[first].cluster].weight > largest_cluster_retried;
    for (int attempt = 0; attempt < tries_at_a_step; attempt += is_large ? 2 : 1) {
        state.ways_out = {};
        state.space = space_for(first, attempt);
        state.space.set_onward_door(std::nullopt);
        state.attempt = attempt;
        state.current = 0;
        if (const Progress progress = pass_through_cluster(state, last); progress != Progress::failed) return progress;
    }
    return Progress::failed;
}

/// Adds the branches of the room that the path has reached, and the next room if it goes on.
LayoutAttempt::Progress LayoutAttempt::advance(PathState& state, NodeId last) {
    const LayoutSpace::Checkpoint before = state.space.checkpoint();
    const int current = state.current;
    state.space.settle_before(current);
    state.ways_out = {};
    const int tries = tries_at(state.space.room(current).node);
    for (state.attempt = 0; state.attempt < tries; ++state.attempt) {
        if (const Progress progress = try_to_advance(state, last); progress != Progress::failed) return progress;
        state.space.roll_back(before);
        state.current = current;
    }
    return advance_along_lane(state, last);
}

/// The next room goes first, and its loops, so that the branches cannot wall the path in.
LayoutAttempt::Progress LayoutAttempt::try_to_advance(PathState& state, NodeId last) {
    LayoutSpace& space = state.space;
    const int current = state.current;
    const NodeId node = space.room(current).node;
    state.reserved = {};
    if (node < last || plan_.path_of(node).kind != PathKind::detour) space.set_onward_door(std::nullopt);
    if (node == last) return add_branches(state, current) ? Progress::finished : Progress::failed;

    PlacementRequest request = request_for(state, node + 1);
    request.on_main_path = true;
    if (!add_room(state, current, request)) return Progress::failed;
    const int next = state.current = space.newest();
    if (plan_.nodes[node + 1].cluster) {
        const Progress progress = pass_through_cluster(state, last);
        return progress != Progress::failed && add_outer_branches(state, {node}) ? progress : Progress::failed;
    }
    // This room's branches should leave the next one its sides, and some space along its onward lane.
    if (request.links > 1) state.reserved = space.room(next).box().grown(3);
    std::vector<int> unbranched{current};
    if (!add_detour(state, current, next, unbranched) ||
        (request.needs_onward_door() && !choose_onward_door(state, next)))
        return Progress::failed;
    if (request.links > 0) state.reserved = united(state.reserved, cell_rect(space.onward_door()->outside(7)).grown(6));
    return add_branches(state, unbranched) ? Progress::goes_on : Progress::failed;
}

/// Builds the cluster of the room that the path has reached, and takes the path to the room by which it leaves.
/// If that has no lane, the rest of the path may be laid out apart and joined to it by a winding corridor.
LayoutAttempt::Progress LayoutAttempt::pass_through_cluster(PathState& state, NodeId last) {
    const NodeId root = state.space.room(state.current).node;
    const Cluster& cluster = plan_.clusters[*plan_.nodes[root].cluster];
    const NodeId exit = cluster.exit.value_or(root);
    if (!add_cluster(state, *plan_.nodes[root].cluster, exit < last ? exit : no_node)) return Progress::failed;
    std::vector<NodeId> others = cluster.members;
    others.push_back(root);
    state.current = *state.space.pieces_of(exit).room;
    const bool goes_on = exit < last && choose_onward_door(state, state.current);
    if (goes_on) {
        std::erase(others, exit);
        for (const OrderedLink& link : plan_.nodes[exit].around) state.ways_out.forget(exit, link.to);
    }
    const bool may_wind =
        cluster.weight > largest_grown_branch || (state.attempt > 1 && state.space.room(0).node == root);
    if (exit < last && !goes_on &&
        !(may_wind && attach_among_loops(state, exit, exit + 1, state.space.room(state.current).doors())))
        return Progress::failed;
    if (!add_outer_branches(state, std::move(others))) return Progress::failed;
    return goes_on ? Progress::goes_on : Progress::finished;
}

LayoutAttempt::Progress LayoutAttempt::advance_along_lane(PathState& state, NodeId last) {
    LayoutSpace& space = state.space;
    const NodeId node = space.room(state.current).node;
    state.reserved = {};
    state.attempt = 0;
    if (node == last && plan_.nodes[node].wish.design) space.set_onward_door(std::nullopt);
    for (const PathId branch : heaviest_first(node)) {
        if (!add_branch(state, state.current, branch) && !attach_somehow(state, node, plan_.paths[branch].first))
            return Progress::failed;
    }
    if (node == last) return Progress::finished;

    const RoomOutline next = designer_.design(node + 1, 0).outline;
    if (const std::optional<PathId> detour = plan_.nodes[node].detour) {
        const BranchLayout* loop = layout_from(plan_.paths[*detour].first);
        if (!loop || loop->layout.upright || next.design || plan_.nodes[node].wish.design) return Progress::failed;
        attach_detour_on_lane(space, node, *loop, next);
    } else if (next.design || plan_.nodes[node + 1].cluster || !space.onward_door()) {
        if (const Progress progress = build_cluster_on_lane(state, last); progress != Progress::failed) return progress;
        if (plan_.nodes[node].wish.design) space.set_onward_door(std::nullopt);
        return attach_somehow(state, node, node + 1) ? Progress::finished : Progress::failed;
    } else {
        place_on_lane(space, node, next);
    }
    state.current = space.newest();
    if (plan_.weight_at(node + 1) > largest_grown_branch) turn_onward_door(state);
    return Progress::goes_on;
}

/// Further and further out, where its loops have more space. The path so goes on in this layout.
LayoutAttempt::Progress LayoutAttempt::build_cluster_on_lane(PathState& state, NodeId last) {
    const int current = state.current;
    const NodeId node = state.space.room(current).node;
    const PlannedRoom& next = plan_.nodes[node + 1];
    if (!next.cluster || next.wish.design || !state.space.onward_door() ||
        plan_.clusters[*next.cluster].weight_with_branches > largest_cluster_retried)
        return Progress::failed;
    const LayoutSpace::Checkpoint before = state.space.checkpoint();
    for (int distance = 1; distance <= 8; distance *= 2) {
        place_on_lane(state.space, node, designer_.design(node + 1, distance).outline, distance * designer_.pitch());
        state.space.set_onward_door(std::nullopt);
        state.current = state.space.newest();
        if (const Progress progress = pass_through_cluster(state, last); progress != Progress::failed) return progress;
        state.space.roll_back(before);
        state.current = current;
    }
    return Progress::failed;
}

/// A room is extended along its lane for a branch, unless it has to keep its shape or the branch its direction.
bool LayoutAttempt::attach_somehow(PathState& state, NodeId from, NodeId first) {
    const BranchLayout* branch = layout_from(first);
    if (!branch) return false;
    const bool has_to_face = branch->layout.upright && state.space.layout().upright;
    if (plan_.nodes[from].wish.design || has_to_face || !state.space.onward_door())
        return attach_by_any_route(state, from, state.space.room_of(from).doors(), first, 40);
    if (!plan_.has_link_order() ||
        !attach_at_door(state.space, from, state.space.room_of(from).doors(), *branch, state.costs))
        attach_on_lane(state.space, from, *branch, state.costs);
    return true;
}

/// Lane after lane would make a straight line, so the next one heads whichever way keeps the layout squarest.
void LayoutAttempt::turn_onward_door(PathState& state) {
    LayoutSpace& space = state.space;
    const Rect bounds = space.layout().bounds;
    const auto cost = [&](const DoorSpot& door) {
        const Rect grown = united(bounds, cell_rect(door.outside(std::min(bounds.w, bounds.h))));
        return std::pair(std::max(grown.w, grown.h), door.penalty);
    };
    DoorSpot best = *space.onward_door();
    space.set_onward_door(std::nullopt);
    for (const DoorSpot& door : space.room(space.newest()).doors()) {
        if (cost(door) < cost(best) && space.could_lead_onward(door)) best = door;
    }
    space.set_onward_door(best);
}

bool LayoutAttempt::choose_onward_door(PathState& state, int index) {
    const PlacedRoom& room = state.space.room(index);
    std::optional<DoorSpot> best;
    const auto cost = [&](const DoorSpot& door) {
        return 2 * door.penalty + (door.side != (state.costs.sweep ? Side::south : room.pose(Side::south)));
    };
    for (const DoorSpot& door : room.doors()) {
        if ((!best || cost(door) < cost(*best)) && state.space.could_lead_onward(door)) best = door;
    }
    state.space.set_onward_door(best);
    return best.has_value();
}

}  // namespace undercroft::layout
