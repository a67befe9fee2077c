#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

// Each list has its bottom one first.

/// These are drawn as if from above, and then laid on the floor wherever that is seen from. The regions come first.
const std::vector<Overlay>& floor_overlays();
/// These stay upright, and find their own places on the page.
const std::vector<Overlay>& upright_overlays();
/// Both kinds.
const std::vector<Overlay>& overlays();

}  // namespace undercroft
