#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "base/parallel.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

/// Draws parts of a picture on several cores, and adds their marks in this order. No part sees another's.
inline void draw_in_parallel(Drawing& drawing, const std::vector<std::function<void(Drawing&)>>& parts) {
    std::vector<Drawing> drawn(parts.size(), Drawing{drawing.page, drawing.paper});
    parallel_for(static_cast<int>(parts.size()), [&](int index) { parts[index](drawn[index]); });
    size_t marks = drawing.marks.size();
    for (const Drawing& part : drawn) marks += part.marks.size();
    drawing.marks.reserve(marks + marks / 4);
    for (Drawing& part : drawn) drawing.add_all(std::move(part.marks));
}

}  // namespace undercroft
