#pragma once

#include "base/random.hpp"
#include "model/level.hpp"

namespace undercroft::classic {

inline constexpr int smallest_irregular_side = 5;

enum class CornerStyle : uint8_t { square, square_or_slanted };

/// An L, a T, a cross, an octagon or the like, which reaches every side of the box and covers its centre.
Room irregular_room(Rect box, CornerStyle corners, Random& random);

}  // namespace undercroft::classic
