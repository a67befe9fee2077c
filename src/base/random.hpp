#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace undercroft {

/// SplitMix64's finaliser.
constexpr uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// FNV-1a, which unlike std::hash is the same everywhere.
constexpr uint64_t hash_of(std::string_view text) {
    uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text) hash = (hash ^ static_cast<uint8_t>(c)) * 0x100000001b3;
    return hash;
}

/// A stream of random numbers. The standard distributions differ between libraries, so the ranges are ours too.
/// Draw once in an expression: compilers evaluate arguments in different orders.
class Random {
public:
    /// Each stage names its own stream, so that a change in one never disturbs another.
    constexpr Random(uint64_t seed, std::string_view stage) : state_(scramble(seed + gamma) ^ hash_of(stage)) {}

    /// An independent stream for one item or place, whatever order those are visited in.
    constexpr Random fork(int a, int b = 0) const {
        Random child = *this;
        child.state_ =
            scramble(state_ ^ scramble((uint64_t{static_cast<uint32_t>(a)} << 32 | static_cast<uint32_t>(b)) + gamma));
        return child;
    }

    constexpr uint64_t bits() { return scramble(state_ += gamma); }
    /// 0 to count - 1.
    constexpr int below(int count) { return static_cast<int>(((bits() >> 32) * static_cast<uint64_t>(count)) >> 32); }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }
    /// For decoration only: layouts stay in integers.
    constexpr double real(double low, double high) {
        return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
    }

    /// An index drawn in proportion to the weights, whose sum must be above 0.
    constexpr int weighted(std::span<const int> weights) {
        int total = 0;
        for (const int weight : weights) total += weight;
        int index = 0;
        for (int left = below(total); left >= weights[index]; ++index) left -= weights[index];
        return index;
    }

    template <class List>
    constexpr const auto& pick(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

    template <class List>
    constexpr void shuffle(List& list) {
        for (int i = static_cast<int>(list.size()) - 1; i > 0; --i) std::swap(list[i], list[below(i + 1)]);
    }

    /// 0 to count - 1, in a random order.
    std::vector<int> shuffled_indices(size_t count) {
        std::vector<int> indices(count);
        std::iota(indices.begin(), indices.end(), 0);
        shuffle(indices);
        return indices;
    }

private:
    static constexpr uint64_t gamma = 0x9e3779b97f4a7c15;
    uint64_t state_;
};

}  // namespace undercroft
