#pragma once

#include "render/scene/map_style.hpp"

namespace undercroft::battlemat {

/// Textured floors and walls in torchlight, on a dark page with notes and the legend on parchment.
MapStyle style();

}  // namespace undercroft::battlemat
