#pragma once

#include "model/level.hpp"

namespace undercroft::edits {

/// A room with an outline, stretched evenly to other bounds.
Room resized(const Room& room, Rect to);

}  // namespace undercroft::edits
