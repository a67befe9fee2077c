#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

Overlay mission_overlay();

}  // namespace undercroft
