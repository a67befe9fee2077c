#include "render/styles/battlemat/line_index.hpp"

#include "render/marks/bounding_box.hpp"

namespace undercroft::battlemat {

LineIndex::LineIndex(std::span<const BorderLine> lines, Rect cells, double reach) : lines_(lines), lists_(cells) {
    const BoundingBox wanted = box_of(cells).grown(reach);
    for (int i = 0; i < std::ssize(lines); ++i) {
        const BoundingBox box = box_of(lines[i]);
        if (!box.meets(wanted) || lines[i].from == lines[i].to) continue;
        for (const Point cell : intersection(box.grown(reach).cells(), cells)) {
            if (lines[i].distance_to(centre_of(cell_rect(cell))) < reach + 0.71) lists_.add(cell, i);
        }
    }
}

bool LineIndex::select(Point cell, Vec anchor, int polygon) {
    const auto single = [](double value) { return static_cast<float>(value); };
    near_.clear();
    anchor_x_ = single(anchor.x);
    anchor_y_ = single(anchor.y);
    lists_.for_each(cell, [&](int index) {
        const BorderLine& line = lines_[index];
        if (polygon != 0 && line.polygon != polygon) return;
        const Vec from = line.from - vec(cell) - anchor;
        const Vec to = line.to - vec(cell) - anchor;
        const Vec run = to - from;
        near_.push_back({single(from.x), single(from.y), single(to.x), single(to.y), single(run.x), single(run.y),
                         single(1 / run.dot(run)), line.polygon, from.x * run.y < from.y * run.x ? -1 : 0});
    });
    return !near_.empty();
}

}  // namespace undercroft::battlemat
