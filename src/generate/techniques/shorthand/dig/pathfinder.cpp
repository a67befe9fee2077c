#include "generate/techniques/shorthand/dig/pathfinder.hpp"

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
/// And one more for each of its cells.
constexpr int64_t most_steps_in_a_level = 1'999'999;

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
    : grid_(grid), steps_left_(most_steps_in_a_level + grid.area().area()) {}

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
        nodes_.push_back({at, entry_cost_of(at)});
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
    search_.clear();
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

    const auto enter = [&](Point at, Side heading, int cost, int parent) {
        const int index = node_at(at);
        if (nodes_[index].entry_cost < 0) return;
        const int estimate = (step_cost + 1) * manhattan(at, nearest_in(target, at));
        search_.offer(4 * index + static_cast<int>(heading), cost + nodes_[index].entry_cost, estimate, parent);
    };
    for (int i = 0; i < std::ssize(starts); ++i)
        enter(square_outside(starts[i].span, width).corner(), starts[i].span.side, starts[i].cost, -1 - i);

    const Point origin = square_outside(first, width).corner();
    int64_t steps = std::min(steps_left_, most_steps_in_a_search);
    steps_left_ -= steps;
    const std::optional<int> last = search_.run(steps, [&](int state, int cost) {
        const SearchNode node = nodes_[state / 4];
        const auto heading = static_cast<Side>(state % 4);
        if (node.goal >= 0) {
            const RouteEnd& goal = goals[node.goal];
            search_.offer_finish(state, cost + goal.cost + (goal.span.side == opposite(heading) ? 0 : bend_cost));
        }
        for (const int turn : {0, 1, 3}) {
            const Side next = turned(heading, turn);
            const bool off_grid = width > 1 && lane_of(node.at - origin, next) % 2 != 0;
            enter(node.at + step(next), next, cost + (turn == 0 ? 0 : bend_cost) + (off_grid ? off_grid_cost : 0),
                  state);
        }
    });
    steps_left_ += steps;
    return last ? std::optional(trace(*last)) : std::nullopt;
}

CorridorRoute CorridorPathfinder::trace(int state) const {
    const auto square = [&](int of) { return Rect{nodes_[of / 4].at.x, nodes_[of / 4].at.y, width_, width_}; };
    CorridorRoute route{.goal = nodes_[state / 4].goal, .legs = {square(state)}};
    for (; search_.parent(state) >= 0; state = search_.parent(state)) {
        const int before = search_.parent(state);
        route.legs.back() = united(route.legs.back(), square(before));
        if (before % 4 != state % 4) route.legs.push_back(square(before));
    }
    route.start = -1 - search_.parent(state);
    std::ranges::reverse(route.legs);
    return route;
}

}  // namespace undercroft::shorthand
