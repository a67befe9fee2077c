#include "generate/layout/plan/block_tree.hpp"

#include <algorithm>
#include <bit>

namespace undercroft::layout {
namespace {

constexpr size_t most_links_in_loops = 12;
/// Only a few faces can all be triangles and still have room for their rooms.
constexpr size_t most_dense_edges = 40;

using Block = BlockTree::Block;

std::vector<Block> blocks_of(int vertex_count, const EdgeList& edges) {
    std::vector<Block> blocks;
    const std::vector<int> numbers = blocks_of_edges(vertex_count, edges);
    for (size_t edge = 0; edge < edges.size(); ++edge) {
        blocks.resize(std::max<size_t>(blocks.size(), numbers[edge] + 1));
        blocks[numbers[edge]].edges.push_back(edges[edge]);
    }
    std::vector<int> local(vertex_count, -1);
    for (Block& block : blocks) {
        for (auto& [a, b] : block.edges) {
            for (int* end : {&a, &b}) {
                if (local[*end] < 0) {
                    local[*end] = static_cast<int>(block.vertices.size());
                    block.vertices.push_back(*end);
                }
                *end = local[*end];
            }
        }
        for (const int vertex : block.vertices) local[vertex] = -1;
    }
    return blocks;
}

void hang_from(BlockTree& tree, int vertex_count, int root) {
    std::vector<std::vector<std::pair<int, int>>> blocks_at(vertex_count);
    for (int id = 0; id < std::ssize(tree.blocks); ++id) {
        for (int i = 0; i < std::ssize(tree.blocks[id].vertices); ++i)
            blocks_at[tree.blocks[id].vertices[i]].emplace_back(id, i);
        tree.blocks[id].weight = -1;
    }
    tree.root = root;
    tree.children.assign(vertex_count, {});
    tree.weights.assign(vertex_count, 1);
    std::vector<int> order{root};
    for (size_t next = 0; next < order.size(); ++next) {
        const int vertex = order[next];
        for (const auto& [id, entry] : blocks_at[vertex]) {
            Block& block = tree.blocks[id];
            if (std::exchange(block.weight, 0) == 0) continue;
            block.entry = entry;
            tree.children[vertex].push_back(id);
            std::ranges::copy_if(block.vertices, std::back_inserter(order), [&](int other) { return other != vertex; });
        }
    }
    for (auto vertex = order.rbegin(); vertex != order.rend(); ++vertex) {
        for (const int id : tree.children[*vertex]) {
            Block& block = tree.blocks[id];
            for (const int other : block.vertices) block.weight += other == *vertex ? 0 : tree.weights[other];
            tree.weights[*vertex] += block.weight;
        }
    }
}

/// How much of a face's length each vertex is worth. One from which much hangs is worth more, to bring it outside.
std::vector<int> face_weights(const BlockTree& tree, const Block& block) {
    std::vector<int> weights;
    for (const int vertex : block.vertices) {
        const int beyond =
            std::ssize(weights) == block.entry ? 4 + tree.weights[tree.root] - block.weight : tree.weights[vertex];
        weights.push_back(std::min<int>(beyond, 2 * static_cast<int>(std::bit_width(static_cast<unsigned>(beyond)))) +
                          1);
    }
    return weights;
}

/// Its size and its number. With no vertex given, it is the largest of all.
std::pair<int, int> largest_face(const BlockTree& tree, const Block& block, std::optional<int> vertex) {
    const std::vector<int> weights = face_weights(tree, block);
    std::pair<int, int> best{};
    for (int face = 0; face < std::ssize(block.embedding->faces()); ++face) {
        int size = 0;
        bool counts = !vertex;
        for (const int dart : block.embedding->faces()[face]) {
            size += weights[block.embedding->tail(dart)];
            counts |= block.embedding->tail(dart) == vertex;
        }
        if (counts) best = std::max(best, {size, face});
    }
    return best;
}

void embed(const BlockTree& tree, Block& block) {
    Embedding& embedding = block.embedding.emplace(static_cast<int>(block.vertices.size()), block.edges);
    block.is_dense = block.edges.size() > std::max(most_dense_edges, block.vertices.size() * 23 / 10);
    for (int vertex = 0; vertex < embedding.vertex_count(); ++vertex)
        block.is_dense |= embedding.around(vertex).size() > most_links_in_loops;
    if (!block.is_dense) embedding.favour_small_faces(face_weights(tree, block));
}

}  // namespace

BlockTree block_tree(int vertex_count, const EdgeList& edges, int start) {
    BlockTree tree{.blocks = blocks_of(vertex_count, edges)};
    hang_from(tree, vertex_count, start);
    for (Block& block : tree.blocks) {
        if (block.edges.size() > 1) embed(tree, block);
    }
    const auto largest =
        std::ranges::max_element(tree.blocks, {}, [](const Block& block) { return block.edges.size(); });
    if (largest != tree.blocks.end() && largest->embedding && !largest->is_dense) {
        const auto [size, face] = largest_face(tree, *largest, std::nullopt);
        if (10 * largest_face(tree, *largest, largest->entry).first < 7 * size) {
            const auto burden = [&](int dart) {
                const int vertex = largest->embedding->tail(dart);
                return std::pair(tree.weights[largest->vertices[vertex]], largest->embedding->around(vertex).size());
            };
            hang_from(tree, vertex_count,
                      largest->vertices[largest->embedding->tail(
                          std::ranges::min(largest->embedding->faces()[face], {}, burden))]);
        }
    }
    for (Block& block : tree.blocks) {
        if (block.embedding) block.outer_face = largest_face(tree, block, block.entry).second;
    }
    return tree;
}

}  // namespace undercroft::layout
