#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Draws the shortest play that leaves the goal out of reach, if there is one.
Overlay stranding_play_overlay();
/// Its numbers, which no wall may hide.
Overlay stranding_steps_overlay();

}  // namespace undercroft
