#include "generate/layout/plan/block_tree.hpp"

#include <algorithm>

namespace undercroft::layout {
namespace {

constexpr size_t most_links_in_loops = 12;
/// Only a few faces can all be triangles and still have room for their rooms.
constexpr size_t most_dense_edges = 24;

constexpr size_t most_edges_built_in_place = 60;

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
    std::for_each(order.rbegin(), order.rend(), [&](const auto& vertex) {
        for (const int id : tree.children[vertex]) {
            Block& block = tree.blocks[id];
            for (const int other : block.vertices) block.weight += other == vertex ? 0 : tree.weights[other];
            tree.weights[vertex] += block.weight;
        }
    });
}

/// How many vertices lie on the far side of one of a block's, with it.
int weight_beyond(const BlockTree& tree, const Block& block, int local) {
    return local == block.entry ? tree.weights[tree.root] - block.weight : tree.weights[block.vertices[local]];
}

/// How much of a face's length each vertex is worth: about what it would take to go round all that hangs from it.
std::vector<int> face_weights(const BlockTree& tree, const Block& block) {
    std::vector<int> weights(block.vertices.size(), 2);
    for (int local = 0; local < std::ssize(weights); ++local) {
        const int hanging = weight_beyond(tree, block, local) - 1 + (local == block.entry ? 3 : 0);
        for (int side = 1; side * side <= 2 * hanging; ++side) weights[local] += std::min(side, 3);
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

/// The block that matters most should be built first, and from its largest face: one that is large, or else the one
/// that would lose most by having its entry on the outside.
std::optional<int> better_root(const BlockTree& tree) {
    std::optional<int> root;
    int most_gained = 0;
    for (const Block& block : tree.blocks) {
        if (!block.embedding || block.is_dense) continue;
        const auto [size, face] = largest_face(tree, block, std::nullopt);
        const int lost = size - largest_face(tree, block, block.entry).first;
        const int gained = (3 * lost > size ? 4 * lost : 0) +
                           (block.edges.size() > most_edges_built_in_place ? static_cast<int>(block.edges.size()) : 0);
        if (gained <= most_gained) continue;
        most_gained = gained;
        const auto burden = [&](int dart) {
            const int local = block.embedding->tail(dart);
            return std::pair(weight_beyond(tree, block, local), block.embedding->around(local).size());
        };
        root = block.vertices[block.embedding->tail(std::ranges::min(block.embedding->faces()[face], {}, burden))];
    }
    return root;
}

}  // namespace

BlockTree block_tree(int vertex_count, const EdgeList& edges, int start) {
    BlockTree tree{.blocks = blocks_of(vertex_count, edges)};
    hang_from(tree, vertex_count, start);
    for (Block& block : tree.blocks) {
        if (block.edges.size() > 1) embed(tree, block);
    }
    if (const std::optional<int> root = better_root(tree)) hang_from(tree, vertex_count, *root);
    for (Block& block : tree.blocks) {
        if (block.embedding) block.outer_face = largest_face(tree, block, block.entry).second;
    }
    return tree;
}

}  // namespace undercroft::layout
