#pragma once

#include "drawing/scene.hpp"

namespace undercroft {

/// Bottom one first.
const std::vector<Overlay>& overlays();

}  // namespace undercroft
