#pragma once

#include <vector>

#include "geometry/planarity.hpp"

namespace undercroft {

/// A drawing of a connected planar graph, without places. Edge e is the darts 2e, from its first vertex, and 2e + 1.
class Embedding {
public:
    /// The graph must be planar.
    Embedding(int vertex_count, EdgeList edges);

    int vertex_count() const { return static_cast<int>(around_.size()); }
    int tail(int dart) const { return dart % 2 == 0 ? edges_[dart / 2].first : edges_[dart / 2].second; }
    int head(int dart) const { return tail(dart ^ 1); }
    /// The darts that leave a vertex, in their order round it.
    const std::vector<int>& around(int vertex) const { return around_[vertex]; }
    /// A dart's face lies between it and the one before it round its tail.
    int face_of(int dart) const { return face_of_[dart]; }
    /// Each face's darts, head to tail.
    const std::vector<std::vector<int>>& faces() const { return faces_; }

    /// Turns over the parts that hang between two vertices, until the faces are as unequal as that can make them: many
    /// small ones and one large. A face's size is the sum of its vertices' weights. It needs a biconnected graph.
    void favour_small_faces(const std::vector<int>& weights);

    /// The vertices from the dart's tail to its head, so that each other has a neighbour before it and one after. It
    /// needs a biconnected graph.
    std::vector<int> st_order(int dart) const;

private:
    void trace_faces();
    /// Mirrors what lies between the corners before two darts of one vertex, as far as the vertex `other`.
    void flip(int first, int end, int other);

    EdgeList edges_;
    std::vector<std::vector<int>> around_;
    std::vector<int> face_of_;
    std::vector<std::vector<int>> faces_;
};

}  // namespace undercroft
