#include "charts/graph/tidy_tree.hpp"

#include <deque>

namespace undercroft {
namespace {

/// The columns that a subtree spans in each of its rows, counted from its root's.
struct Span {
    int left = 0;
    int right = 0;
};
using Silhouette = std::deque<Span>;

/// How far to one side (1 for right) a branch must stand to clear what is there. One on the left is mirrored.
int clearance(const Silhouette& placed, const Silhouette& branch, int side) {
    int distance = 1;
    for (size_t row = 0; row < std::min(placed.size(), branch.size()); ++row)
        distance = std::max(distance, (side > 0 ? placed[row].right : -placed[row].left) - branch[row].left + 1);
    return distance;
}

void merge(Silhouette& placed, const Silhouette& branch, int offset, int side) {
    for (size_t row = 0; row < branch.size(); ++row) {
        const Span span = side > 0 ? Span{offset + branch[row].left, offset + branch[row].right}
                                   : Span{offset - branch[row].right, offset - branch[row].left};
        if (row == placed.size()) placed.push_back(span);
        placed[row] = {std::min(placed[row].left, span.left), std::max(placed[row].right, span.right)};
    }
}

/// Packs subtrees by their silhouettes, leaves first. Off the spine every branch grows outward, which leaves the inner
/// side of a detour free for the link that closes it.
class Packing {
public:
    Packing(const Graph& graph, const Forest& forest) : graph_(graph), forest_(forest), nodes_(graph.nodes.size()) {
        for (const Graph::Link& link : graph.links) ++nodes_[link.from].spare_links;
        const std::vector<int> leaves_first(forest.order.rbegin(), forest.order.rend());
        for (const int node : leaves_first) choose_heir(node);
        for (const int root : forest.roots) {
            for (int node = root; node >= 0; node = nodes_[node].heir) nodes_[node].on_spine = true;
        }
        for (const int node : leaves_first) pack(node);
    }

    std::vector<int> columns() {
        std::vector<int> columns(nodes_.size());
        int free = 0;
        for (const int root : forest_.roots) {
            Span all;
            for (const Span row : *nodes_[root].silhouette)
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
    struct Packed {
        /// The child that stands straight below it.
        int heir = -1;
        int height = 0;
        /// Links out of it, or out of its line of heirs, that are not in the forest.
        int spare_links = 0;
        bool on_spine = false;
        int offset = 0;
        int side = 1;
        std::unique_ptr<Silhouette> silhouette;
    };

    void choose_heir(int node) {
        Packed& packed = nodes_[node];
        const auto claim = [&](int child) {
            return std::pair(graph_.nodes[child].group == graph_.nodes[node].group, nodes_[child].height);
        };
        for (const int child : forest_.children[node]) {
            --packed.spare_links;
            packed.height = std::max(packed.height, nodes_[child].height + 1);
            // A link that waits for a detour must run straight down, whatever else branches here.
            const bool settled = packed.heir >= 0 && forest_.rows[packed.heir] > forest_.rows[node] + 1;
            if (packed.heir < 0 || (!settled && claim(child) > claim(packed.heir))) packed.heir = child;
        }
        if (packed.heir >= 0 && packed.spare_links == 0) packed.spare_links = nodes_[packed.heir].spare_links;
    }

    /// From the row under the parent's, so that a long link has its column to itself.
    Silhouette take_silhouette(int parent, int child) {
        Silhouette silhouette = std::move(*nodes_[child].silhouette);
        nodes_[child].silhouette.reset();
        silhouette.insert(silhouette.begin(), forest_.rows[child] - forest_.rows[parent] - 1, Span{});
        return silhouette;
    }

    void pack(int node) {
        Packed& packed = nodes_[node];
        Silhouette below = packed.heir < 0 ? Silhouette() : take_silhouette(node, packed.heir);
        std::vector<int> branches = forest_.children[node];
        std::erase(branches, packed.heir);
        std::ranges::stable_sort(
            branches, {}, [&](int child) { return std::pair(nodes_[child].spare_links == 0, nodes_[child].height); });
        for (const int child : branches) {
            const Silhouette branch = take_silhouette(node, child);
            const int right = clearance(below, branch, 1);
            const int left = packed.on_spine ? clearance(below, branch, -1) : right + 1;
            const int side = left < right || (left == right && last_side_ > 0) ? -1 : 1;
            if (packed.on_spine) last_side_ = side;
            nodes_[child].side = side;
            nodes_[child].offset = side > 0 ? right : -left;
            merge(below, branch, nodes_[child].offset, side);
        }
        below.push_front({});
        packed.silhouette = std::make_unique<Silhouette>(std::move(below));
    }

    const Graph& graph_;
    const Forest& forest_;
    std::vector<Packed> nodes_;
    int last_side_ = -1;
};

}  // namespace

Forest forest_of(const Graph& graph) {
    const size_t count = graph.nodes.size();
    std::vector<std::vector<int>> out(count);
    std::vector<int> awaited(count);
    for (const Graph::Link& link : graph.links) {
        out[link.from].push_back(link.to);
        ++awaited[link.to];
    }
    Forest forest{.children = std::vector<std::vector<int>>(count), .rows = std::vector<int>(count)};
    std::vector<bool> ordered(count);
    std::vector<bool> adopted(count);
    size_t next = 0;
    const auto release = [&](int first) {
        if (!adopted[first]) forest.roots.push_back(first);
        ordered[first] = true;
        for (forest.order.push_back(first); next < forest.order.size(); ++next) {
            const int node = forest.order[next];
            for (const int to : out[node]) {
                if (ordered[to]) continue;
                if (!adopted[to]) forest.children[node].push_back(to);
                adopted[to] = true;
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

std::vector<int> columns_of(const Graph& graph, const Forest& forest) {
    return Packing(graph, forest).columns();
}

}  // namespace undercroft
