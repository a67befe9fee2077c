#pragma once

#include "drawing/scene.hpp"

namespace undercroft {

Overlay mission_overlay();

}  // namespace undercroft
