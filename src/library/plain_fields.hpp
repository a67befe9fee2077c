#pragma once

#include <undercroft/undercroft.h>

#include <optional>

#include "base/names.hpp"
#include "geometry/rect.hpp"

namespace undercroft::library {

template <class Items>
int32_t count_of(const Items& items) {
    return static_cast<int32_t>(items.size());
}

/// An enum's names are string literals, so they end in a zero byte.
template <class Enum>
const char* word(Enum value) {
    return name_of(value).data();
}

template <class Enum>
const char* word(std::optional<Enum> value) {
    return value ? word(*value) : "";
}

inline undercroft_point c_point(Point at) {
    return {at.x, at.y};
}

inline undercroft_rect c_rect(Rect cells) {
    return {cells.x, cells.y, cells.w, cells.h};
}

}  // namespace undercroft::library
