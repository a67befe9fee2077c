#include "generate/layout/lay_out.hpp"

#include <functional>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "generate/layout/place/attach_branch.hpp"
#include "generate/layout/place/place_room.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::layout {
namespace {

/// A branch of up to this many rooms is grown in place, room by room. A larger one is laid out apart, and attached
/// whole.
constexpr int largest_grown_branch = 12;
/// Tries at one step of a path before it is built along the onward lane.
constexpr int tries_at_a_step = 6;
/// A layout with more rooms than this is filled in sweeps, to and fro.
constexpr int largest_unswept_layout = 150;
/// Closing loops is the slowest work, so a quest with more rooms than this on detours gives each loop fewer tries.
constexpr int most_detour_rooms_for_full_tries = 3000;
constexpr int longest_axial_path = 8;

/// A small layout is laid out many times, about this many rooms in all, and the best is kept.
constexpr int rooms_laid_in_all = 180;
/// A formal layout shows every flaw, so it is worth more attempts.
constexpr int least_formal_symmetry = 85;
constexpr int formal_rooms_laid_in_all = 320;
constexpr int largest_layout_retried = 1500;
constexpr int smallest_layout_worth_threads = 80;

int integer_sqrt(int64_t square) {
    int root = 0;
    while (int64_t{root + 1} * (root + 1) <= square) ++root;
    return root;
}

int rooms_from(const LayoutPlan& plan, NodeId first, NodeId last) {
    int rooms = 0;
    for (NodeId node = first; node <= last; ++node) rooms += plan.weight_at(node);
    return rooms;
}

int most_tries_at_a_loop(const LayoutPlan& plan) {
    const auto on_detour = [&](const PlannedRoom& node) { return plan.paths[node.path].kind == PathKind::detour; };
    return std::ranges::count_if(plan.nodes, on_detour) > most_detour_rooms_for_full_tries ? 3 : 3 * tries_at_a_step;
}

/// A straight path needs plenty of side rooms, or the map is a mere line.
bool is_axial(const LayoutPlan& plan, NodeId first, NodeId last, const RoomDesigner& designer) {
    const int length = last - first + 1;
    return designer.prefers_axis() && last <= plan.last_critical() && length <= longest_axial_path &&
           2 * rooms_from(plan, first, last) >= 5 * length;
}

/// One attempt at laying out a level.
class LayoutAttempt {
public:
    LayoutAttempt(const LayoutPlan& plan, const LayoutSettings& settings, const RoomDesigner& designer, Random random,
                  const std::stop_token& stop)
        : plan_(plan), settings_(settings), designer_(designer), random_(random), stop_(stop) {}

    using GiveUpPredicate = std::function<bool(const RoomLayout&)>;

    /// It is left unfinished if `give_up` says so of the layout so far.
    BranchLayout lay_path(NodeId first, NodeId last, const GiveUpPredicate& give_up = {}) {
        PathState state{LayoutSpace({first, designer_.design(first, 0).outline}), costs_for(first, last)};
        int current = 0;
        for (NodeId node = first; node <= last; ++node) {
            throw_if_stopped(stop_);
            current = advance(state, current, node < last);
            state.costs.steer(state.space.room(current).box());
            // Asking costs a look at the whole layout, so a long path asks only now and then.
            if (give_up && (last - node) % (1 + (last - first) / 32) == 0 && give_up(state.space.layout())) break;
        }
        const std::optional<DoorSpot> onward_door = state.space.onward_door();
        return {std::move(state.space).finish(), last, onward_door};
    }

private:
    struct PathState {
        LayoutSpace space;
        PlacementCosts costs;
        /// Which try at the present step this is.
        int attempt = 0;
        Rect reserved;
    };

    PlacementCosts costs_for(NodeId first, NodeId last) {
        const int rooms = rooms_from(plan_, first, last);
        const int pitch = settings_.room_size / cell_feet + 2;
        const int64_t area = int64_t{rooms + 3} * pitch * pitch * (170 - settings_.compactness) / 100;
        PlacementCosts costs{.compactness = settings_.compactness, .symmetry = settings_.symmetry};
        const bool main = plan_.path_of(first).kind == PathKind::critical;
        if (main && rooms > largest_unswept_layout) {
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
    int tries_at(NodeId node) const {
        const std::optional<PathId> detour = plan_.nodes[node].detour;
        if (!detour) return tries_at_a_step;
        return std::clamp(250 / plan_.paths[*detour].weight, 1, most_tries_at_a_loop_);
    }

    /// Adds the branches of a room on the layout's main path, and the next room if it goes on. Returns the room
    /// that the path has reached.
    int advance(PathState& state, int current, bool goes_on) {
        LayoutSpace& space = state.space;
        const LayoutSpace::Checkpoint before = space.checkpoint();
        const int next = space.newest() + 1;
        const int tries = tries_at(space.room(current).node);
        for (state.attempt = 0; state.attempt < tries; ++state.attempt) {
            if (try_to_advance(state, current, goes_on)) return goes_on ? next : current;
            space.roll_back(before);
        }
        advance_along_lane(state, current, goes_on);
        return goes_on ? space.newest() : current;
    }

    /// The next room goes first, and its loop, so that the branches cannot wall the path in.
    bool try_to_advance(PathState& state, int current, bool goes_on) {
        LayoutSpace& space = state.space;
        const NodeId node = space.room(current).node;
        state.reserved = {};
        if (goes_on || plan_.path_of(node).kind != PathKind::detour) space.set_onward_door(std::nullopt);
        if (!goes_on) return add_branches(state, current);

        PlacementRequest request = request_for(state, node + 1);
        request.on_main_path = true;
        if (!place_room(space, current, request, state.costs, random_)) return false;
        const int next = space.newest();
        // This room's branches should leave the next one its sides, and some space along its onward lane.
        if (request.links > 1) state.reserved = space.room(next).box().grown(3);
        std::vector<int> unbranched{current};
        if (!add_detour(state, current, next, unbranched) || !choose_onward_door(state, next)) return false;
        if (request.links > 0)
            state.reserved = united(state.reserved, cell_rect(space.onward_door()->outside(7)).grown(6));
        return add_branches(state, unbranched);
    }

    void advance_along_lane(PathState& state, int current, bool goes_on) {
        LayoutSpace& space = state.space;
        const NodeId node = space.room(current).node;
        state.reserved = {};
        state.attempt = 0;
        for (const PathId branch : heaviest_first(node)) {
            if (!add_branch(state, current, branch)) attach_on_lane(space, node, layout_of(branch), state.costs);
        }
        if (!goes_on) return;
        const RoomOutline next = designer_.design(node + 1, 0).outline;
        if (const std::optional<PathId> detour = plan_.nodes[node].detour) {
            attach_detour_on_lane(space, node, layout_of(*detour), next);
        } else {
            place_on_lane(space, node, next);
        }
        if (plan_.weight_at(node + 1) > largest_grown_branch) turn_onward_door(state);
    }

    /// Lane after lane would make a straight line, so the next one heads whichever way keeps the layout squarest.
    static void turn_onward_door(PathState& state) {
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

    static bool choose_onward_door(PathState& state, int index) {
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

    PlacementRequest request_for(const PathState& state, NodeId node) const {
        return {.node = node,
                .design = designer_.design(node, state.attempt / 2),
                .links = plan_.further_links(node),
                .reserved = state.reserved,
                .slack = std::min(12, 2 * state.attempt)};
    }

    /// Places a path's own rooms and closes its loops. Its branches wait, so that they cannot wall a loop in.
    bool add_path(PathState& state, int from, PathId id, std::optional<int> rejoins, std::vector<int>& unbranched) {
        const PlannedPath& path = plan_.paths[id];
        const size_t start = unbranched.size();
        for (NodeId node = path.first; node <= path.last; ++node) {
            PlacementRequest request = request_for(state, node);
            request.rejoins = rejoins;
            request.rooms_to_come = path.last - node;
            if (!place_room(state.space, from, request, state.costs, random_)) return false;
            from = state.space.newest();
            unbranched.push_back(from);
        }
        for (size_t i = start; i < start + (path.last - path.first); ++i) {
            if (!add_detour(state, unbranched[i], unbranched[i + 1], unbranched)) return false;
        }
        return true;
    }

    bool add_detour(PathState& state, int from, int to, std::vector<int>& unbranched) {
        const std::optional<PathId> detour = plan_.nodes[state.space.room(from).node].detour;
        return !detour || add_path(state, from, *detour, to, unbranched);
    }

    bool add_branches(PathState& state, const std::vector<int>& rooms) {
        return std::ranges::all_of(rooms, [&](int room) { return add_branches(state, room); });
    }

    bool add_branches(PathState& state, int from) {
        return std::ranges::all_of(heaviest_first(state.space.room(from).node),
                                   [&](PathId branch) { return add_branch(state, from, branch); });
    }

    /// Adds nothing unless it adds the whole branch.
    bool add_branch(PathState& state, int from, PathId branch) {
        const int weight = plan_.paths[branch].weight;
        if (weight <= largest_grown_branch) {
            const LayoutSpace::Checkpoint before = state.space.checkpoint();
            std::vector<int> unbranched;
            if (add_path(state, from, branch, std::nullopt, unbranched) && add_branches(state, unbranched)) return true;
            state.space.roll_back(before);
        }
        return weight > 2 && attach_at_door(state.space, from, layout_of(branch), state.costs);
    }

    std::vector<PathId> heaviest_first(NodeId node) const {
        std::vector<PathId> branches = plan_.nodes[node].branches;
        std::ranges::sort(branches, {}, [&](PathId id) { return std::pair(-plan_.paths[id].weight, id); });
        return branches;
    }

    const BranchLayout& layout_of(PathId id) {
        const auto found = branch_layouts_.find(id);
        if (found != branch_layouts_.end()) return found->second;
        BranchLayout branch = lay_path(plan_.paths[id].first, plan_.paths[id].last);
        return branch_layouts_.emplace(id, std::move(branch)).first->second;
    }

    const LayoutPlan& plan_;
    const LayoutSettings& settings_;
    const RoomDesigner& designer_;
    Random random_;
    const std::stop_token& stop_;
    int most_tries_at_a_loop_ = most_tries_at_a_loop(plan_);
    std::map<PathId, BranchLayout> branch_layouts_;
};

/// The part of a layout's cost that can only grow as rooms are added.
int64_t size_cost(const RoomLayout& layout, const LayoutSettings& settings) {
    int64_t total = layout.bounds.area() * settings.compactness / 70;
    for (const RoomExtension& extension : layout.extensions) total += 40 + 10 * extension.strip.area();
    for (const ConnectorCorridor& connector : layout.connectors) {
        total += connector.penalty * settings.symmetry / 5 + 6 * connector.length();
    }
    return total;
}

/// Lower for a layout that is small, well proportioned and orderly, with its two ends far apart.
int64_t layout_cost(const RoomLayout& layout, NodeId last, const LayoutSettings& settings,
                    std::optional<int> proportion) {
    const Rect bounds = layout.bounds;
    const int longer = std::max(bounds.w, bounds.h);
    int64_t total = size_cost(layout, settings);
    if (proportion) {
        const int ideal = std::min(bounds.w, bounds.h) * (*proportion + 15) / 100;
        total += int64_t{longer} * std::max(0, longer - ideal) / 2;
    }
    const Point end = std::ranges::find(layout.rooms, last, &PlacedRoom::node)->box().centre();
    return total + int64_t{longer} * std::max(0, longer * 4 / 5 - manhattan({}, end));
}

/// Places the stretch of the critical path from one node to another, and all that grows from it. It never fails.
RoomLayout best_layout(const LayoutPlan& plan, NodeId first, NodeId last, const LayoutSettings& settings, Random random,
                       const std::stop_token& stop) {
    const RoomDesigner designer(plan, settings, random.fork(0));
    const auto rooms = static_cast<int>(plan.nodes.size());
    const int rooms_to_lay = settings.symmetry >= least_formal_symmetry ? formal_rooms_laid_in_all : rooms_laid_in_all;
    const int attempts = std::clamp(rooms_to_lay / rooms, rooms > largest_layout_retried ? 1 : 4, 16);
    std::optional<int> proportion;
    if (!is_axial(plan, first, last, designer)) proportion = designer.proportion();
    // An attempt is given up only once it is sure to lose, so the winner does not depend on which finish first.
    std::mutex mutex;
    RoomLayout best;
    std::pair<int64_t, int> least{INT64_MAX, 0};
    const auto has_lost = [&](const RoomLayout& so_far) {
        const int64_t cost = size_cost(so_far, settings);
        const std::scoped_lock lock(mutex);
        return cost > least.first;
    };
    const auto try_layout = [&](int index) {
        LayoutAttempt attempt(plan, settings, designer, random.fork(first + 1, index), stop);
        RoomLayout layout =
            attempt.lay_path(first, last, attempts > 1 ? LayoutAttempt::GiveUpPredicate(has_lost) : nullptr).layout;
        if (has_lost(layout)) return;
        const std::pair score{layout_cost(layout, last, settings, proportion), index};
        const std::scoped_lock lock(mutex);
        if (score >= least) return;
        best = std::move(layout);
        least = score;
    };
    if (rooms_from(plan, first, last) >= smallest_layout_worth_threads) {
        parallel_for(attempts, try_layout);
    } else {
        for (int index = 0; index < attempts; ++index) try_layout(index);
    }
    return best;
}

}  // namespace

std::vector<RoomLayout> lay_out_levels(const LayoutPlan& plan, const LayoutSettings& settings, Random random,
                                       const std::stop_token& stop) {
    std::vector<RoomLayout> layouts;
    for (NodeId first = 0, last = 0; last <= plan.last_critical(); ++last) {
        if (last < plan.last_critical() && plan.nodes[last + 1].level == plan.nodes[last].level) continue;
        layouts.push_back(best_layout(plan, first, last, settings, random, stop));
        if (layouts.back().bounds.grown(100).area() > largest_level_cells) {
            throw UsageError(
                "Level {} would sprawl over more than {} cells. Lower max_rooms, max_depth or detour_chance.",
                layouts.size(), with_commas(largest_level_cells));
        }
        first = last + 1;
    }
    return layouts;
}

}  // namespace undercroft::layout
