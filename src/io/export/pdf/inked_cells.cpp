#include "io/export/pdf/inked_cells.hpp"

#include "io/export/format/raster_layers.hpp"
#include "io/export/pdf/pdf_file.hpp"
#include "model/room_cells.hpp"

namespace undercroft {
namespace {

struct CoverageMarker {
    Grid<uint8_t> covered;
    Colour paper;

    void cover(const BoundingBox& extent) {
        const BoundingBox inner = extent.within(box_of(covered.area())).grown(-1e-6);
        if (inner.low.x > inner.high.x || inner.low.y > inner.high.y) return;
        covered.fill(inner.cells(), 1);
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
        shape.for_each_polygon([&](std::span<const Vec> corners) {
            if (!corners.empty()) cover(corners, 0);
        });
    }

    void operator()(const Strokes& strokes) {
        if (strokes.pen.colour == paper) return;
        for (const Segment& segment : strokes.segments)
            cover(std::array{segment.from, segment.to}, strokes.pen.width / 2);
    }

    void operator()(const Text& text) {
        if (!text.text.empty()) cover(box_of(text));
    }
    void operator()(const RasterLayer& layer) {
        if (layer.image) cover(layer.image->corners, 0);
    }
};

}  // namespace

InkedCells::InkedCells(const Drawing& drawing, const Level& level) {
    CoverageMarker marker{Grid<uint8_t>(drawing.page), drawing.paper};
    for (const Mark& mark : drawing.marks) std::visit(marker, mark);
    if (has_raster_layers(drawing)) {
        // A world has sea and sky where a dungeon has rock. Walls stand in the cells next to the floor.
        if (level.lattice) marker.covered.fill(level.extent(), 1);
        for (const Room& room : level.rooms)
            for_each_part(room, [&](Rect cells, CellCut) { marker.covered.fill(cells.grown(1), 1); });
    }
    inked_ = SummedAreaTable(marker.covered);
    for (const Point cell : drawing.page) {
        if (marker.covered[cell] != 0) bounds_ = united(bounds_, cell_rect(cell));
    }
}

bool InkedCells::any_in(Rect cells) const {
    cells = intersection(cells, bounds_);
    return !cells.empty() && inked_.sum_in(cells) > 0;
}

}  // namespace undercroft
