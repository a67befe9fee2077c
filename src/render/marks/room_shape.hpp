#pragma once

#include "analysis/level_geometry.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

/// A room's floor in one colour.
inline Shape shape_of(const Room& room, Colour colour, MarkRole role = MarkRole::floor) {
    return {floor_polygons(room), colour, role};
}

}  // namespace undercroft
