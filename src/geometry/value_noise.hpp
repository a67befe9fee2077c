#pragma once

#include "base/random.hpp"
#include "geometry/tiles.hpp"

namespace undercroft {

/// A smooth random height for every cell, in integers, so that it may decide a layout.
class ValueNoise {
public:
    /// Heights run from -`highest` to `highest`.
    static constexpr int highest = 128;

    /// Hills lie about two periods apart.
    constexpr ValueNoise(uint64_t salt, int period) : salt_(salt), period_(period) {}

    constexpr int at(Point cell) const {
        const Point tile = tile_at(cell, {period_, period_});
        const Point within = cell - tile * period_;
        const auto blend = [&](int from, int to, int share) { return from * (period_ - share) + to * share; };
        const auto row = [&](int y) { return blend(height({tile.x, y}), height({tile.x + 1, y}), within.x); };
        return blend(row(tile.y), row(tile.y + 1), within.y) / (period_ * period_);
    }

    /// Unrelated to that of any other point.
    constexpr int height(Point point) const {
        const uint64_t place = uint64_t{static_cast<uint32_t>(point.x)} << 32 | static_cast<uint32_t>(point.y);
        return static_cast<int>(scramble(salt_ + place) >> 56) - highest;
    }

private:
    uint64_t salt_;
    int period_;
};

}  // namespace undercroft
