#include "io/export/pdf/inked_cells.hpp"

#include "io/export/format/raster_layers.hpp"
#include "io/export/pdf/pdf_file.hpp"

namespace undercroft {
namespace {

struct CoverageMarker {
    Grid<uint8_t> covered;
    Colour paper;

    void cover(const BoundingBox& extent) {
        const BoundingBox inner = extent.within(box_of(covered.area())).grown(-1e-6);
        if (inner.low.x > inner.high.x || inner.low.y > inner.high.y) return;
        covered.fill(united(cell_rect(cell_at(inner.low)), cell_rect(cell_at(inner.high))), 1);
    }

    /// Row by row, since the box around a long slanting thing is mostly empty.
    void cover(std::span<const Vec> corners, double reach) {
        const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec::y);
        const int first = static_cast<int>(std::max<double>(covered.area().y, std::floor(top.y)));
        const int last = static_cast<int>(std::min<double>(covered.area().bottom(), std::floor(bottom.y)));
        for (int row = first; row <= last; ++row) {
            BoundingBox slice{{HUGE_VAL, std::max<double>(row, top.y)}, {-HUGE_VAL, std::min(row + 1.0, bottom.y)}};
            Vec from = corners.back();
            for (const Vec to : corners) {
                if (std::max(from.y, to.y) >= slice.low.y && std::min(from.y, to.y) <= slice.high.y) {
                    for (const double y : {slice.low.y, slice.high.y}) {
                        const double share = from.y == to.y ? 1 : std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0);
                        slice.low.x = std::min(slice.low.x, from.x + (to.x - from.x) * share);
                        slice.high.x = std::max(slice.high.x, from.x + (to.x - from.x) * share);
                    }
                }
                from = to;
            }
            cover(slice.grown(reach));
        }
    }

    void operator()(const Shape& shape) {
        if (shape.colour == paper) return;
        int first = 0;
        for (const int end : shape.ends) {
            if (end > first) cover(std::span(shape.corners).subspan(first, end - first), 0);
            first = end;
        }
    }

    void operator()(const Strokes& strokes) {
        if (strokes.pen.colour == paper) return;
        for (const Segment& segment : strokes.segments)
            cover(std::array{segment.from, segment.to}, strokes.pen.width / 2);
    }

    void operator()(const Text& text) {
        if (!text.text.empty()) cover(box_of(text));
    }
    void operator()(const RasterLayer&) {}
};

}  // namespace

InkedCells::InkedCells(const Drawing& drawing, const Level& level)
    : sums_({drawing.page.x, drawing.page.y, drawing.page.w + 1, drawing.page.h + 1}) {
    CoverageMarker marker{Grid<uint8_t>(drawing.page), drawing.paper};
    for (const Mark& mark : drawing.marks) std::visit(marker, mark);
    if (has_raster_layers(drawing)) {
        // A world has sea and sky where a dungeon has rock. Walls stand in the cells next to the floor.
        if (level.lattice) marker.covered.fill(level.extent(), 1);
        for (const Room& room : level.rooms) {
            for (const Rect rect : room.rects) marker.covered.fill(rect.grown(1), 1);
            for (const auto& half : room.halves) marker.covered.fill(cell_rect(half.at).grown(1), 1);
        }
    }
    for (const Point cell : drawing.page) {
        sums_[cell + Point{1, 1}] =
            marker.covered[cell] + sums_[cell + Point{1, 0}] + sums_[cell + Point{0, 1}] - sums_[cell];
        if (marker.covered[cell] != 0) bounds_ = united(bounds_, cell_rect(cell));
    }
}

bool InkedCells::any_in(Rect cells) const {
    cells = intersection(cells, bounds_);
    return !cells.empty() && sums_[{cells.right(), cells.bottom()}] + sums_[cells.corner()] >
                                 sums_[{cells.right(), cells.y}] + sums_[{cells.x, cells.bottom()}];
}

}  // namespace undercroft
