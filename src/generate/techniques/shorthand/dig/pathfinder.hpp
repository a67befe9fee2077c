#pragma once

#include "generate/techniques/shorthand/dig/dig_grid.hpp"
#include "geometry/best_first.hpp"

namespace undercroft::shorthand {

/// A place where a corridor might begin or end: just outside a span.
struct RouteEnd {
    WallSpan span;
    /// What choosing it costs, in half cells of corridor.
    int cost = 0;
};

struct CorridorRoute {
    int start = 0;
    int goal = 0;
    /// Its straight runs in order, each overlapping the next at the bend.
    std::vector<Rect> legs;
};

/// Every place where a corridor of this width could be let into a room's walls. The middle of a wall costs least.
std::vector<RouteEnd> route_ends_of(const DigGrid& grid, int word, int width);

enum class CorridorCrossing : uint8_t { allowed, forbidden };

/// Finds corridors such as a person would draw: short, with few bends, and with rock beside them.
class CorridorPathfinder {
public:
    explicit CorridorPathfinder(const DigGrid& grid);

    /// Empty if there is no way, or if the level has used up its share of searching.
    std::optional<CorridorRoute> find(const std::vector<RouteEnd>& starts, const std::vector<RouteEnd>& goals,
                                      int width, CorridorCrossing crossing);

private:
    /// The corridor's square at one place. The search has a state for each heading on which it is reached.
    struct SearchNode {
        Point at;
        /// The cost of entering it, or -1 if it is blocked.
        int entry_cost = 0;
        int goal = -1;
    };

    int node_at(Point at);
    int entry_cost_of(Point at) const;
    CorridorRoute trace(int state) const;

    const DigGrid& grid_;
    int64_t steps_left_;
    int width_ = letter_cells;
    CorridorCrossing crossing_ = CorridorCrossing::allowed;
    /// The corridor that the starts already open on, which is free to follow.
    int own_ = DigGrid::rock;
    /// One more than an index into `nodes_`, or 0.
    Grid<int> slots_;
    std::vector<SearchNode> nodes_;
    /// The parent of a first square is -1 less the index of its start.
    AStarSearch search_;
};

}  // namespace undercroft::shorthand
