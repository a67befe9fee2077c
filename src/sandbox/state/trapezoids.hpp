#pragma once

#include <span>

#include "geometry/polygons.hpp"
#include "geometry/rings.hpp"

namespace undercroft::sandbox {

/// What some rings hold, holes and all, in the convex pieces that Dear ImGui can fill. No two sides may cross.
Polygons trapezoids_of(std::span<const Ring> rings);

}  // namespace undercroft::sandbox
