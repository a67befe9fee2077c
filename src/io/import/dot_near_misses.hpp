#pragma once

#include <string>
#include <vector>

#include "io/import/parse_dot.hpp"

namespace undercroft {

/// "node 'hall'" and "the edge from 'hall' to 'vault'", for messages.
std::string described(const DotGraph::Node& node);
std::string described(const DotGraph& graph, const DotGraph::Edge& edge);

/// One warning for each attribute that is not ours, but was probably meant to be.
void warn_of_near_misses(const DotGraph& graph, std::vector<std::string>& warnings);

}  // namespace undercroft
