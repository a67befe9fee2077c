#pragma once

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

namespace undercroft {

/// Searches a graph whose nodes are numbered from 0. The caller supplies the edges as it goes:
///
///     search.add_source(start);
///     while (const auto node = search.next()) {
///         for (const int other : neighbours[*node]) search.reach(other);
///     }
///
/// `Via` is whatever the caller wants to remember about the edge by which each node was first reached.
template <class Via = std::monostate>
class BreadthFirstSearch {
public:
    static constexpr int none = -1;

    explicit BreadthFirstSearch(size_t node_count) : nodes_(node_count) { queue_.reserve(node_count); }

    /// Forgets the last search, in time proportional to what it reached.
    void restart(int source) {
        for (const int node : queue_) nodes_[node] = {};
        for (const int node : reached_free_) nodes_[node] = {};
        queue_.clear();
        reached_free_.clear();
        waiting_free_.clear();
        next_ = 0;
        add_source(source);
    }

    /// Like the `reach` functions, it returns false and does nothing if the node has been reached already.
    bool add_source(int node) { return enter(node, {0, none, {}}, queue_); }
    /// One step on from the node that `next` last gave.
    bool reach(int node, Via via = {}) { return reach_from(current_, node, via); }
    bool reach_from(int from, int node, Via via = {}) {
        return enter(node, {nodes_[from].distance + 1, from, via}, queue_);
    }

    /// For a node that costs nothing to enter. It goes ahead of all that wait, which makes this a 0-1 search.
    bool reach_free_from(int from, int node, Via via = {}) {
        if (!enter(node, {nodes_[from].distance, from, via}, reached_free_)) return false;
        waiting_free_.push_back(node);
        return true;
    }

    /// The next node whose edges are to be followed. After the last, a new source carries the search on.
    std::optional<int> next() {
        if (waiting_free_.empty())
            return next_ < queue_.size() ? std::optional(current_ = queue_[next_++]) : std::nullopt;
        current_ = waiting_free_.back();
        waiting_free_.pop_back();
        return current_;
    }

    bool has_reached(int node) const { return nodes_[node].distance != none; }
    /// `none` if it has not been reached.
    int distance(int node) const { return nodes_[node].distance; }
    /// `none` for a source.
    int parent(int node) const { return nodes_[node].parent; }
    const Via& via(int node) const { return nodes_[node].via; }
    /// The nodes in the order they were reached, without the free ones.
    const std::vector<int>& order() const { return queue_; }

    std::vector<int> distances() const {
        std::vector<int> all(nodes_.size());
        std::ranges::transform(nodes_, all.begin(), &NodeVisit::distance);
        return all;
    }

    /// The edges from a source to a node. There are none if it has not been reached.
    std::vector<Via> path_to(int node) const {
        std::vector<Via> path;
        path.reserve(std::max(0, distance(node)));
        for (; parent(node) != none; node = parent(node)) path.push_back(via(node));
        std::ranges::reverse(path);
        return path;
    }

private:
    struct NodeVisit {
        int distance = none;
        int parent = none;
        [[no_unique_address]] Via via{};
    };

    bool enter(int node, const NodeVisit& visit, std::vector<int>& list) {
        if (has_reached(node)) return false;
        nodes_[node] = visit;
        list.push_back(node);
        return true;
    }

    std::vector<NodeVisit> nodes_;
    std::vector<int> queue_;
    size_t next_ = 0;
    int current_ = none;
    std::vector<int> reached_free_;
    std::vector<int> waiting_free_;
};

/// A finished search from some nodes, where `neighbours_of(node)` gives a range of nodes.
template <class Neighbours>
BreadthFirstSearch<> search_from(const std::vector<int>& sources, size_t node_count, const Neighbours& neighbours_of) {
    BreadthFirstSearch<> search(node_count);
    for (const int source : sources) search.add_source(source);
    while (const auto node = search.next()) {
        for (const int other : neighbours_of(*node)) search.reach(other);
    }
    return search;
}

}  // namespace undercroft
