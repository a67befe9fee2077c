#pragma once

#include "generate/techniques/shorthand/dig/dig_grid.hpp"

namespace undercroft::shorthand {

/// A place where a corridor might begin or end: just outside a gate.
struct Terminus {
    Gate gate;
    /// What choosing it costs, in half cells of corridor.
    int cost = 0;
};

struct Route {
    int start = 0;
    int goal = 0;
    /// Its straight runs in order, each overlapping the next at the bend.
    std::vector<Rect> legs;
};

/// Every place where a corridor of this width could be let into a room's walls. The middle of a wall costs least.
std::vector<Terminus> termini_of(const Site& site, int word, int width);

enum class Crossing : uint8_t { allowed, forbidden };

/// Finds corridors such as a person would draw: short, with few bends, and with rock beside them.
class Pathfinder {
public:
    explicit Pathfinder(const Site& site);

    /// Empty if there is no way, or if the level has used up its share of searching.
    std::optional<Route> find(const std::vector<Terminus>& starts, const std::vector<Terminus>& goals, int width,
                              Crossing crossing);

private:
    /// The corridor's square at one place, reached on each of the four headings.
    struct Node {
        Point at;
        /// The cost of entering it, or -1 if it is blocked.
        int toll = 0;
        int goal = -1;
        std::array<int, 4> cost;
        /// The heading before, or for a first square -1 less the index of its start.
        std::array<int, 4> before;
    };

    int node_at(Point at);
    int toll_of(Point at) const;
    Route trace(int node, Side heading);

    const Site& site_;
    int64_t steps_left_;
    int width_ = letter_cells;
    Crossing crossing_ = Crossing::allowed;
    /// The corridor that the starts already open on, which is free to follow.
    int own_ = Site::rock;
    /// One more than an index into `nodes_`, or 0.
    Grid<int> slots_;
    std::vector<Node> nodes_;
};

}  // namespace undercroft::shorthand
