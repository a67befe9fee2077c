#include "render/styles/battlemat/light_grid.hpp"

#include <cstdint>
#include <cstring>

namespace undercroft::battlemat {
namespace {

/// A tint of 1. Twice the difference between two tints must fit in 16 bits.
constexpr float tint_unit = 2048;
constexpr float brightest_tint = 7.99F;

int16_t fixed_share(float share) {
    return static_cast<int16_t>(share * INT16_MAX);
}

Short8 tint_between(Short8 from, Short8 to, Short8 share) {
    return from + high_product((to - from) * 2, share);
}

/// The channels of two pixels. `added` is 128 times those of the second colour.
Short8 tinted(Short8 channels, Short8 tint, Short8 added) {
    const Short8 share_added = __builtin_shufflevector(tint, tint, 3, 3, 3, 3, 7, 7, 7, 7);
    return (high_product(channels << 7, tint) + high_product(added, share_added)) >> 2;
}

}  // namespace

void LightGrid::spread_row(int row, int steps) {
    using Long2 = uint64_t __attribute__((vector_size(16)));
    std::array<uint64_t, most_steps + 1> nodes;
    for (int i = 0; i <= steps; ++i) {
        const auto fixed = reinterpret_cast<Short8>(
            truncated(clamped(tints[row * (steps + 1) + i], 0, brightest_tint) * tint_unit + 0.5F));
        nodes[i] = reinterpret_cast<Long2>(__builtin_shufflevector(fixed, fixed, 4, 2, 0, 6, 4, 2, 0, 6))[0];
    }
    for (ColumnPair& pair : columns_) {
        const auto [first, second] = pair.nodes;
        pair.upper = pair.lower;
        pair.lower = tint_between(reinterpret_cast<Short8>(Long2{nodes[first], nodes[second]}),
                                  reinterpret_cast<Short8>(Long2{nodes[first + 1], nodes[second + 1]}), pair.share);
    }
}

void LightGrid::apply(const PixelWindow& window, Vec corner, Vec size, int steps, Colour added) {
    const Rect clip = window.clip;
    if (clip.empty()) return;
    const Vec per_pixel{1 / (window.scale * size.x), 1 / (window.scale * size.y)};
    const Vec start = window.centre - corner * window.scale;
    columns_.resize(static_cast<size_t>((clip.w + lanes - 1) / lanes) * 2);
    int x = clip.x;
    for (ColumnPair& pair : columns_) {
        const LatticePosition left = lattice_position((x + start.x) * per_pixel.x, steps);
        const LatticePosition right = lattice_position((x + 1 + start.x) * per_pixel.x, steps);
        const int16_t a = fixed_share(left.share);
        const int16_t b = fixed_share(right.share);
        pair.nodes = {left.index, right.index};
        pair.share = Short8{a, a, a, a, b, b, b, b};
        x += 2;
    }
    const Short8 extra = unpacked_pixels(Uint4{} + added.hex())[0] << 7;
    int spread = -1;
    for (int y = clip.y; y < clip.bottom(); ++y) {
        const LatticePosition down = lattice_position((y + start.y) * per_pixel.y, steps);
        for (int row = std::max(spread + 1, down.index); row <= down.index + 1; ++row) spread_row(row, steps);
        spread = down.index + 1;
        const Short8 share = Short8{} + fixed_share(down.share);
        uint32_t* pixels = window.at(clip.x, y);
        const ColumnPair* pairs = columns_.data();
        for (int i = 0; i < clip.w; i += lanes, pairs += 2) {
            repaint(pixels + i, clip.w - i, [&](Uint4 under) {
                const auto [first, second] = unpacked_pixels(under);
                return 0xff000000U |
                       packed_pixels(tinted(first, tint_between(pairs[0].upper, pairs[0].lower, share), extra),
                                     tinted(second, tint_between(pairs[1].upper, pairs[1].lower, share), extra));
            });
        }
    }
}

}  // namespace undercroft::battlemat
