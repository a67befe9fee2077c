// What the Boost Graph Library is asked. Graphs are simple, and their vertices are numbered from 0.
#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace undercroft {

using EdgeList = std::vector<std::pair<int, int>>;

bool is_planar(int vertex_count, const EdgeList& edges);

/// For each vertex, its edges in their order round it. Nothing if the graph is not planar.
std::optional<std::vector<std::vector<int>>> planar_edge_orders(int vertex_count, const EdgeList& edges);

/// A connected planar graph's edges, and then enough others to leave it planar and with no cut vertex.
EdgeList biconnected_edges(int vertex_count, EdgeList edges);

/// For each edge, the number of its biconnected block.
std::vector<int> blocks_of_edges(int vertex_count, const EdgeList& edges);

}  // namespace undercroft
