#pragma once

#include <algorithm>
#include <array>

#include <vector>
#include "render/styles/battlemat/relief.hpp"

namespace undercroft::battlemat {

/// What red, green and blue are multiplied by, and then how much of a second colour is added.
using Tint = Float4;

/// A flame's light at this share of its range.
inline Float4 flame_strength(Float4 share) {
    const Float4 squared = share * share;
    return (1 - squared) * (1 - squared) / (1 + 4.5F * squared);
}
inline float flame_strength(double share) {
    return flame_strength(splat(static_cast<float>(share)))[0];
}

/// The stronger the torches, the darker and bluer is what they do not reach. Many flames add up to little more than
/// one.
inline Tint torchlit(const std::array<float, 3>& flames, float torchlight) {
    const float gain = torchlight * 2.5F / (1 + 0.95F * std::max({flames[0], flames[1], flames[2]}));
    return Tint{1 - 0.56F * torchlight + gain * flames[0], 1 - 0.52F * torchlight + gain * flames[1],
                1 - 0.38F * torchlight + gain * flames[2] * 0.75F, 0};
}

/// A node, and how far on towards the next.
struct LatticePosition {
    int index;
    float share;
};

inline LatticePosition lattice_position(double share, int steps) {
    const double scaled = std::clamp(share, 0.0, 1.0) * steps;
    const int index = std::min(static_cast<int>(scaled), steps - 1);
    return {index, static_cast<float>(scaled - index)};
}

/// Lights the pixels of a box from a lattice of tints that spans it.
class LightGrid {
public:
    static constexpr int most_steps = 12;

    /// Row by row, `steps` + 1 to a row.
    std::array<Tint, static_cast<size_t>(most_steps + 1) * (most_steps + 1)> tints{};

    void apply(const PixelWindow& window, Vec corner, Vec size, int steps, Colour added);

private:
    /// Two neighbouring columns of pixels. A tint here is in fixed point, with its channels in a pixel's order.
    struct ColumnPair {
        std::array<int, 2> nodes;
        Short8 share;
        /// On the rows of the lattice above and below the pixels in hand.
        Short8 upper, lower;
    };

    /// Moves each `lower` to `upper`, and blends a row of the lattice out to new ones.
    void spread_row(int row, int steps);

    std::vector<ColumnPair> columns_;
};

}  // namespace undercroft::battlemat
