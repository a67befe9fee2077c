#pragma once

#include <optional>
#include <vector>

#include "geometry/embedding.hpp"

namespace undercroft::layout {

/// A connected planar graph as its bridges and biconnected blocks, each hanging from the vertex nearest the root.
struct BlockTree {
    struct Block {
        /// The graph's vertices, by their numbers in the embedding.
        std::vector<int> vertices;
        EdgeList edges;
        /// Unset for a bridge.
        std::optional<Embedding> embedding;
        /// Too dense for its loops to be built one by one.
        bool is_dense = false;
        /// The vertex that it hangs from, by its number in the embedding, and the largest face there.
        int entry = 0;
        int outer_face = 0;
        /// Its other vertices, and all that hangs from those.
        int weight = 0;

        /// A bridge's.
        int far_end() const { return vertices[1 - entry]; }
    };

    int root = 0;
    std::vector<Block> blocks;
    /// By vertex: the blocks that hang from it, and how many vertices it and they come to.
    std::vector<std::vector<int>> children;
    std::vector<int> weights;
};

/// Its root is `start`, unless a large block is better built first, or one would be turned inside out.
BlockTree block_tree(int vertex_count, const EdgeList& edges, int start);

}  // namespace undercroft::layout
