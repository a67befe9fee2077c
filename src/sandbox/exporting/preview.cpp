#include "sandbox/exporting/preview.hpp"

#include "base/wording.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "render/page/draw.hpp"
#include "render/paint/strokes.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// Puts the usual chequers behind whatever is see-through.
void lay_chequers(const Band& band, const Viewport&) {
    for (int y = 0; y < band.height; ++y) {
        uint32_t* row = band.pixels + static_cast<size_t>(y) * band.width;
        for (int x = 0; x < band.width; ++x) {
            const uint32_t clear = 255 - (row[x] >> 24);
            const uint32_t grey = (x / 8 + (band.top + y) / 8) % 2 == 0 ? 0xd8 : 0xb4;
            row[x] += (clear << 24) + grey * clear / 255 * 0x010101;
        }
    }
}

}  // namespace

void ExportPreview::ask_for(const Proof& proof) {
    // Each letter of the name brings a new plan of the same picture.
    const bool same =
        asked_ && (asked_->dungeon == proof.dungeon ||
                   (!proof.text && !asked_->text && asked_->dungeon->recipe.view == proof.dungeon->recipe.view));
    if (same && asked_->level == proof.level && asked_->format == proof.format) return;
    asked_ = proof;
    job_.request([proof](const std::stop_token& stop) -> Sample {
        if (proof.text) return {.lines = truncated(proof.text({stop}), 6000)};
        const auto pictured =
            proof.format ? std::make_shared<const Dungeon>(as_pictured(*proof.format, *proof.dungeon, proof.level))
                         : proof.dungeon;
        return {pictured, proof.level, page_of(*pictured, proof.level, pictured->recipe.view)};
    });
}

void ExportPreview::take_sample() {
    auto outcome = job_.take();
    if (!outcome) return;
    failure_ = outcome->failure;
    if (!outcome->result) return;
    fitted_ = fitted_ && sample_ && sample_->page == outcome->result->page;
    sample_ = std::move(outcome->result);
    if (sample_->lines) return painted_.rest();
    painted_.set_subject([dungeon = sample_->dungeon, level = sample_->level](const VisibleArea& focus) {
        Drawing drawing = draw_level(*dungeon, level, dungeon->recipe.view, focus);
        if (drawing.paper.alpha < 255) drawing.add(RasterLayer{lay_chequers});
        return drawing;
    });
}

void ExportPreview::draw(const Proof& proof) {
    ask_for(proof);
    take_sample();
    if (failure_.empty() && sample_ && sample_->lines) {
        begin_pane("first lines", {0, 0});
        paragraph(*sample_->lines, theme::dim);
        ImGui::EndChild();
        return;
    }
    canvas_.begin("preview");
    if (!failure_.empty()) {
        canvas_.say(failure_, theme::bad);
    } else if (sample_) {
        const Rect page = sample_->page;
        if (!std::exchange(fitted_, true)) canvas_.fit(page, px(64));
        painted_.update(canvas_.camera.frame());
        canvas_.show(painted_);
        // The painter's paper runs on, but the file ends at the page.
        const ImVec2 low = canvas_.to_screen(vec(page.corner()));
        const ImVec2 high = canvas_.to_screen(vec(Point{page.right(), page.bottom()}));
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto hide = [&](ImVec2 from, ImVec2 to) {
            if (from.x < to.x && from.y < to.y) list.AddRectFilled(from, to, packed(theme::ground));
        };
        hide({0, 0}, {screen.x, low.y});
        hide({0, high.y}, screen);
        hide({0, 0}, {low.x, screen.y});
        hide({high.x, 0}, screen);
        if (sample_->level == proof.level) draw_cuts(proof.tile_bounds);
    }
    canvas_.end();
}

void ExportPreview::draw_cuts(const std::vector<TileBounds>& tile_bounds) const {
    for (const TileBounds& piece : tile_bounds) {
        ImGui::GetWindowDrawList()->AddRect(canvas_.to_screen(piece.low), canvas_.to_screen(piece.high),
                                            packed(theme::pointed_at));
    }
}

void ExportPreview::rest() {
    job_.cancel();
    painted_.rest();
    painted_.set_subject({});
    asked_.reset();
    sample_.reset();
    failure_.clear();
}

}  // namespace undercroft::sandbox
