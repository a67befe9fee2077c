#include "lab/response.hpp"

#include <cmath>

#include "lab/param_axis.hpp"

namespace undercroft::lab {
namespace {

/// A point of a curve takes no more seeds once it has measured this much floor.
constexpr int64_t floor_for_one_point = 150'000;

}  // namespace

std::vector<Value> values_across(const Param& param, int most) {
    if (param.type == ParamType::text) return {};
    if (param.type == ParamType::flag) return {false, true};
    if (param.type == ParamType::choice) return {param.choices.begin(), param.choices.end()};
    const ParamAxis axis(param);
    std::vector<Value> values;
    const bool every = param.type == ParamType::whole && param.max - param.min < most;
    const int count = every ? static_cast<int>(param.max - param.min) + 1 : most;
    for (int i = 0; i < count; ++i) {
        const Value value =
            every ? Value(static_cast<int>(param.min) + i) : axis.value_at(i / std::max(1.0, count - 1.0));
        if (values.empty() || value != values.back()) values.push_back(value);
    }
    return values;
}

void trace_response(const Recipe& recipe, const Variation& variation, Samples samples, int jobs,
                    const std::stop_token& stop, const std::function<void(ResponsePoint)>& take) {
    Sweep sweep{.recipe = recipe, .samples = samples, .jobs = jobs};
    for (const Value& value : variation.values) {
        sweep.recipe.params[variation.param] = value;
        ResponsePoint response{value};
        int64_t floor = 0;
        run_sweep(sweep, stop, [&](const SampleResult& result) {
            response.summary.add(result);
            if (result.measures) floor += (*result.measures)[Metric::floor_cells];
            return samples.by_level || floor < floor_for_one_point;
        });
        take(std::move(response));
    }
}

}  // namespace undercroft::lab
