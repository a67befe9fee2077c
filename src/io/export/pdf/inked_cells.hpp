#pragma once

#include "geometry/summed_area.hpp"
#include "model/level.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

/// Which cells of a page show more than paper or bare rock.
class InkedCells {
public:
    /// The level is the one drawn. It stands in for raster layers, which do not say where they lie.
    InkedCells(const Drawing& drawing, const Level& level);

    bool any_in(Rect cells) const;
    /// Empty for a blank page.
    Rect bounds() const { return bounds_; }

private:
    SummedAreaTable inked_;
    Rect bounds_;
};

}  // namespace undercroft
