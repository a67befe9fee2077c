#include "io/export/pdf/text_columns.hpp"

#include <algorithm>
#include <cmath>

namespace undercroft {

LineSpan TextColumn::free_between(double top, double bottom) const {
    LineSpan span{box.low.x, box.high.x};
    const auto band_at = [&](double y) { return static_cast<size_t>(std::max(0.0, y - box.low.y) / band_height); };
    for (size_t band = band_at(top); band <= band_at(bottom) && band < bands.size(); ++band)
        span = {std::max(span.left, bands[band].left), std::min(span.right, bands[band].right)};
    return span;
}

std::vector<TextColumn> columns_in(const BoundingBox& area, double width, double gutter) {
    const int count = std::max(1, static_cast<int>(std::lround(area.size().x / width)));
    const double pitch = (area.size().x + gutter) / count;
    std::vector<TextColumn> columns;
    for (int index = 0; index < count; ++index) {
        const double left = area.low.x + index * pitch;
        columns.push_back({{{left, area.low.y}, {left + pitch - gutter, area.high.y}}});
    }
    return columns;
}

void keep_clear_of(std::vector<TextColumn>& columns, const MapPlacement& map, const InkedCells* inked) {
    // Inked cells already reach past their ink.
    const double clearance = inked ? 3 : 9;
    const auto is_free = [&](BoundingBox box) {
        box = box.grown(clearance);
        if (!box.meets(map.window())) return true;
        const double cells = 1 / map.points_per_cell;
        return inked &&
               !inked->any_in(BoundingBox{(box.low - map.origin) * cells, (box.high - map.origin) * cells}.cells());
    };
    for (TextColumn& column : columns) {
        const LineSpan whole{column.box.low.x, column.box.high.x};
        for (double top = column.box.low.y; top < map.window().high.y + clearance; top += TextColumn::band_height) {
            const auto clears = [&](LineSpan span) {
                return is_free({{span.left, top}, {span.right, top + TextColumn::band_height}});
            };
            // It gives way from one side, and in steps, so that its edges line up more often.
            constexpr int steps = 16;
            LineSpan found{whole.left, whole.left};
            for (int step = 0; step <= steps / 2 && found.width() == 0; ++step) {
                const double cut = whole.width() * step / steps;
                for (const LineSpan span : {LineSpan{whole.left + cut, whole.right}, {whole.left, whole.right - cut}}) {
                    if (clears(span)) found = span;
                }
            }
            column.bands.push_back(found);
        }
    }
}

}  // namespace undercroft
