#pragma once

#include "generate/techniques/mission/layout/layout_space.hpp"

namespace undercroft::mission {

/// What makes one place for a room better than another. Every cost is in the same made-up unit.
struct Taste {
    static constexpr int corridor_cell = 4;

    /// The ground that the plan should stay within.
    Rect plot;
    int compactness = 0;
    int symmetry = 0;
    /// The main path runs straight on if it can, like the nave of a church.
    bool processional = false;
    /// A large plan is filled as a field is ploughed: its path runs east (1) or west (-1) and turns at the plot's
    /// edge, while everything settles northward against the last furrow. 0 for a small plan.
    int furrow = 0;
    /// Near a turn the path keeps open to the south, so that it cannot curl round behind the last furrow.
    bool turning = false;

    /// Follows the main path to its newest room.
    void steer(Rect room) {
        constexpr int headland = 20;
        if (furrow == 0) return;
        const int to_go = furrow > 0 ? plot.right() - room.right() : room.x - plot.x;
        turning = to_go < headland || to_go > plot.w - 2 * headland;
        if (to_go < room.w) furrow = -furrow;
    }

    int cost_of_door(int awkwardness) const { return awkwardness * (2 + symmetry * symmetry / 700); }
    int axis_reward() const { return symmetry * symmetry / 300; }

    int cost_of_place(Rect box, Rect bounds) const {
        constexpr int stray_cell = 10;
        const int astray =
            std::max(0, plot.x - box.x) + std::max(0, box.right() - plot.right()) + std::max(0, plot.y - box.y);
        if (furrow != 0) return astray * stray_cell + 3 * (2 * box.y + box.h);
        const int growth = std::max(0, bounds.x - box.x) + std::max(0, box.right() - bounds.right()) +
                           std::max(0, bounds.y - box.y) + std::max(0, box.bottom() - bounds.bottom());
        const Point off = box.centre() - plot.centre();
        return (astray + std::max(0, box.bottom() - plot.bottom())) * stray_cell +
               (8 * growth + std::max(std::abs(off.x), std::abs(off.y))) * compactness / 100;
    }
};

}  // namespace undercroft::mission
