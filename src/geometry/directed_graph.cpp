#include "geometry/directed_graph.hpp"

#include <algorithm>
#include <utility>

namespace undercroft {
namespace {

void add_in_postorder(const Successors& graph, int root, std::vector<bool>& seen, std::vector<int>& order) {
    if (seen[root]) return;
    seen[root] = true;
    std::vector<std::pair<int, size_t>> stack{{root, 0}};
    while (!stack.empty()) {
        auto& [node, edge] = stack.back();
        if (edge == graph[node].size()) {
            order.push_back(node);
            stack.pop_back();
        } else if (const int next = graph[node][edge++]; !seen[next]) {
            seen[next] = true;
            stack.emplace_back(next, 0);
        }
    }
}

Successors with_edges_reversed(const Successors& graph) {
    Successors reversed(graph.size());
    for (int node = 0; node < std::ssize(graph); ++node) {
        for (const int next : graph[node]) reversed[next].push_back(node);
    }
    return reversed;
}

}  // namespace

// Kosaraju's algorithm.
std::vector<int> strong_components(const Successors& graph) {
    std::vector<int> order;
    std::vector<bool> seen(graph.size());
    for (int node = 0; node < std::ssize(graph); ++node) add_in_postorder(graph, node, seen, order);
    const Successors reversed = with_edges_reversed(graph);
    std::vector<int> components(graph.size());
    seen.assign(graph.size(), false);
    std::vector<int> members;
    int count = 0;
    std::for_each(order.rbegin(), order.rend(), [&](const auto& root) {
        members.clear();
        add_in_postorder(reversed, root, seen, members);
        for (const int node : members) components[node] = count;
        count += !members.empty();
    });
    return components;
}

// The iteration of Cooper, Harvey and Kennedy.
DominatorTree::DominatorTree(const Successors& graph, int root) : rank_(graph.size()), parent_(graph.size(), none) {
    std::vector<bool> seen(graph.size());
    add_in_postorder(graph, root, seen, order_);
    for (int rank = 0; rank < std::ssize(order_); ++rank) rank_[order_[rank]] = rank;
    const Successors predecessors = with_edges_reversed(graph);
    parent_[root] = root;
    for (bool changed = true; changed;) {
        changed = false;
        for (auto node = order_.rbegin() + 1; node != order_.rend(); ++node) {
            int nearest = none;
            for (const int before : predecessors[*node]) {
                if (has_reached(before)) nearest = nearest == none ? before : common_dominator(nearest, before);
            }
            changed |= std::exchange(parent_[*node], nearest) != nearest;
        }
    }
}

int DominatorTree::common_dominator(int a, int b) const {
    while (a != b) {
        int& lower = rank_[a] < rank_[b] ? a : b;
        lower = parent_[lower];
    }
    return a;
}

}  // namespace undercroft
