#pragma once

#include "geometry/grid.hpp"
#include "model/level.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

/// Which cells of a page show more than paper or bare rock.
class InkedCells {
public:
    /// The level is the one drawn. It stands in for washes, which do not say where they lie.
    InkedCells(const Drawing& drawing, const Level& level);

    bool any_in(Rect cells) const;
    /// Empty for a blank page.
    Rect bounds() const { return bounds_; }

private:
    /// How many covered cells lie north-west of each grid corner.
    Grid<int> sums_;
    Rect bounds_;
};

}  // namespace undercroft
