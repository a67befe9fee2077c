#pragma once

#include "params/param.hpp"

namespace undercroft {

/// A whole number of rooms, cells or the like. An empty label means the name, tidied.
inline Param count_param(const char* name, const char* label, const char* unit, double min, double max,
                         const char* help) {
    return {.name = name, .label = label, .unit = unit, .min = min, .max = max, .help = help};
}

inline Param not_above(const char* other, Param param) {
    param.at_most = other;
    return param;
}

/// Throws a UsageError if a count is above its `at_most`.
void require_order(std::span<const Param> params, const Values& values);

}  // namespace undercroft
