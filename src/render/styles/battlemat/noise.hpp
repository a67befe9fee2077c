#pragma once

#include "render/marks/drawing.hpp"
#include "render/paint/lanes.hpp"

namespace undercroft::battlemat {

/// Fractal noise laid over pixels, with a mean of 0 and a deviation near 1. Detail finer than a pixel is left out, so
/// that a small picture does not sparkle. It steps in integers, so no pixel depends on where a row began.
class Noise {
public:
    enum class Kind : uint8_t {
        /// Rolling, like cloud.
        swell,
        /// Blotched and pitted, like stone lit from the north-west.
        relief
    };

    /// It repeats after `period` cells, along and across `along`. Pixel (0,0) lies at `origin`, and `cut` moves it.
    Noise(Kind kind, Vec period, double scale, uint64_t cut, Vec origin = {}, Vec along = {1, 0});

    /// Four pixels, eastward from this one.
    Floats at(int x, int y) const {
        const Words u = u_.at(x, y);
        const Words v = v_.at(x, y);
        const Words row = v >> (32 - bits_);
        const Words index = (row << bits_) + row + (u >> (32 - bits_));
        const auto share = [&](Words phase) {
            return floats_of(reinterpret_cast<Ints>(phase << bits_ >> 8)) * 0x1p-24F;
        };
        const auto between = [&, across = share(u)](const int16_t* values) {
            const Ints pairs{pair_at(values + index[0]), pair_at(values + index[1]), pair_at(values + index[2]),
                             pair_at(values + index[3])};
            const Floats first = floats_of(reinterpret_cast<Ints>(reinterpret_cast<Words>(pairs) << 16) >> 16);
            return first + (floats_of(pairs >> 16) - first) * across;
        };
        const Floats upper = between(values_);
        return (upper + (between(values_ + (1 << bits_) + 1) - upper) * share(v)) * (1.0F / unit);
    }

    /// How far across the grain those pixels lie. A whole period is 2^32.
    Words across(int x, int y) const { return v_.at(x, y); }

    /// What a value of 1 is stored as.
    static constexpr int unit = 1024;

private:
    struct Axis {
        Words start;
        uint32_t per_x;
        uint32_t per_y;

        Axis(Vec rate, Vec origin, double scale, uint32_t cut);
        Words at(int x, int y) const {
            return start + (per_x * static_cast<uint32_t>(x) + per_y * static_cast<uint32_t>(y));
        }
    };

    static int32_t pair_at(const int16_t* values) {
        int32_t pair = 0;
        std::memcpy(&pair, values, sizeof pair);
        return pair;
    }

    Axis u_;
    Axis v_;
    int bits_;
    const int16_t* values_;
};

}  // namespace undercroft::battlemat
