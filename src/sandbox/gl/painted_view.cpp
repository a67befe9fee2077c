#include "sandbox/gl/painted_view.hpp"

namespace undercroft::sandbox {

void PaintedView::set_subject(Draw draw) {
    draw_ = std::move(draw);
    requested_.reset();
}

void PaintedView::update(const Viewport& viewport) {
    if (draw_ && requested_ != viewport) {
        requested_ = viewport;
        job_.request([draw = draw_, viewport](const std::stop_token& stop) {
            const Drawing drawing = draw({viewport.cells(), viewport.pixels_per_cell});
            return PaintResult{{viewport, drawing.paper}, paint(drawing, viewport, stop)};
        });
    }
    const auto outcome = job_.take();
    if (!outcome) return;
    failure_ = outcome->failure;
    if (!outcome->result) return;
    shown_ = outcome->result->shown;
    texture_.load(outcome->result->picture);
}

void PaintedView::move_picture(Vec by) {
    job_.cancel();
    requested_.reset();
    if (shown_) shown_->viewport.origin = shown_->viewport.origin + by;
}

void PaintedView::suspend() {
    job_.cancel();
    requested_.reset();
    shown_.reset();
    failure_.clear();
}

}  // namespace undercroft::sandbox
