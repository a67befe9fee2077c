#pragma once

#include <cmath>
#include <cstdint>

namespace undercroft::battlemat {

/// Fractal noise that repeats, with a mean of 0 and a deviation near 1.
class Noise {
public:
    enum class Kind : uint8_t {
        /// Rolling, like cloud.
        swell,
        /// Blotched and pitted, like stone lit from the north-west.
        relief
    };

    /// Detail finer than a pixel is left out, so that a small picture does not sparkle.
    Noise(Kind kind, double pixels_per_period);

    /// A whole period is 2^32, so that places wrap round by themselves.
    static uint32_t phase(double periods) {
        return static_cast<uint32_t>(static_cast<uint64_t>((periods - std::floor(periods)) * 0x1p32));
    }

    float at(uint32_t u, uint32_t v) const {
        const int across = static_cast<int>(u >> (24 - bits_) & 255);
        const int down = static_cast<int>(v >> (24 - bits_) & 255);
        const int16_t* upper = values_ + (v >> (32 - bits_)) * stride_ + (u >> (32 - bits_));
        const int16_t* lower = upper + stride_;
        const int top = upper[0] * 256 + (upper[1] - upper[0]) * across;
        const int bottom = lower[0] * 256 + (lower[1] - lower[0]) * across;
        return static_cast<float>(top * 256 + (bottom - top) * down) * (1.0F / 65536 / unit);
    }
    float at_periods(double u, double v) const { return at(phase(u), phase(v)); }

    /// What a value of 1 is stored as.
    static constexpr int unit = 1024;

private:
    int bits_;
    uint32_t stride_;
    const int16_t* values_;
};

/// 0 up to `from`, 1 from `to` on, and no corner between.
inline float eased(float value, float from, float to) {
    const float share = (value - from) / (to - from);
    const float kept = share < 0 ? 0 : share > 1 ? 1 : share;
    return kept * kept * (3 - 2 * kept);
}

}  // namespace undercroft::battlemat
