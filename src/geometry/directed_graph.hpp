#pragma once

#include <vector>

namespace undercroft {

/// For each node, the nodes that its edges lead to.
using Successors = std::vector<std::vector<int>>;

/// For each node, a number from 0 that it shares with those that it can reach and be reached from.
std::vector<int> strong_components(const Successors& graph);

/// One node dominates another if every path from the root to that other passes through it.
class DominatorTree {
public:
    DominatorTree(const Successors& graph, int root);

    bool has_reached(int node) const { return parent_[node] != none; }
    /// The nodes that the root reaches, each before those that dominate it.
    const std::vector<int>& leaves_first() const { return order_; }
    /// The rest take only such nodes. The root is its own parent.
    int parent(int node) const { return parent_[node]; }
    int common_dominator(int a, int b) const;
    bool dominates(int a, int b) const { return common_dominator(a, b) == a; }

private:
    static constexpr int none = -1;
    std::vector<int> order_;
    std::vector<int> rank_;
    std::vector<int> parent_;
};

}  // namespace undercroft
