#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

// Four numbers at a time. For loops over pixels, which g++ 12 does not vectorise by itself.

namespace undercroft {

using Floats = float __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(16)));
using Words = uint32_t __attribute__((vector_size(16)));

inline constexpr int lanes = 4;

inline Floats every(float value) {
    return Floats{value, value, value, value};
}
inline Floats floats_of(Ints values) {
    return __builtin_convertvector(values, Floats);
}
inline Ints truncated(Floats values) {
    return __builtin_convertvector(values, Ints);
}
inline Floats counting_from(int first) {
    return floats_of(Ints{0, 1, 2, 3} + first);
}

#ifdef __SSE__
inline Floats least(Floats a, Floats b) {
    return _mm_min_ps(a, b);
}
inline Floats most(Floats a, Floats b) {
    return _mm_max_ps(a, b);
}
inline Floats root(Floats values) {
    return _mm_sqrt_ps(values);
}
inline bool all_true(Ints truths) {
    return _mm_movemask_ps(reinterpret_cast<Floats>(truths)) == 15;
}
#else
inline Floats least(Floats a, Floats b) {
    return a < b ? a : b;
}
inline Floats most(Floats a, Floats b) {
    return a > b ? a : b;
}
inline Floats root(Floats values) {
    return Floats{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
}
inline bool all_true(Ints truths) {
    return (truths[0] & truths[1] & truths[2] & truths[3]) != 0;
}
#endif

inline Floats clamped(Floats values, float low = 0, float high = 1) {
    return least(most(values, every(low)), every(high));
}

/// 0 up to `from`, 1 from `to` on, and no corner between.
inline Floats eased(Floats values, float from, float to) {
    const Floats share = clamped((values - from) * (1 / (to - from)));
    return share * share * (3 - 2 * share);
}
inline float eased(float value, float from, float to) {
    return eased(every(value), from, to)[0];
}

/// The colours of four pixels. The channels may stray beyond 0 to 255.
struct Paint {
    Floats red, green, blue;

    Paint toned(Floats tone) const { return {red * tone, green * tone, blue * tone}; }
    Paint towards(const Paint& other, Floats share) const {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share};
    }
    Words pixels() const {
        const auto bytes = [](Floats channel) { return reinterpret_cast<Words>(truncated(clamped(channel, 0, 255))); };
        return 0xff000000U | bytes(red) << 16 | bytes(green) << 8 | bytes(blue);
    }
};

/// `share` of `over` runs from 0 to 1. Both are premultiplied.
inline Words blended(Words under, Words over, Floats share) {
    using Halves = uint16_t __attribute__((vector_size(16)));
    const Ints steps = truncated(share * 256.4F);
    const auto taken = reinterpret_cast<Halves>(steps | steps << 16);
    const auto mix = [&](Halves a, Halves b) { return a * (256 - taken) + b * taken; };
    const auto below = reinterpret_cast<Halves>(under);
    const auto above = reinterpret_cast<Halves>(over);
    return reinterpret_cast<Words>(mix(below & 255, above & 255) >> 8 | (mix(below >> 8, above >> 8) & 0xff00));
}

/// Replaces the next four pixels, or as many as are `left`, by what `change` makes of them.
template <class Change>
void repaint(uint32_t* pixels, int left, Change change) {
    Words four{};
    if (left >= lanes) {
        std::memcpy(&four, pixels, sizeof four);
    } else {
        four = Words{pixels[0], pixels[left / 2], pixels[left - 1], 0};
    }
    four = change(four);
    if (left >= lanes) {
        std::memcpy(pixels, &four, sizeof four);
    } else {
        pixels[0] = four[0];
        if (left > 1) pixels[1] = four[1];
        if (left > 2) pixels[2] = four[2];
    }
}

}  // namespace undercroft
