#include "generate/techniques/graph/levels/crossings.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::graph {
namespace {

/// In edges handed to the planarity test. Doors that are left untested after that go under the level.
constexpr int64_t most_testing_work = 250'000;
/// No graph with fewer junctions than K5 has can need a crossing.
constexpr int fewest_junctions_to_cross = 5;

/// The doors on levels, without the trees, and with each run between two junctions as one edge.
struct Skeleton {
    int junction_count = 0;
    EdgeList edges;
    /// For each edge, the door that is to go under the level if it must, from each of the runs that it stands for.
    std::vector<std::vector<int>> doors;
};

/// Each room's doors, once the trees are taken off.
std::vector<int> degrees_in_loops(const GraphQuest& quest, std::vector<bool>& is_left) {
    std::vector<int> degrees(quest.graph.rooms.size());
    std::vector<NodeId> leaves;
    for (NodeId node = 0; node < quest.node_count(); ++node) {
        degrees[node] =
            static_cast<int>(std::ranges::count_if(quest.doors_at[node], [&](int door) { return is_left[door]; }));
        if (degrees[node] == 1) leaves.push_back(node);
    }
    for (size_t next = 0; next < leaves.size(); ++next) {
        const NodeId leaf = leaves[next];
        for (const int door : quest.doors_at[leaf]) {
            if (!is_left[door]) continue;
            is_left[door] = false;
            if (--degrees[quest.beyond(door, leaf)] == 1) leaves.push_back(quest.beyond(door, leaf));
        }
    }
    return degrees;
}

Skeleton skeleton_of(const GraphQuest& quest, std::vector<bool> is_left) {
    const std::vector<int> degrees = degrees_in_loops(quest, is_left);
    Skeleton skeleton;
    std::vector<int> junction(degrees.size());
    for (size_t node = 0; node < degrees.size(); ++node)
        junction[node] = degrees[node] > 2 ? skeleton.junction_count++ : -1;
    // One cannot see through a grate that lies under the level.
    const auto fitness = [&](int door) { return std::pair(quest.graph.doors[door].kind != OpeningKind::grate, door); };
    std::map<std::pair<int, int>, std::vector<int>> runs;
    for (NodeId first = 0; first < quest.node_count(); ++first) {
        for (int door : quest.doors_at[first]) {
            if (junction[first] < 0 || !is_left[door]) continue;
            int fittest = door;
            NodeId node = quest.beyond(door, first);
            for (is_left[door] = false; junction[node] < 0; is_left[door] = false) {
                door = *std::ranges::find_if(quest.doors_at[node], [&](int other) { return is_left[other]; });
                fittest = std::ranges::max(fittest, door, {}, fitness);
                node = quest.beyond(door, node);
            }
            if (node != first) runs[std::minmax(junction[first], junction[node])].push_back(fittest);
        }
    }
    std::vector<std::pair<std::pair<int, int>, std::vector<int>>> ordered(runs.begin(), runs.end());
    std::ranges::sort(ordered, {},
                      [&](const auto& run) { return std::pair(run.second.size() == 1, fitness(run.second.front())); });
    for (auto& [ends, doors] : ordered) {
        skeleton.edges.push_back(ends);
        skeleton.doors.push_back(std::move(doors));
    }
    return skeleton;
}

[[noreturn]] void refuse_crossings() {
    throw UsageError(
        "The graph is too dense: more than {} of its doors would have to pass under other doors. Remove some, or "
        "spread the rooms over more levels.",
        most_crossings);
}

/// Keeps each edge that the earlier ones leave room for. Whole stretches are tried at once, since most fit.
class PlanarSubgraph {
public:
    explicit PlanarSubgraph(const Skeleton& skeleton) : skeleton_(skeleton) {}

    std::vector<int> doors_left_out() && {
        // A tree is planar, and keeps each level in one piece.
        DisjointSets pieces(skeleton_.junction_count);
        std::vector<int> others;
        for (int edge = 0; edge < std::ssize(skeleton_.edges); ++edge) {
            const auto [a, b] = skeleton_.edges[edge];
            if (pieces.join(a, b)) {
                kept_.emplace_back(a, b);
            } else {
                others.push_back(edge);
            }
        }
        add(others);
        return std::move(left_out_);
    }

private:
    void add(std::span<const int> edges) {
        const size_t before = kept_.size();
        for (const int edge : edges) kept_.push_back(skeleton_.edges[edge]);
        const bool may_test = work_ < most_testing_work;
        work_ += std::ssize(kept_);
        if (may_test && is_planar(skeleton_.junction_count, kept_)) return;
        kept_.resize(before);
        if (may_test && edges.size() > 1) {
            add(edges.first(edges.size() / 2));
            return add(edges.subspan(edges.size() / 2));
        }
        for (const int edge : edges)
            left_out_.insert(left_out_.end(), skeleton_.doors[edge].begin(), skeleton_.doors[edge].end());
        if (left_out_.size() > most_crossings) refuse_crossings();
    }

    const Skeleton& skeleton_;
    EdgeList kept_;
    std::vector<int> left_out_;
    int64_t work_ = 0;
};

}  // namespace

std::vector<DoorRoute> routes_of_doors(const GraphQuest& quest) {
    std::vector<DoorRoute> routes;
    std::vector<bool> is_on_level;
    int landings = 0;
    for (const auto& [a, b] : quest.ends) {
        landings += std::max(0, std::abs(quest.level_of(a) - quest.level_of(b)) - 1);
        if (landings > most_landings)
            throw UsageError(
                "The graph's stairs pass by levels more than {} times. Put the rooms that they join on nearer levels.",
                with_commas(most_landings));
        is_on_level.push_back(quest.level_of(a) == quest.level_of(b));
        routes.push_back(is_on_level.back() ? DoorRoute::on_level : DoorRoute::between_levels);
    }
    const Skeleton skeleton = skeleton_of(quest, std::move(is_on_level));
    if (skeleton.junction_count < fewest_junctions_to_cross) return routes;
    if (std::ssize(skeleton.edges) > 3 * skeleton.junction_count + most_crossings) refuse_crossings();
    for (const int door : PlanarSubgraph(skeleton).doors_left_out()) routes[door] = DoorRoute::under_level;
    return routes;
}

}  // namespace undercroft::graph
