#pragma once

#include <algorithm>
#include <span>
#include <tuple>

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// Of these slots, the one on the highest level that lies nearest to the side that the world is entered from.
inline Point entrance_among(std::span<const Point> slots, const RegionLayout& layout, EntranceSide entrance) {
    const auto unsuitability = [&](Point slot) {
        const int level = layout.level_of(slot);
        const Point at = layout.on_its_level(slot);
        const int off_centre = std::abs(2 * at.x + 1 - layout.lattice.columns);
        if (entrance == EntranceSide::west) return std::tuple(level, std::abs(at.y - layout.lattice.ground), at.x);
        return std::tuple(level, off_centre, entrance == EntranceSide::top ? at.y : -at.y);
    };
    return *std::ranges::min_element(slots, {}, unsuitability);
}

}  // namespace undercroft::regions
