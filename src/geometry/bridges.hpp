#pragma once

#include <utility>
#include <vector>

namespace undercroft {

/// For each edge of a graph, whether it is the only way between its two ends.
std::vector<bool> find_bridges(int node_count, const std::vector<std::pair<int, int>>& edges);

}  // namespace undercroft
