#include "generate/techniques/shorthand/dig/pathfinder.hpp"

#include <climits>
#include <queue>
#include <tuple>

namespace undercroft::shorthand {
namespace {

constexpr int step_cost = 2;
constexpr int bend_cost = 7;
constexpr int alongside_room_cost = 1;
constexpr int alongside_corridor_cost = 4;
constexpr int crossing_cost = 14;
/// A corridor that keeps to the ten-foot grid meets later ones squarely.
constexpr int off_grid_cost = 2;
constexpr int64_t most_steps_in_a_search = 400'000;

Rect square_outside(WallSpan span, int width) {
    span.width = width;
    return span.front(width);
}

}  // namespace

std::vector<RouteEnd> route_ends_of(const DigGrid& grid, int word, int width) {
    const Rect box = grid.plan().shapes[word].box;
    std::vector<RouteEnd> ends;
    for (const Side side : all_sides) {
        const int last = lanes_in(box, side) - width;
        for (int offset = 0; offset <= last; ++offset) {
            const auto span = grid.wall_at(word, side, lane_of(box.corner(), side) + offset, width);
            if (!span || grid.is_open(span->edge(0)) || grid.is_open(span->edge(width - 1))) continue;
            const bool slants = !grid.touches_edge(span->edge(0)) || !grid.touches_edge(span->edge(width - 1));
            const bool in_corner = last > 0 && (offset == 0 || offset == last);
            ends.push_back({*span, std::abs(2 * offset - last) / 2 + (slants ? 4 : 0) + (in_corner ? 3 : 0)});
        }
    }
    return ends;
}

CorridorPathfinder::CorridorPathfinder(const DigGrid& grid)
    : grid_(grid), steps_left_(2'000'000 + grid.area().area()) {}

int CorridorPathfinder::entry_cost_of(Point at) const {
    const Rect square{at.x, at.y, width_, width_};
    int entry_cost = 0;
    for (const Point cell : square) {
        const int owner = grid_.owner(cell);
        if (owner == DigGrid::rock) continue;
        if (!grid_.is_corridor(owner) || crossing_ == CorridorCrossing::forbidden) return -1;
        if (grid_.root_of(owner) != own_) entry_cost = crossing_cost;
    }
    if (grid_.owner(at) != DigGrid::rock) return step_cost + entry_cost;
    for (const Side side : all_sides) {
        const Point cell = beyond(square, side).corner();
        const int owner = grid_.owner(cell);
        if (grid_.is_corridor(owner)) entry_cost += alongside_corridor_cost;
        if (grid_.is_word(owner))
            entry_cost += alongside_room_cost + (grid_.is_open({cell, opposite(side)}) ? alongside_room_cost : 0);
    }
    return step_cost + entry_cost;
}

int CorridorPathfinder::node_at(Point at) {
    if (slots_[at] == 0) {
        nodes_.push_back({at, entry_cost_of(at), -1, {INT_MAX, INT_MAX, INT_MAX, INT_MAX}, {}});
        slots_[at] = static_cast<int>(nodes_.size());
    }
    return slots_[at] - 1;
}

std::optional<CorridorRoute> CorridorPathfinder::find(const std::vector<RouteEnd>& starts,
                                                      const std::vector<RouteEnd>& goals, int width,
                                                      CorridorCrossing crossing) {
    if (starts.empty() || steps_left_ <= 0) return std::nullopt;
    if (slots_.area().empty()) slots_ = Grid<int>(grid_.area().grown(letter_cells));
    for (const SearchNode& node : nodes_) slots_[node.at] = 0;
    nodes_.clear();
    width_ = width;
    crossing_ = crossing;
    const WallSpan first = starts.front().span;
    const int behind = grid_.owner(first.cell);
    own_ = grid_.root_of(grid_.is_corridor(behind) ? behind : grid_.owner(first.front(1).corner()));

    Rect target;
    for (int i = 0; i < std::ssize(goals); ++i) {
        SearchNode& node = nodes_[node_at(square_outside(goals[i].span, width).corner())];
        if (node.entry_cost < 0 || (node.goal >= 0 && goals[node.goal].cost <= goals[i].cost)) continue;
        node.goal = i;
        target = united(target, cell_rect(node.at));
    }
    if (target.empty()) return std::nullopt;

    // The estimate, then the node and heading, and whether this entry is the arrival itself.
    using Entry = std::tuple<int, int, Side, bool>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto estimate = [&](Point at) { return (step_cost + 1) * manhattan(at, nearest_in(target, at)); };
    const auto enter = [&](Point at, Side heading, int cost, int before) {
        const int index = node_at(at);
        SearchNode& node = nodes_[index];
        cost += node.entry_cost;
        const auto h = static_cast<size_t>(heading);
        if (node.entry_cost < 0 || cost >= node.cost[h]) return;
        node.cost[h] = cost;
        node.before[h] = before;
        open.emplace(cost + estimate(at), index, heading, false);
    };
    for (int i = 0; i < std::ssize(starts); ++i)
        enter(square_outside(starts[i].span, width).corner(), starts[i].span.side, starts[i].cost, -1 - i);

    const Point origin = square_outside(first, width).corner();
    for (int64_t steps = 0; !open.empty() && steps < most_steps_in_a_search && --steps_left_ > 0; ++steps) {
        const auto [priority, index, heading, arrived] = open.top();
        open.pop();
        if (arrived) return trace(index, heading);
        const SearchNode node = nodes_[index];
        const int cost = node.cost[static_cast<size_t>(heading)];
        if (priority > cost + estimate(node.at)) continue;
        if (node.goal >= 0) {
            const RouteEnd& goal = goals[node.goal];
            open.emplace(cost + goal.cost + (goal.span.side == opposite(heading) ? 0 : bend_cost), index, heading,
                         true);
        }
        for (const int turn : {0, 1, 3}) {
            const Side next = turned(heading, turn);
            const bool off_grid = width > 1 && lane_of(node.at - origin, next) % 2 != 0;
            enter(node.at + step(next), next, cost + (turn == 0 ? 0 : bend_cost) + (off_grid ? off_grid_cost : 0),
                  static_cast<int>(heading));
        }
    }
    return std::nullopt;
}

CorridorRoute CorridorPathfinder::trace(int node, Side heading) {
    CorridorRoute route{.goal = nodes_[node].goal};
    const auto square = [&](Point at) { return Rect{at.x, at.y, width_, width_}; };
    route.legs.push_back(square(nodes_[node].at));
    for (;;) {
        const int before = nodes_[node].before[static_cast<size_t>(heading)];
        if (before < 0) {
            route.start = -1 - before;
            std::ranges::reverse(route.legs);
            return route;
        }
        const Point at = nodes_[node].at - step(heading);
        route.legs.back() = united(route.legs.back(), square(at));
        if (static_cast<Side>(before) != heading) route.legs.push_back(square(at));
        node = node_at(at);
        heading = static_cast<Side>(before);
    }
}

}  // namespace undercroft::shorthand
