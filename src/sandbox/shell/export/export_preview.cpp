#include "sandbox/shell/export/export_preview.hpp"

#include "base/wording.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

void ExportPreview::ask_for(const PreviewItem& item) {
    // Each letter of the name brings a new plan of the same picture.
    const bool same =
        asked_ && (asked_->dungeon == item.dungeon ||
                   (!item.text && !asked_->text && asked_->dungeon->recipe.view == item.dungeon->recipe.view &&
                    std::ranges::equal(asked_->dungeon->levels, item.dungeon->levels, {}, &LevelEntry::level,
                                       &LevelEntry::level)));
    if (same && asked_->level == item.level && asked_->format == item.format) return;
    asked_ = item;
    job_.request([item](const std::stop_token& stop) -> PreviewContent {
        if (item.text) return {.lines = truncated(item.text({stop}), 6000)};
        const Values& view = item.dungeon->recipe.view;
        if (item.format && item.format->is_in_tileset && item.format->is_in_tileset(view)) {
            const auto page = tiles::lay_tile_page(as_shown(*item.dungeon, {item.level, item.level}, view), item.level,
                                                   view, tiles::load_tile_art(tile_schema().read(view).tileset), stop);
            return {.level = item.level, .page = page->bounds(), .in_tiles = page};
        }
        const auto pictured =
            item.format ? std::make_shared<const Dungeon>(as_pictured(*item.format, *item.dungeon, item.level))
                        : item.dungeon;
        return {pictured, item.level, page_of(*pictured, item.level, pictured->recipe.view)};
    });
}

void ExportPreview::take_content() {
    auto outcome = job_.take();
    if (!outcome) return;
    failure_ = outcome->failure;
    if (!outcome->result) return;
    fitted_ = fitted_ && content_ && content_->page == outcome->result->page;
    content_ = std::move(outcome->result);
    if (content_->lines) return painted_.suspend();
    if (content_->in_tiles) {
        return painted_.set_subject([page = content_->in_tiles](const VisibleArea& focus) {
            return tiles::draw_tiles(page, focus.pixels_per_cell);
        });
    }
    painted_.set_subject([dungeon = content_->dungeon, level = content_->level](const VisibleArea& focus) {
        Drawing drawing = draw_level(*dungeon, level, dungeon->recipe.view, focus);
        show_transparency(drawing);
        return drawing;
    });
}

void ExportPreview::draw(const PreviewItem& item) {
    ask_for(item);
    take_content();
    if (failure_.empty() && content_ && content_->lines) {
        begin_pane("first lines", {0, 0});
        paragraph(*content_->lines, theme::dim);
        ImGui::EndChild();
        return;
    }
    page_view_.begin("preview");
    if (!failure_.empty()) {
        page_view_.say(failure_, theme::bad);
    } else if (content_) {
        const Rect page = content_->page;
        if (!std::exchange(fitted_, true)) page_view_.fit(page, px(64));
        painted_.update(page_view_.camera.viewport());
        page_view_.show(painted_);
        // The painter's paper runs on, but the file ends at the page.
        const Vec low = page_view_.to_screen(vec(page.corner()));
        const Vec high = page_view_.to_screen(far_corner(page));
        const Vec screen = vec(ImGui::GetIO().DisplaySize);
        const auto hide = [&](Vec from, Vec to) {
            if (from.x < to.x && from.y < to.y) fill_box(from, to, theme::ground);
        };
        hide({0, 0}, {screen.x, low.y});
        hide({0, high.y}, screen);
        hide({0, 0}, {low.x, screen.y});
        hide({high.x, 0}, screen);
        if (content_->level == item.level) draw_cuts(item.tile_bounds);
    }
    page_view_.end();
}

void ExportPreview::draw_cuts(const std::vector<TileBounds>& tile_bounds) const {
    for (const TileBounds& piece : tile_bounds) {
        outline_box(page_view_.to_screen(piece.low), page_view_.to_screen(piece.high), theme::pointed_at);
    }
}

void ExportPreview::suspend() {
    job_.cancel();
    painted_.suspend();
    painted_.set_subject({});
    asked_.reset();
    content_.reset();
    failure_.clear();
}

}  // namespace undercroft::sandbox
