#pragma once

#include "model/level.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

/// A room's floor in one colour.
inline Shape shape_of(const Room& room, Colour colour, MarkRole role = MarkRole::floor) {
    Shape shape{.colour = colour, .role = role};
    for (const Rect& rect : room.rects) shape.add_rect(rect);
    for (const HalfCell& half : room.halves) {
        const Vec nw = vec(half.at);
        const Vec ne = nw + Vec{1, 0};
        const Vec se = nw + Vec{1, 1};
        const Vec sw = nw + Vec{0, 1};
        switch (half.floor) {
        case CellCut::nw: shape.add({nw, ne, sw}); break;
        case CellCut::ne: shape.add({nw, ne, se}); break;
        case CellCut::sw: shape.add({nw, se, sw}); break;
        default: shape.add({ne, se, sw}); break;
        }
    }
    return shape;
}

}  // namespace undercroft
