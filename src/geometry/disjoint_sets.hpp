#pragma once

#include <numeric>
#include <vector>

namespace undercroft {

/// Which of the items 0, 1, 2… have been joined into one piece.
class DisjointSets {
public:
    explicit DisjointSets(size_t count = 0) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

    int find(int item) {
        while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
        return item;
    }

    /// False if they were one piece already. The lowest item names a piece.
    bool join(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        parent_[std::max(a, b)] = std::min(a, b);
        return true;
    }

private:
    std::vector<int> parent_;
};

}  // namespace undercroft
