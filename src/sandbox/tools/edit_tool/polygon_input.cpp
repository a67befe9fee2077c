#include "sandbox/tools/edit_tool/polygon_input.hpp"

#include "sandbox/widgets/draw.hpp"

namespace undercroft::sandbox::edit_tool {

void PolygonInput::aim(std::optional<Vec> place, bool half_cells, double tolerance) {
    aimed_.reset();
    if (!place) return;
    const double spacing = half_cells ? 0.5 : 1;
    const bool closes = corners_.size() > 2 && (*place - corners_.front()).length() < tolerance;
    aimed_ = closes ? corners_.front() : vec(cell_at(*place * (1 / spacing) + Vec{0.5, 0.5})) * spacing;
}

bool PolygonInput::click() {
    if (aims_at_an_end()) return corners_.size() > 2;
    if (aimed_) corners_.push_back(*aimed_);
    return std::ssize(corners_) >= edits::most_corners;
}

std::optional<edits::Change> PolygonInput::polygon() const {
    edits::DrawPolygon draw{corners_};
    if (aimed_ && !aims_at_an_end() && std::ssize(corners_) < edits::most_corners) draw.corners.push_back(*aimed_);
    if (draw.corners.size() < 3) return std::nullopt;
    return draw;
}

void PolygonInput::draw_corners(const PageView& page_view, Colour colour) const {
    for (size_t i = 0; i < corners_.size(); ++i) {
        const Vec at = page_view.to_screen(corners_[i]);
        const std::optional<Vec> next = i + 1 < corners_.size() ? corners_[i + 1] : aimed_;
        if (next) draw_line(at, page_view.to_screen(*next), colour, px(2.5));
        fill_circle(at, px(4), colour);
    }
    if (corners_.size() > 2) outline_circle(page_view.to_screen(corners_.front()), px(8), colour, px(2));
    if (aimed_) fill_circle(page_view.to_screen(*aimed_), px(4), colour);
}

}  // namespace undercroft::sandbox::edit_tool
