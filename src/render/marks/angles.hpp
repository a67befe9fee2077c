#pragma once

#include <algorithm>
#include <numbers>

#include "geometry/vec.hpp"

namespace undercroft {

/// In radians.
inline constexpr double full_turn = 2 * std::numbers::pi;

/// The same way, with a length of 1. One of no length stays so.
inline Vec unit_vector(Vec run) {
    return run * (1 / std::max(run.length(), 1e-9));
}

}  // namespace undercroft
