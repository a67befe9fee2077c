#include "geometry/bridges.hpp"

#include <algorithm>

namespace undercroft {

std::vector<bool> find_bridges(int node_count, const std::vector<std::pair<int, int>>& edges) {
    constexpr int none = -1;
    // The ends of edge e are 2e and 2e + 1, chained by node.
    std::vector<int> first_end(node_count, none);
    std::vector<int> next_end(2 * edges.size());
    const auto node_at = [&](int end) { return end % 2 == 0 ? edges[end / 2].first : edges[end / 2].second; };
    for (int end = 0; end < std::ssize(next_end); ++end) next_end[end] = std::exchange(first_end[node_at(end)], end);

    // Tarjan's search, with a stack of its own since a path can be 40,000 rooms long.
    std::vector<bool> bridges(edges.size());
    std::vector<int> order(node_count, none);
    std::vector<int> lowest(node_count);
    std::vector<std::pair<int, int>> path;
    int seen = 0;
    const auto enter = [&](int node, int by_edge) {
        order[node] = lowest[node] = seen++;
        path.emplace_back(node, by_edge);
    };
    for (int root = 0; root < node_count; ++root) {
        if (order[root] == none) enter(root, none);
        while (!path.empty()) {
            const auto [node, by_edge] = path.back();
            if (const int end = first_end[node]; end != none) {
                first_end[node] = next_end[end];
                const int other = node_at(end ^ 1);
                if (order[other] == none) {
                    enter(other, end / 2);
                } else if (end / 2 != by_edge) {
                    lowest[node] = std::min(lowest[node], order[other]);
                }
                continue;
            }
            path.pop_back();
            if (path.empty()) break;
            const int parent = path.back().first;
            bridges[by_edge] = lowest[node] > order[parent];
            lowest[parent] = std::min(lowest[parent], lowest[node]);
        }
    }
    return bridges;
}

}  // namespace undercroft
