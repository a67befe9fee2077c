#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Four numbers at a time. For loops over pixels, which g++ 12 does not vectorise by itself.

namespace undercroft {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = int32_t __attribute__((vector_size(16)));
using Uint4 = uint32_t __attribute__((vector_size(16)));
using Short8 = int16_t __attribute__((vector_size(16)));
using Ushort8 = uint16_t __attribute__((vector_size(16)));

inline constexpr int lanes = 4;

inline Float4 splat(float value) {
    return Float4{value, value, value, value};
}
inline Float4 floats_of(Int4 values) {
    return __builtin_convertvector(values, Float4);
}
inline Int4 truncated(Float4 values) {
    return __builtin_convertvector(values, Int4);
}
inline Float4 counting_from(int first) {
    return floats_of(Int4{0, 1, 2, 3} + first);
}

/// What the compiler's vectors have no operator for, on any processor. x86 gets the very same bits from SSE2.
namespace portable {

inline Float4 min4(Float4 a, Float4 b) {
    return a < b ? a : b;
}
inline Float4 max4(Float4 a, Float4 b) {
    return a > b ? a : b;
}
inline Float4 sqrt4(Float4 values) {
    return Float4{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
}
inline bool all_true(Int4 truths) {
    return (truths[0] & truths[1] & truths[2] & truths[3]) != 0;
}
/// The upper 16 bits of each product.
inline Short8 high_product(Short8 a, Short8 b) {
    Short8 high{};
    for (int i = 0; i < 2 * lanes; ++i) high[i] = static_cast<int16_t>(a[i] * b[i] >> 16);
    return high;
}
/// Four pixels from the channels of two and two, each kept from 0 to 255.
inline Uint4 packed_pixels(Short8 first, Short8 second) {
    Uint4 pixels{};
    for (int i = 0; i < 2 * lanes; ++i) {
        pixels[i / 4] |= static_cast<uint32_t>(std::clamp<int>(first[i], 0, 255)) << i % 4 * 8;
        pixels[i / 4 + 2] |= static_cast<uint32_t>(std::clamp<int>(second[i], 0, 255)) << i % 4 * 8;
    }
    return pixels;
}

}  // namespace portable

#ifdef __SSE2__
inline Float4 min4(Float4 a, Float4 b) {
    return _mm_min_ps(a, b);
}
inline Float4 max4(Float4 a, Float4 b) {
    return _mm_max_ps(a, b);
}
inline Float4 sqrt4(Float4 values) {
    return _mm_sqrt_ps(values);
}
inline bool all_true(Int4 truths) {
    return _mm_movemask_ps(reinterpret_cast<Float4>(truths)) == 15;
}
inline Short8 high_product(Short8 a, Short8 b) {
    return reinterpret_cast<Short8>(_mm_mulhi_epi16(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)));
}
inline Uint4 packed_pixels(Short8 first, Short8 second) {
    return reinterpret_cast<Uint4>(
        _mm_packus_epi16(reinterpret_cast<__m128i>(first), reinterpret_cast<__m128i>(second)));
}
#else
using portable::all_true, portable::high_product, portable::max4, portable::min4, portable::packed_pixels,
    portable::sqrt4;
#endif

/// The channels of the first two pixels and of the last two, blue first.
inline std::array<Short8, 2> unpacked_pixels(Uint4 pixels) {
    using Byte16 = uint8_t __attribute__((vector_size(16)));
    const auto bytes = reinterpret_cast<Byte16>(pixels);
    return {reinterpret_cast<Short8>(
                __builtin_shufflevector(bytes, Byte16{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)),
            reinterpret_cast<Short8>(__builtin_shufflevector(bytes, Byte16{}, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                                             29, 14, 30, 15, 31))};
}

inline Float4 clamped(Float4 values, float low = 0, float high = 1) {
    return min4(max4(values, splat(low)), splat(high));
}

/// 0 up to `from`, 1 from `to` on, and no corner between.
inline Float4 eased(Float4 values, float from, float to) {
    const Float4 share = clamped((values - from) * (1 / (to - from)));
    return share * share * (3 - 2 * share);
}
inline float eased(float value, float from, float to) {
    return eased(splat(value), from, to)[0];
}

/// The colours of four pixels. The channels may stray beyond 0 to 255.
struct Colour4 {
    Float4 red, green, blue;

    Colour4 toned(Float4 tone) const { return {red * tone, green * tone, blue * tone}; }
    Colour4 towards(const Colour4& other, Float4 share) const {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share};
    }
    Uint4 pixels() const {
        const auto bytes = [](Float4 channel) { return reinterpret_cast<Uint4>(truncated(clamped(channel, 0, 255))); };
        return 0xff000000U | bytes(red) << 16 | bytes(green) << 8 | bytes(blue);
    }
};

/// `share` of `over` runs from 0 to 1. Both are premultiplied.
inline Uint4 blended(Uint4 under, Uint4 over, Float4 share) {
    const Int4 steps = truncated(share * 256.4F);
    const auto taken = reinterpret_cast<Ushort8>(steps | steps << 16);
    const auto mix = [&](Ushort8 a, Ushort8 b) { return a * (256 - taken) + b * taken; };
    const auto below = reinterpret_cast<Ushort8>(under);
    const auto above = reinterpret_cast<Ushort8>(over);
    return reinterpret_cast<Uint4>(mix(below & 255, above & 255) >> 8 | (mix(below >> 8, above >> 8) & 0xff00));
}

/// Replaces the next four pixels, or as many as are `left`, by what `change` makes of them.
template <class Change>
void repaint(uint32_t* pixels, int left, Change change) {
    Uint4 four{};
    if (left >= lanes) {
        std::memcpy(&four, pixels, sizeof four);
    } else {
        four = Uint4{pixels[0], pixels[left / 2], pixels[left - 1], 0};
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
