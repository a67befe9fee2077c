#include "generate/layout/place/route_corridor.hpp"

#include <algorithm>

#include "generate/layout/place/close_loop.hpp"
#include "generate/layout/place/open_tiles.hpp"
#include "geometry/best_first.hpp"
#include "geometry/grid.hpp"

namespace undercroft::layout {
namespace {

constexpr int step_cost = PlacementCosts::corridor_cell_cost;
constexpr int turn_cost = 10;
constexpr int claimed_cell_cost = 5;
/// How far a corridor may stray from its doors, in cells.
constexpr int farthest_detour = 250;
/// Beyond this, a search for space no longer looks everywhere, and heads away from the layout.
constexpr int farthest_looked_round = 40;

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
    /// Given a band, it keeps to that.
    CorridorSearch(const RouteRequest& request, Rect area, const Grid<uint64_t>* band = nullptr)
        : request_(request), area_(area), band_(band), first_state_({0, 0, area.w / tile + 1, area.h / tile + 1}, -1) {}

    /// `finish_cost(state, cell, heading)` gives what it costs to end there, if a corridor may.
    template <class Estimate, class Finish>
    std::optional<int> run(const Estimate& estimate, const Finish& finish_cost, int most_cost = INT32_MAX) {
        const auto enter = [&](Point cell, Side heading, int cost, int parent) {
            if (!area_.contains(cell) || cost + estimate(cell) > most_cost) return;
            const int state = state_of(cell, heading);
            const Tile& known = tiles_[state / states_in_tile];
            const uint64_t bit = uint64_t{1} << state / 2 % (tile * tile);
            if ((known.open & bit) != 0)
                search_.offer(state, cost + ((known.claimed & bit) != 0 ? claimed_cell_cost : 0), estimate(cell),
                              parent);
        };
        for (int index = 0; index < request_.from.size(); ++index) {
            const DoorSpot& door = request_.from[index];
            if (request_.space.has_space_outside(door, 1))
                enter(door.outside(2), door.side, request_.costs.cost_of_door(door.penalty), -1 - index);
        }
        int64_t steps_left = most_route_steps;
        const std::optional<int> last = search_.run(steps_left, [&](int state, int cost) {
            const Point cell = cell_of(state);
            const Side heading = heading_at(state);
            if (const std::optional<int> more = finish_cost(state, cell, heading))
                search_.offer_finish(state, cost + *more);
            for (const int quarters : {0, -1, 1}) {
                const Side onward = turned(heading, quarters);
                enter(cell + step(onward), onward, cost + step_cost + (quarters == 0 ? 0 : turn_cost), state);
            }
        });
        if (request_.work_left) *request_.work_left -= most_route_steps - steps_left;
        return last;
    }

    Point cell_of(int state) const {
        return tiles_[state / states_in_tile].corner + Point{state / 2 % tile, state / 2 / tile % tile};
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
    static constexpr int tile = tile_side;
    static constexpr int states_in_tile = 2 * tile * tile;

    /// With a bit for each cell, row by row.
    struct Tile {
        Point corner;
        uint64_t open = 0;
        uint64_t claimed = 0;
    };

    Tile tile_at(Point place) const {
        const Point corner = area_.corner() + place * tile;
        Tile made{corner, band_ ? (*band_)[place] : open_cells_at(request_.space, corner)};
        for (const Rect claim : request_.claims) made.claimed |= tile_cells_in(claim, corner);
        return made;
    }

    int state_of(Point cell, Side heading) {
        const Point within = cell - area_.corner();
        const Point place{within.x / tile, within.y / tile};
        int& first = first_state_[place];
        if (first < 0) {
            first = static_cast<int>(tiles_.size()) * states_in_tile;
            tiles_.push_back(tile_at(place));
        }
        return first + 2 * (within.y % tile * tile + within.x % tile) + is_north_south(heading);
    }

    const RouteRequest& request_;
    Rect area_;
    const Grid<uint64_t>* band_;
    Grid<int> first_state_;
    std::vector<Tile> tiles_;
    AStarSearch search_;
};

int depth_in(Rect area, Point cell) {
    return std::max(0, std::min({cell.x - area.x, area.right() - cell.x, cell.y - area.y, area.bottom() - cell.y}));
}

/// A search that fails looks at every cell within its reach, so this rules most of those out first. `estimate_cost`
/// is what the search expects each cell that is left to cost.
bool might_reach(const RouteRequest& request, const DoorSpots& to, Rect area, int estimate_cost, int most_cost) {
    const Rect starts = bounds_of(request.from);
    const Rect ends = bounds_of(to);
    const auto distance = [&](Rect tile) {
        const int left = gap_between(tile, ends);
        return step_cost * gap_between(tile, starts) + estimate_cost * left <= most_cost ? std::optional(left)
                                                                                         : std::nullopt;
    };
    const auto ends_in = [&](Rect tile) {
        uint64_t cells = 0;
        for (const DoorSpot& door : to) {
            if (tile.contains(door.outside(2)) && request.space.has_space_outside(door, 1))
                cells |= tile_cells_in(cell_rect(door.outside(2)), tile.corner());
        }
        return cells;
    };
    return band_to({distance, ends_in}, request.space, request.from, area, request.work_left).has_value();
}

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
    const int estimate_cost = request.is_rough ? 2 * step_cost : step_cost + 1;
    const auto estimate = [&](Point cell) { return estimate_cost * manhattan(cell, nearest_in(ends, cell)); };
    const int most_cost = (request.is_rough ? 3 : 2) * step_cost * longest + 120;
    const Rect area = area_round(request.space, united(ends, bounds_of(request.from)));
    if (!might_reach(request, to, area, estimate_cost, most_cost)) return std::nullopt;
    CorridorSearch search(request, area);
    const std::optional<int> last = search.run(
        estimate,
        [&](int, Point cell, Side heading) -> std::optional<int> {
            const DoorSpot* door = ends.contains(cell) ? door_at(cell) : to.end();
            if (door == to.end() || heading == door->side) return std::nullopt;
            return request.costs.cost_of_door(door->penalty) + (heading == opposite(door->side) ? 0 : turn_cost);
        },
        most_cost);
    if (!last) return std::nullopt;
    const DoorSpot& door = *door_at(search.cell_of(*last));
    ConnectorCorridor corridor = search.corridor(*last, door.cell);
    corridor.penalty += door.penalty;
    return corridor;
}

std::optional<ConnectorCorridor> route_until(const RouteRequest& request, int longest, const CorridorEndTest& may_end) {
    if (request.from.empty()) return std::nullopt;
    const Rect area = bounds_of(request.from).grown(std::min(longest, 4 * farthest_detour));
    std::optional<ConnectorCorridor> found;
    const auto search_by = [&](const auto& estimate, int most_cost) {
        CorridorSearch search(request, area);
        search.run(
            estimate,
            [&](int state, Point cell, Side heading) -> std::optional<int> {
                const Point end = cell + step(heading) * 2;
                const auto corridor = [&] { return search.corridor(state, end); };
                if (found || !may_end(end, heading, corridor)) return std::nullopt;
                found = corridor();
                return 0;
            },
            most_cost);
    };
    search_by([](Point) { return 0; }, step_cost * std::min(longest, farthest_looked_round) + 2 * turn_cost + 100);
    const Rect layout = request.space.layout().bounds.grown(longest);
    if (!found && longest > farthest_looked_round)
        search_by([&](Point cell) { return 2 * step_cost * depth_in(layout, cell); }, INT32_MAX);
    return found;
}

std::optional<ConnectorCorridor> way_outside(const LayoutSpace& space, const DoorSpots& doors, int64_t* work_left) {
    constexpr int beyond_any_layout = 1'000'000;
    for (const DoorSpot& door : doors) {
        if (space.has_lane(door)) return ConnectorCorridor{.points = {door.cell, door.outside(beyond_any_layout)}};
    }
    if (doors.empty()) return std::nullopt;
    const Rect area = area_round(space, bounds_of(doors));
    const Rect inside = area.grown(-4);
    const PlacementCosts costs;
    const RouteRequest request{space, doors, costs, {}, work_left};
    const Rect deep{inside.x + 1, inside.y + 1, inside.w - 1, inside.h - 1};
    const FloodGoal edge{[&](Rect tile) { return depth_in(inside, tile.centre()); },
                         [&](Rect tile) { return ~tile_cells_in(deep, tile.corner()); }};
    const std::optional<Grid<uint64_t>> band = band_to(edge, space, doors, area, work_left);
    if (!band) return std::nullopt;
    // Any way out will do, so it heads for the nearest edge at almost any cost.
    CorridorSearch search(request, area, &*band);
    const std::optional<int> last = search.run(
        [&](Point cell) { return 8 * step_cost * depth_in(inside, cell); },
        [&](int, Point cell, Side) { return depth_in(inside, cell) == 0 ? std::optional(0) : std::nullopt; });
    if (!last) return std::nullopt;
    return search.corridor(*last, search.cell_of(*last) + step(search.heading_at(*last)) * beyond_any_layout);
}

}  // namespace undercroft::layout
