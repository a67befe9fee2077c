#pragma once

#include <algorithm>
#include <span>

#include "render/marks/drawing.hpp"

namespace undercroft {

/// The colour at this share, from 0 to 1, of the way through two or more evenly spaced stops.
inline Colour along_ramp(std::span<const Colour> stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const size_t low = std::min(static_cast<size_t>(place), stops.size() - 2);
    return mixed(stops[low], stops[low + 1], place - static_cast<double>(low));
}

}  // namespace undercroft
