#pragma once

#include "render/marks/drawing.hpp"
#include "render/paint/simd.hpp"

namespace undercroft::battlemat {

/// Fractal noise laid over pixels, with a mean of 0 and a deviation near 1. Detail finer than a pixel is left out, so
/// that a small picture does not sparkle. It steps in integers, so no pixel depends on where a row began.
class Noise {
public:
    enum class Pattern : uint8_t {
        /// Rolling, like cloud.
        swell,
        /// Blotched and pitted, like stone lit from the north-west.
        relief,
        /// A net of 16 meshes each way, from 0 on its lines to about 1 midway between them.
        net
    };

    /// It repeats after `period` cells, along and across `along`. Pixel (0,0) lies at `origin`, and `cut` moves it.
    Noise(Pattern kind, Vec period, double scale, uint64_t cut, Vec origin = {}, Vec along = {1, 0});

    /// Four pixels, eastward from this one.
    Float4 at(int x, int y) const {
        const Uint4 u = u_.at(x, y);
        const Uint4 v = v_.at(x, y);
        const Uint4 row = v >> (32 - bits_);
        const Uint4 index = (row << bits_) + row + (u >> (32 - bits_));
        const auto share = [&](Uint4 phase) {
            return floats_of(reinterpret_cast<Int4>(phase << bits_ >> 8)) * 0x1p-24F;
        };
        const auto between = [&, across = share(u)](const int16_t* values) {
            const Int4 pairs{pair_at(values + index[0]), pair_at(values + index[1]), pair_at(values + index[2]),
                             pair_at(values + index[3])};
            const Float4 first = floats_of(reinterpret_cast<Int4>(reinterpret_cast<Uint4>(pairs) << 16) >> 16);
            return first + (floats_of(pairs >> 16) - first) * across;
        };
        const Float4 upper = between(values_);
        return (upper + (between(values_ + (1 << bits_) + 1) - upper) * share(v)) * (1.0F / unit);
    }

    /// How far across the grain those pixels lie. A whole period is 2^32.
    Uint4 across(int x, int y) const { return v_.at(x, y); }

    /// What a value of 1 is stored as.
    static constexpr int unit = 1024;

private:
    struct NoiseAxis {
        Uint4 start;
        uint32_t per_x;
        uint32_t per_y;

        NoiseAxis(Vec rate, Vec origin, double scale, uint32_t cut);
        Uint4 at(int x, int y) const {
            return start + (per_x * static_cast<uint32_t>(x) + per_y * static_cast<uint32_t>(y));
        }
    };

    static int32_t pair_at(const int16_t* values) {
        int32_t pair = 0;
        std::memcpy(&pair, values, sizeof pair);
        return pair;
    }

    NoiseAxis u_;
    NoiseAxis v_;
    int bits_;
    const int16_t* values_;
};

}  // namespace undercroft::battlemat
