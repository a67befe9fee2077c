#pragma once

#include "base/random.hpp"
#include "params/param.hpp"

namespace undercroft::test {

/// Both ends of a number's range, every choice, or every ready-made text.
inline std::vector<Value> extremes_of(const Param& param) {
    std::vector<Value> values;
    switch (param.type) {
    case ParamType::whole: return {static_cast<int>(param.min), static_cast<int>(param.max)};
    case ParamType::real: return {param.min, param.max};
    case ParamType::flag: return {false, true};
    case ParamType::choice: return {param.choices.begin(), param.choices.end()};
    default:
        values.push_back(param.initial);
        for (const Suggestion& suggestion : param.suggestions) values.emplace_back(suggestion.value);
        return values;
    }
}

/// Sends about this share of the parameters to an extreme.
inline void mix_extremes(Values& values, std::span<const Param> params, int percent, Random& random) {
    for (const Param& param : params) {
        const std::vector<Value> extremes = extremes_of(param);
        if (random.chance(percent)) values[param.name] = random.pick(extremes);
    }
}

/// Lowers the parameters that set the size of a map, so that a complete recipe takes milliseconds.
inline void keep_small(Values& params) {
    static const std::map<std::string, int> ceilings{{"width", 64},          {"height", 48},       {"levels", 3},
                                                     {"critical_rooms", 20}, {"max_rooms", 80},    {"columns", 16},
                                                     {"floors", 12},         {"longest_hall", 300}};
    for (const auto& [name, ceiling] : ceilings) {
        const auto found = params.find(name);
        if (found != params.end()) found->second = std::min(std::get<int>(found->second), ceiling);
    }
}

}  // namespace undercroft::test
