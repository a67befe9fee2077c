#include "sandbox/gl/tile_view.hpp"

#include <utility>

namespace undercroft::sandbox {

void TileView::update(const TileSubject& subject, const Viewport& viewport) {
    if (!requested_ || requested_->first != subject || requested_->second != viewport) {
        requested_.emplace(subject, viewport);
        if (!last_laid_) last_laid_ = std::make_shared<PaintedTiles>();
        job_.request([laid = last_laid_, subject, viewport](const std::stop_token& stop) {
            if (laid->subject != subject)
                *laid = {subject,
                         tiles::lay_tile_page(*subject.dungeon, subject.level, subject.view, subject.art, stop)};
            return std::pair(PaintedTiles{subject, laid->page, viewport},
                             paint(tiles::draw_tiles(laid->page, viewport.pixels_per_cell), viewport, stop));
        });
    }
    auto outcome = job_.take();
    if (!outcome) return;
    failure_ = outcome->failure;
    if (!outcome->result) return shown_.reset();
    shown_ = std::move(outcome->result->first);
    texture_.load(outcome->result->second);
}

void TileView::suspend() {
    job_.cancel();
    requested_.reset();
    last_laid_.reset();
    shown_.reset();
    failure_.clear();
}

}  // namespace undercroft::sandbox
