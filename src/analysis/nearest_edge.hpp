#pragma once

#include "model/level.hpp"

namespace undercroft {

/// The edge of a cell that a short piece of outline most nearly runs along.
inline Edge nearest_edge_to(Segment side) {
    const Vec run = side.to - side.from;
    const bool is_level = std::abs(run.x) > std::abs(run.y);
    const Vec middle = (side.from + side.to) * 0.5;
    return {cell_at(middle + (is_level ? Vec{0, 0.5} : Vec{0.5, 0})), is_level ? Side::north : Side::west};
}

}  // namespace undercroft
