#pragma once

#include "model/level.hpp"
#include "params/json.hpp"

namespace undercroft {

/// [x, y]
Json pair_of(Point point);
Point read_point(const Field& field, int least, int most);

/// [x, y, width, height]. `least` and `most` bound the corner, and `longest` the sides.
Json quad_of(Rect rect);
Rect read_rect(const Field& field, int least, int most, int longest);

/// [x, y, "nw"]
Json triple_of(HalfCell half);
HalfCell read_half(const Field& field, int least, int most);

/// [[x, y], …], to a thousandth of a cell, which `snapped` undoes.
Json list_of(const Ring& ring);
Ring read_ring(const Field& field, Rect within);

}  // namespace undercroft
