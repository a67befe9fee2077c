#pragma once

#include "analysis/level_geometry.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

inline Shape shape_of(Polygons floor, Colour colour, MarkRole role = MarkRole::floor) {
    return {std::move(floor.corners), std::move(floor.ends), colour, role};
}

/// A room's floor in one colour.
inline Shape shape_of(const Room& room, Colour colour, MarkRole role = MarkRole::floor) {
    return shape_of(floor_polygons(room), colour, role);
}

}  // namespace undercroft
