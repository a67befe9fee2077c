#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

namespace undercroft {

template <class Entry>
struct MinQueue : std::priority_queue<Entry, std::vector<Entry>, std::greater<>> {
    /// It keeps its memory.
    void clear() { this->c.clear(); }
};

/// A* over states numbered from 0, which may be made up as the search goes. With estimates of 0 it is Dijkstra's
/// algorithm. Costs must not be negative. Of two equally promising states, the lower number goes first.
class AStarSearch {
public:
    /// Ready for another search.
    void clear() {
        states_.clear();
        open_.clear();
    }

    /// Offers a path to a state, and keeps it if it is the cheapest yet. `estimate` is of the cost from there to a
    /// goal. `parent` is only remembered, so a start may use it for anything.
    void offer(int state, int cost, int estimate, int parent) {
        if (state >= std::ssize(states_)) states_.resize((state | 63) + 1);
        if (cost >= states_[state].cost) return;
        states_[state] = {cost, cost + estimate, parent};
        push(cost + estimate, state, false);
    }

    /// Offers to end the search at a state, for this total cost.
    void offer_finish(int state, int cost) { push(cost, state, true); }

    /// Calls `expand(state, cost)`, which makes further offers, until a finish is the cheapest thing on offer, and
    /// returns that state. Each offer looked at takes one from `steps_left`, and at 0 the search gives up.
    template <class Expand>
    std::optional<int> run(int64_t& steps_left, const Expand& expand) {
        while (!open_.empty() && steps_left > 0) {
            --steps_left;
            const uint64_t entry = open_.top();
            open_.pop();
            const auto state = static_cast<int>(static_cast<uint32_t>(entry) >> 1);
            if ((entry & 1) != 0) return state;
            if (static_cast<int>(entry >> 32) == states_[state].priority) expand(state, int{states_[state].cost});
        }
        return std::nullopt;
    }

    int parent(int state) const { return states_[state].parent; }

private:
    struct BestPath {
        int cost = INT_MAX;
        int priority = 0;
        int parent = 0;
    };

    /// One word to an entry, so that the heap compares them in one instruction.
    void push(int priority, int state, bool finishes) {
        open_.push(static_cast<uint64_t>(priority) << 32 | static_cast<uint64_t>(state) << 1 | uint64_t{finishes});
    }

    std::vector<BestPath> states_;
    MinQueue<uint64_t> open_;
};

}  // namespace undercroft
