#pragma once

#include <algorithm>
#include <cmath>

#include "params/param.hpp"

namespace undercroft::lab {

/// A number parameter's range as positions from 0 to 1. Sizes and counts go by ratio, since 8 rooms differ from 16
/// far more than 1,008 from 1,016. Percentages and short ranges go evenly.
class ParamAxis {
public:
    explicit ParamAxis(const Param& param)
        : param_(&param), by_ratio_(param.unit != "%" && param.min >= 0 && param.max > 8 * (param.min + 1)) {}

    const Param& param() const { return *param_; }

    double position_of(const Value& value) const {
        const double number = param_->type == ParamType::whole ? std::get<int>(value) : std::get<double>(value);
        return (scaled(number) - scaled(param_->min)) / span();
    }

    Value value_at(double position) const {
        const double on_scale = scaled(param_->min) + position * span();
        const double number = std::clamp(by_ratio_ ? std::expm1(on_scale) : on_scale, param_->min, param_->max);
        return param_->type == ParamType::whole ? Value(static_cast<int>(std::lround(number))) : Value(number);
    }

    /// The change of position that makes a modest difference: a seventh of an even range, or a quarter more.
    double stride() const { return by_ratio_ ? 0.22 / span() : 0.14; }

private:
    double scaled(double number) const { return by_ratio_ ? std::log1p(number) : number; }
    double span() const { return scaled(param_->max) - scaled(param_->min); }

    const Param* param_;
    bool by_ratio_;
};

}  // namespace undercroft::lab
