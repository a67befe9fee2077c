#pragma once

#include "generate/layout/place/layout_space.hpp"

namespace undercroft::layout {

/// In cells, across and down together. It is 0 where they touch.
inline int gap_between(Rect a, Rect b) {
    return std::max({0, a.x - b.right(), b.x - a.right()}) + std::max({0, a.y - b.bottom(), b.y - a.bottom()});
}

/// What makes one place for a room better than another. Every cost is in the same made-up unit.
struct PlacementCosts {
    static constexpr int corridor_cell_cost = 4;

    /// The area that the layout should stay within.
    Rect target;
    int compactness = 0;
    int symmetry = 0;
    /// The main path runs straight on if it can.
    bool axial = false;
    /// A large layout is filled in sweeps: its path runs east (1) or west (-1) and turns at the target's
    /// edge, while everything settles northward against the last sweep. 0 for a small layout.
    int sweep = 0;
    /// Near a turn the path keeps open to the south, so that it cannot curl round behind the last sweep.
    bool turning = false;

    /// Follows the main path to its newest room.
    void steer(Rect room) {
        constexpr int turning_margin = 20;
        if (sweep == 0) return;
        const int to_go = sweep > 0 ? target.right() - room.right() : room.x - target.x;
        turning = to_go < turning_margin || to_go > target.w - 2 * turning_margin;
        if (to_go < room.w) sweep = -sweep;
    }

    int cost_of_door(int penalty) const { return penalty * (2 + symmetry * symmetry / 700); }
    int axis_reward() const { return symmetry * symmetry / 300; }

    int cost_of_place(Rect box, Rect bounds) const {
        constexpr int outside_cell_cost = 10;
        const int outside =
            std::max(0, target.x - box.x) + std::max(0, box.right() - target.right()) + std::max(0, target.y - box.y);
        if (sweep != 0) return outside * outside_cell_cost + 3 * (2 * box.y + box.h);
        const int growth = std::max(0, bounds.x - box.x) + std::max(0, box.right() - bounds.right()) +
                           std::max(0, bounds.y - box.y) + std::max(0, box.bottom() - bounds.bottom());
        const Point off = box.centre() - target.centre();
        return (outside + std::max(0, box.bottom() - target.bottom())) * outside_cell_cost +
               (8 * growth + std::max(std::abs(off.x), std::abs(off.y))) * compactness / 100;
    }
};

}  // namespace undercroft::layout
