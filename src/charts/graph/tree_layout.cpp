#include "charts/graph/tree_layout.hpp"

#include <deque>

namespace undercroft {
namespace {

/// The columns that a subtree spans in each of its rows, counted from its root's.
struct ColumnRange {
    int left = 0;
    int right = 0;
};
using SubtreeProfile = std::deque<ColumnRange>;

/// How far to one side (1 for right) a branch must stand to clear what is there. One on the left is mirrored.
int clearance(const SubtreeProfile& placed, const SubtreeProfile& branch, int side) {
    int distance = 1;
    for (size_t row = 0; row < std::min(placed.size(), branch.size()); ++row)
        distance = std::max(distance, (side > 0 ? placed[row].right : -placed[row].left) - branch[row].left + 1);
    return distance;
}

void merge(SubtreeProfile& placed, const SubtreeProfile& branch, int offset, int side) {
    for (size_t row = 0; row < branch.size(); ++row) {
        const ColumnRange span = side > 0 ? ColumnRange{offset + branch[row].left, offset + branch[row].right}
                                          : ColumnRange{offset - branch[row].right, offset - branch[row].left};
        if (row == placed.size()) placed.push_back(span);
        placed[row] = {std::min(placed[row].left, span.left), std::max(placed[row].right, span.right)};
    }
}

/// Packs subtrees by their profiles, leaves first. Off the spine every branch grows outward, which leaves the inner
/// side of a detour free for the link that closes it.
class TreePacker {
public:
    TreePacker(const Graph& graph, const SpanningForest& forest)
        : graph_(graph), forest_(forest), nodes_(graph.nodes.size()) {
        for (const Graph::Link& link : graph.links) ++nodes_[link.from].spare_links;
        const std::vector<int> leaves_first(forest.order.rbegin(), forest.order.rend());
        for (const int node : leaves_first) choose_main_child(node);
        for (const int root : forest.roots) {
            for (int node = root; node >= 0; node = nodes_[node].main_child) nodes_[node].on_spine = true;
        }
        for (const int node : leaves_first) pack(node);
    }

    std::vector<int> columns() {
        std::vector<int> columns(nodes_.size());
        int free = 0;
        for (const int root : forest_.roots) {
            ColumnRange all;
            for (const ColumnRange row : *nodes_[root].profile)
                all = {std::min(all.left, row.left), std::max(all.right, row.right)};
            columns[root] = free - all.left;
            free = columns[root] + all.right + 1;
        }
        for (const int node : forest_.order) {
            for (const int child : forest_.children[node]) {
                columns[child] = columns[node] + nodes_[child].offset * nodes_[node].side;
                nodes_[child].side *= nodes_[node].side;
            }
        }
        return columns;
    }

private:
    struct PackedNode {
        /// The child that stands straight below it.
        int main_child = -1;
        int height = 0;
        /// Links out of it, or out of its line of main children, that are not in the forest.
        int spare_links = 0;
        bool on_spine = false;
        int offset = 0;
        int side = 1;
        std::unique_ptr<SubtreeProfile> profile;
    };

    void choose_main_child(int node) {
        PackedNode& packed = nodes_[node];
        const auto claim = [&](int child) {
            return std::pair(graph_.nodes[child].group == graph_.nodes[node].group, nodes_[child].height);
        };
        for (const int child : forest_.children[node]) {
            --packed.spare_links;
            packed.height = std::max(packed.height, nodes_[child].height + 1);
            // A link that waits for a detour must run straight down, whatever else branches here.
            const bool settled = packed.main_child >= 0 && forest_.rows[packed.main_child] > forest_.rows[node] + 1;
            if (packed.main_child < 0 || (!settled && claim(child) > claim(packed.main_child)))
                packed.main_child = child;
        }
        if (packed.main_child >= 0 && packed.spare_links == 0)
            packed.spare_links = nodes_[packed.main_child].spare_links;
    }

    /// From the row under the parent's, so that a long link has its column to itself.
    SubtreeProfile take_profile(int parent, int child) {
        SubtreeProfile profile = std::move(*nodes_[child].profile);
        nodes_[child].profile.reset();
        profile.insert(profile.begin(), forest_.rows[child] - forest_.rows[parent] - 1, ColumnRange{});
        return profile;
    }

    void pack(int node) {
        PackedNode& packed = nodes_[node];
        SubtreeProfile below = packed.main_child < 0 ? SubtreeProfile() : take_profile(node, packed.main_child);
        std::vector<int> branches = forest_.children[node];
        std::erase(branches, packed.main_child);
        std::ranges::stable_sort(
            branches, {}, [&](int child) { return std::pair(nodes_[child].spare_links == 0, nodes_[child].height); });
        for (const int child : branches) {
            const SubtreeProfile branch = take_profile(node, child);
            const int right = clearance(below, branch, 1);
            const int left = packed.on_spine ? clearance(below, branch, -1) : right + 1;
            const int side = left < right || (left == right && last_side_ > 0) ? -1 : 1;
            if (packed.on_spine) last_side_ = side;
            nodes_[child].side = side;
            nodes_[child].offset = side > 0 ? right : -left;
            merge(below, branch, nodes_[child].offset, side);
        }
        below.push_front({});
        packed.profile = std::make_unique<SubtreeProfile>(std::move(below));
    }

    const Graph& graph_;
    const SpanningForest& forest_;
    std::vector<PackedNode> nodes_;
    int last_side_ = -1;
};

}  // namespace

SpanningForest forest_of(const Graph& graph) {
    const size_t count = graph.nodes.size();
    std::vector<std::vector<int>> out(count);
    std::vector<int> awaited(count);
    for (const Graph::Link& link : graph.links) {
        out[link.from].push_back(link.to);
        ++awaited[link.to];
    }
    SpanningForest forest{.children = std::vector<std::vector<int>>(count), .rows = std::vector<int>(count)};
    std::vector<bool> ordered(count);
    std::vector<bool> has_parent(count);
    size_t next = 0;
    const auto release = [&](int first) {
        if (!has_parent[first]) forest.roots.push_back(first);
        ordered[first] = true;
        for (forest.order.push_back(first); next < forest.order.size(); ++next) {
            const int node = forest.order[next];
            for (const int to : out[node]) {
                if (ordered[to]) continue;
                if (!has_parent[to]) forest.children[node].push_back(to);
                has_parent[to] = true;
                forest.rows[to] = std::max(forest.rows[to], forest.rows[node] + 1);
                if (--awaited[to] > 0) continue;
                ordered[to] = true;
                forest.order.push_back(to);
            }
        }
    };
    for (const bool in_a_circle : {false, true}) {
        for (int node = 0; node < std::ssize(graph.nodes); ++node) {
            if (!ordered[node] && (in_a_circle || node == 0 || awaited[node] == 0)) release(node);
        }
    }
    return forest;
}

std::vector<int> columns_of(const Graph& graph, const SpanningForest& forest) {
    return TreePacker(graph, forest).columns();
}

}  // namespace undercroft
