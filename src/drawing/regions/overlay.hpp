#pragma once

#include "drawing/scene.hpp"

namespace undercroft {

Overlay regions_overlay();

}  // namespace undercroft
