#pragma once

#include <vector>

#include "generate/layout/plan/face_order.hpp"
#include "geometry/rect.hpp"

namespace undercroft::layout {

/// A rough place for each vertex of a block, south of the first, in which every face is as near a regular polygon as
/// its neighbours allow, and large enough for its load of rooms. A long loop that is built without one curls up, and
/// leaves no space for those that come after it.
std::vector<Point> sketch_block(const Embedding& embedding, const std::vector<FaceClosing>& closings,
                                const std::vector<int>& loads);

}  // namespace undercroft::layout
