#pragma once

#include <vector>

#include "geometry/embedding.hpp"

namespace undercroft::layout {

/// A face, and the run of its vertices that closes it: from one that is there already, through new ones, to another.
struct FaceClosing {
    int face = 0;
    std::vector<int> vertices;
};

/// The inner faces of a biconnected graph, from one at `first` on, each on the outside of all those before it. Those
/// that need the least go first, with `loads` counted as well, but none waits so long that it is left in a deep bay.
std::vector<FaceClosing> face_order(const Embedding& embedding, int first, int outer_face,
                                    const std::vector<int>& loads);

}  // namespace undercroft::layout
