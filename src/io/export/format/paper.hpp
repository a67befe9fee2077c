#pragma once

#include "render/marks/bounding_box.hpp"
#include "render/page/print.hpp"

namespace undercroft {

inline constexpr double points_per_inch = 72;
/// What a home printer may not reach.
inline constexpr double printer_margin = points_per_inch / 4;

/// Upright.
constexpr Vec size_of(Paper paper) {
    if (paper == Paper::letter) return Vec{8.5, 11} * points_per_inch;
    return (paper == Paper::a4 ? Vec{210, 297} : Vec{297, 420}) * (points_per_inch / 25.4);
}

constexpr Vec on_its_side(Vec size) {
    return {size.y, size.x};
}

/// The least view.cells_per_inch, in halves, at which these cells fit on one page.
inline double one_page_scale(Rect cells, Paper paper) {
    const Vec inches = BoundingBox{{}, size_of(paper)}.grown(-printer_margin).size() * (1 / points_per_inch);
    return std::ceil(2 * std::max(std::min(cells.w, cells.h) / inches.x, std::max(cells.w, cells.h) / inches.y)) / 2;
}

}  // namespace undercroft
