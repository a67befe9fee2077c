#pragma once

#include "geometry/rect.hpp"

namespace undercroft {

/// Into how many pieces a cell's side neighbours fall, if they may join only by the corners between them. With 1, the
/// cell can join or leave the set that `holds` describes without parting it, closing a loop or opening a hole.
template <class Holds>
int pieces_around(Point cell, const Holds& holds) {
    int pieces = 0;
    for (const Side side : all_sides) {
        const Point next = step(turned(side, 1));
        pieces += holds(cell + step(side)) && !(holds(cell + next) && holds(cell + next + step(side)));
    }
    return pieces;
}

}  // namespace undercroft
