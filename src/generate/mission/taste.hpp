#pragma once

#include "generate/mission/site.hpp"

namespace undercroft::mission {

/// What makes one place for a room better than another. Every cost is in the same made-up unit.
struct Taste {
    static constexpr int corridor_cell = 4;

    /// The ground that the plan should stay within. It may run over to the south.
    Rect plot;
    int compactness = 0;
    int symmetry = 0;
    /// A large plan is filled like a field is ploughed: its path runs east (1) or west (-1), turns at the plot's
    /// edge, and everything settles northward against the last furrow. 0 for a small plan.
    int furrow = 0;

    int cost_of_door(int awkwardness) const { return awkwardness * (2 + symmetry / 12); }
    int axis_reward() const { return symmetry / 5; }

    int cost_of_place(Rect box, Rect bounds) const {
        const int astray = std::max(0, plot.x - box.x) + std::max(0, box.right() - plot.right()) +
                           std::max(0, plot.y - box.y) + (furrow ? 0 : std::max(0, box.bottom() - plot.bottom()));
        const Rect grown = united(bounds, box);
        const int growth = grown.w + grown.h - bounds.w - bounds.h;
        return astray * 5 + (furrow ? (2 * box.y + box.h) * 3 / 2 : growth * compactness / 40);
    }
};

}  // namespace undercroft::mission
