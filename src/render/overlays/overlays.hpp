#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// The bottom one first.
const std::vector<Overlay>& overlays();

}  // namespace undercroft
