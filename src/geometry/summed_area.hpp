#pragma once

#include "geometry/grid.hpp"

namespace undercroft {

/// Gives the sum of a grid's values over any rectangle in constant time.
class SummedAreaTable {
public:
    SummedAreaTable() = default;
    explicit SummedAreaTable(const Grid<uint8_t>& values)
        : sums_({values.area().x, values.area().y, values.area().w + 1, values.area().h + 1}) {
        for (const Point at : values.area())
            sums_[at + Point{1, 1}] = values[at] + sums_[at + Point{1, 0}] + sums_[at + Point{0, 1}] - sums_[at];
    }

    /// The cells must lie within the grid.
    int sum_in(Rect cells) const {
        return sums_[{cells.right(), cells.bottom()}] - sums_[{cells.x, cells.bottom()}] -
               sums_[{cells.right(), cells.y}] + sums_[cells.corner()];
    }

private:
    /// At each grid corner, the sum of all that lies north and west of it.
    Grid<int> sums_;
};

}  // namespace undercroft
