#pragma once

#include "params/param.hpp"

#include <algorithm>
#include <cstdint>

namespace undercroft {

/// Sets `width` and `height`, at three to two, so that the `levels` have this many cells in all inside their margins.
inline void set_sheet_area(Values& params, int64_t cells, int margins) {
    constexpr int tallest = 1300;
    const int64_t on_each = cells / std::get<int>(params.at("levels"));
    int height = 12;
    while (height < tallest && int64_t{height} * height * 3 / 2 < on_each) ++height;
    params["width"] = static_cast<int>(std::max<int64_t>(12, std::min<int64_t>(on_each / height, 2000))) + margins;
    params["height"] = height + margins;
}

}  // namespace undercroft
