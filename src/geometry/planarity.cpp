#include "geometry/planarity.hpp"

// Boost's own lists are freed by recursion, which a large graph would take beyond the stack.
#define BOOST_GRAPH_PREFER_STD_LIB
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/make_biconnected_planar.hpp>

namespace undercroft {
namespace {

using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                         boost::property<boost::edge_index_t, int>>;
using BoostEmbedding = std::vector<std::vector<BoostGraph::edge_descriptor>>;

BoostGraph boost_graph(int vertex_count, const EdgeList& edges) {
    BoostGraph graph(vertex_count);
    for (int edge = 0; edge < std::ssize(edges); ++edge) add_edge(edges[edge].first, edges[edge].second, edge, graph);
    return graph;
}

bool embed(const BoostGraph& graph, BoostEmbedding& embedding) {
    embedding.resize(num_vertices(graph));
    return boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = graph,
                                               boost::boyer_myrvold_params::embedding = embedding.data());
}

/// Lists the edges that Boost would add, and leaves its graph alone.
struct AddedEdges {
    EdgeList& edges;

    template <class Vertex>
    void visit_vertex_pair(Vertex a, Vertex b, const BoostGraph&) {
        edges.emplace_back(a, b);
    }
};

}  // namespace

bool is_planar(int vertex_count, const EdgeList& edges) {
    return boost::boyer_myrvold_planarity_test(boost_graph(vertex_count, edges));
}

std::optional<std::vector<std::vector<int>>> planar_edge_orders(int vertex_count, const EdgeList& edges) {
    const BoostGraph graph = boost_graph(vertex_count, edges);
    BoostEmbedding embedding;
    if (!embed(graph, embedding)) return std::nullopt;
    std::vector<std::vector<int>> orders(vertex_count);
    for (int vertex = 0; vertex < vertex_count; ++vertex) {
        for (const auto& edge : embedding[vertex]) orders[vertex].push_back(get(boost::edge_index, graph, edge));
    }
    return orders;
}

EdgeList biconnected_edges(int vertex_count, EdgeList edges) {
    BoostGraph graph = boost_graph(vertex_count, edges);
    BoostEmbedding embedding;
    embed(graph, embedding);
    AddedEdges added{edges};
    boost::make_biconnected_planar(graph, embedding.data(), get(boost::edge_index, graph), added);
    return edges;
}

std::vector<int> blocks_of_edges(int vertex_count, const EdgeList& edges) {
    const BoostGraph graph = boost_graph(vertex_count, edges);
    std::vector<int> blocks(edges.size());
    boost::biconnected_components(graph,
                                  boost::make_iterator_property_map(blocks.begin(), get(boost::edge_index, graph)));
    return blocks;
}

}  // namespace undercroft
