#pragma once

#include "generate/layout/loops/build_ear.hpp"

namespace undercroft::layout {

/// Adds a cluster's loops, and all that they enclose, round a room that has its place. Each loop is closed on the
/// outside of those before it, so there is always space for it. False, with some perhaps added, if the tries run out.
/// The more often it has failed before, the further apart its rooms stand.
bool add_loops(const LoopSite& site, const Cluster& cluster, int failures_before);

}  // namespace undercroft::layout
