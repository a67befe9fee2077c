#include "generate/layout/place/route_corridor.hpp"

#include <algorithm>

#include "generate/layout/place/close_loop.hpp"
#include "geometry/best_first.hpp"
#include "geometry/grid.hpp"

namespace undercroft::layout {
namespace {

constexpr int step_cost = PlacementCosts::corridor_cell_cost;
constexpr int turn_cost = 10;
constexpr int claimed_cell_cost = 5;
/// How far a corridor may stray from its doors, in cells.
constexpr int farthest_detour = 160;
constexpr int64_t most_route_steps = 60'000;

Rect bounds_of(const DoorSpots& doors) {
    Rect all;
    for (const DoorSpot& door : doors) all = united(all, cell_rect(door.outside(2)));
    return all;
}

/// A* over each cell and the axis along which it is entered. Cells are numbered by tiles as the search meets them, so
/// that a short corridor in a vast layout is quick.
class CorridorSearch {
public:
    CorridorSearch(const RouteRequest& request, Rect area)
        : request_(request), area_(area), first_state_({0, 0, area.w / tile + 1, area.h / tile + 1}, -1) {}

    /// `finish_cost(state, cell, heading)` gives what it costs to end there, if a corridor may.
    template <class Estimate, class Finish>
    std::optional<int> run(const Estimate& estimate, const Finish& finish_cost, int most_cost = INT32_MAX) {
        const auto enter = [&](Point cell, Side heading, int cost, int parent) {
            if (!area_.contains(cell) || cost + estimate(cell) > most_cost ||
                !request_.space.has_space_for(cell_rect(cell)))
                return;
            for (const Rect claim : request_.claims) cost += claim.contains(cell) ? claimed_cell_cost : 0;
            search_.offer(state_of(cell, heading), cost, estimate(cell), parent);
        };
        for (int index = 0; index < request_.from.size(); ++index) {
            const DoorSpot& door = request_.from[index];
            if (request_.space.has_space_outside(door, 1))
                enter(door.outside(2), door.side, request_.costs.cost_of_door(door.penalty), -1 - index);
        }
        int64_t steps_left = most_route_steps;
        return search_.run(steps_left, [&](int state, int cost) {
            const Point cell = cell_of(state);
            const Side heading = heading_at(state);
            if (const std::optional<int> more = finish_cost(state, cell, heading))
                search_.offer_finish(state, cost + *more);
            for (const int quarters : {0, -1, 1}) {
                const Side onward = turned(heading, quarters);
                enter(cell + step(onward), onward, cost + step_cost + (quarters == 0 ? 0 : turn_cost), state);
            }
        });
    }

    Point cell_of(int state) const {
        return corners_[state / states_in_tile] + Point{state / 2 % tile, state / 2 / tile % tile};
    }

    Side heading_at(int state) const {
        const int parent = search_.parent(state);
        return parent < 0 ? request_.from[-1 - parent].side : side_of(cell_of(state) - cell_of(parent));
    }

    /// From its door to a state's cell, and straight on to `end`.
    ConnectorCorridor corridor(int state, Point end) const {
        ConnectorCorridor found{.points = {end}};
        Side heading = side_of(end - cell_of(state));
        for (; state >= 0; state = search_.parent(state)) {
            if (heading_at(state) != heading) found.points.push_back(cell_of(state));
            heading = heading_at(state);
        }
        const DoorSpot& door = request_.from[-1 - state];
        found.points.push_back(door.cell);
        std::ranges::reverse(found.points);
        found.penalty = door.penalty + 2 * (found.leg_count() - 1);
        return found;
    }

private:
    static constexpr int tile = 8;
    static constexpr int states_in_tile = 2 * tile * tile;

    int state_of(Point cell, Side heading) {
        const Point within = cell - area_.corner();
        const Point place{within.x / tile, within.y / tile};
        int& first = first_state_[place];
        if (first < 0) {
            first = static_cast<int>(corners_.size()) * states_in_tile;
            corners_.push_back(area_.corner() + place * tile);
        }
        return first + 2 * (within.y % tile * tile + within.x % tile) + is_north_south(heading);
    }

    const RouteRequest& request_;
    Rect area_;
    Grid<int> first_state_;
    std::vector<Point> corners_;
    AStarSearch search_;
};

/// A lane has no end, so nothing is gained by following one far beyond the layout.
Rect area_round(const LayoutSpace& space, Rect ends) {
    return intersection(ends.grown(farthest_detour), space.layout().bounds.grown(6));
}

}  // namespace

std::optional<ConnectorCorridor> route_corridor(const RouteRequest& request, const DoorSpots& to, int longest) {
    if (request.from.empty() || to.empty()) return std::nullopt;
    // The search needs two cells of clear rock outside each door, which the shortest corridors lack.
    constexpr int short_corridor_cost = 12 * step_cost;
    if (const auto near = close_loop(request.space, request.from, to, {}, request.costs, short_corridor_cost))
        return near->connector(0, 0);

    const Rect ends = bounds_of(to);
    const auto door_at = [&](Point cell) {
        return std::ranges::find_if(to, [&](const DoorSpot& door) {
            return door.outside(2) == cell && request.space.has_space_outside(door, 1);
        });
    };
    // Estimating a little too high costs a slightly longer corridor now and then, and spares most of the search.
    const auto estimate = [&](Point cell) { return (step_cost + 1) * manhattan(cell, nearest_in(ends, cell)); };
    CorridorSearch search(request, area_round(request.space, united(ends, bounds_of(request.from))));
    const std::optional<int> last = search.run(
        estimate,
        [&](int, Point cell, Side heading) -> std::optional<int> {
            const DoorSpot* door = ends.contains(cell) ? door_at(cell) : to.end();
            if (door == to.end() || heading == door->side) return std::nullopt;
            return request.costs.cost_of_door(door->penalty) + (heading == opposite(door->side) ? 0 : turn_cost);
        },
        2 * step_cost * longest + 120);
    if (!last) return std::nullopt;
    const DoorSpot& door = *door_at(search.cell_of(*last));
    ConnectorCorridor corridor = search.corridor(*last, door.cell);
    corridor.penalty += door.penalty;
    return corridor;
}

std::optional<ConnectorCorridor> route_until(const RouteRequest& request, int longest, const CorridorEndTest& may_end) {
    if (request.from.empty()) return std::nullopt;
    CorridorSearch search(request, bounds_of(request.from).grown(std::min(longest, 2 * farthest_detour)));
    std::optional<ConnectorCorridor> found;
    search.run([](Point) { return 0; },
               [&](int state, Point cell, Side heading) -> std::optional<int> {
                   const Point end = cell + step(heading) * 2;
                   const auto corridor = [&] { return search.corridor(state, end); };
                   if (found || !may_end(end, heading, corridor)) return std::nullopt;
                   found = corridor();
                   return 0;
               });
    return found;
}

bool leads_outside(const LayoutSpace& space, const DoorSpots& doors) {
    if (std::ranges::any_of(doors, [&](const DoorSpot& door) { return space.has_lane(door); })) return true;
    if (doors.empty()) return false;
    const Rect area = area_round(space, bounds_of(doors));
    const Rect inside = area.grown(-4);
    const auto to_go = [&](Point cell) {
        return std::max(
            0, std::min({cell.x - inside.x, inside.right() - cell.x, cell.y - inside.y, inside.bottom() - cell.y}));
    };
    const PlacementCosts costs;
    const RouteRequest request{space, doors, costs};
    // Any way out will do, so it heads for the nearest edge at almost any cost.
    return CorridorSearch(request, area)
        .run([&](Point cell) { return 8 * step_cost * to_go(cell); },
             [&](int, Point cell, Side) { return to_go(cell) == 0 ? std::optional(0) : std::nullopt; })
        .has_value();
}

}  // namespace undercroft::layout
