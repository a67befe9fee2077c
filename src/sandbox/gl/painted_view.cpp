#include "sandbox/gl/painted_view.hpp"

namespace undercroft::sandbox {

void PaintedView::set_subject(Draw draw) {
    draw_ = std::move(draw);
    requested_.reset();
}

void PaintedView::update(const Viewport& frame) {
    if (draw_ && requested_ != frame) {
        requested_ = frame;
        job_.request([draw = draw_, frame](const std::stop_token& stop) {
            const Drawing drawing = draw({frame.cells(), frame.pixels_per_cell});
            return Painted{{frame, drawing.paper}, paint(drawing, frame, stop)};
        });
    }
    const auto outcome = job_.take();
    if (!outcome) return;
    failure_ = outcome->failure;
    if (!outcome->result) return;
    shown_ = outcome->result->shown;
    texture_.load(outcome->result->picture);
}

void PaintedView::rest() {
    job_.cancel();
    requested_.reset();
    shown_.reset();
    failure_.clear();
}

}  // namespace undercroft::sandbox
