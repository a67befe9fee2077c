#pragma once

#include <algorithm>
#include <cmath>

#include "params/param.hpp"

namespace undercroft::sandbox {

/// Between a number and its place along a slider, from 0 to 1. A range with more steps than a slider has pixels
/// is logarithmic, so that the small values, which people use most, can still be picked.
class SliderScale {
public:
    explicit SliderScale(const Param& param) : min_(param.min), max_(param.max), step_(param.step) {}

    double place_of(double value) const { return max_ > min_ ? bent(value - min_) / bent(max_ - min_) : 0; }

    double value_at(double place) const {
        if (place <= 0) return min_;
        if (place >= 1) return max_;
        const double along = place * bent(max_ - min_);
        const double steps = std::round((min_ + (wide() ? std::expm1(along) * knee() : along)) / step_);
        // Dividing gives 0.3 where multiplying by 0.1 gives 0.30000000000000004.
        return std::clamp(step_ < 1 ? steps / std::round(1 / step_) : steps * step_, min_, max_);
    }

private:
    bool wide() const { return max_ - min_ > 220 * step_; }
    double knee() const { return 20 * step_; }
    double bent(double offset) const { return wide() ? std::log1p(offset / knee()) : offset; }

    double min_;
    double max_;
    double step_;
};

}  // namespace undercroft::sandbox
