#include "sandbox/shell/tile_preview.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/files.hpp"
#include "base/platform/system.hpp"

namespace undercroft::sandbox {

void TilePreview::show(AppState& app, PageView& page_view, const std::shared_ptr<const Dungeon>& visible, int level,
                       const Values& view) {
    loader_.update(tile_schema().read(view).tileset, app.notices);
    const TileSubject subject{visible, level, view, loader_.art()};
    if (subject.dungeon && subject.art) {
        view_.update(subject, page_view.camera.viewport());
    } else {
        view_.suspend();
    }
    const auto& shown = view_.shown();
    if (shown && shown->subject == subject) {
        follow_page(page_view, *shown);
        view_.update(subject, page_view.camera.viewport());
    }
    page_view.fill(tiles::tile_paper);
    page_view.tile_page = shown ? shown->page : nullptr;
    if (shown) page_view.show(view_.texture(), shown->viewport);
    if (!failure().empty())
        page_view.banner(failure() + (shown ? " These are the last tiles that could be read." : ""), theme::bad);
    if (!tracing() || busy()) return;
    const Rect extent = shown ? map()->grid.layout.tiles() : Rect{};
    trace_changes_(!failure().empty() ? "tile view: " + failure()
                   : !shown           ? "tile view: none"
                            : fmt::format("tile view: {}, {} by {}, lacks {}", tileset()->name, extent.w, extent.h,
                                          map()->lacking.size()));
}

void TilePreview::follow_page(PageView& page_view, const TileView::PaintedTiles& shown) {
    const TileSettings settings = tile_schema().read(shown.subject.view);
    const bool is_laid_otherwise = std::exchange(laid_by_, settings) != settings;
    if ((std::exchange(wants_fit_, false) || is_laid_otherwise) && page_view.camera.fitted())
        page_view.camera.fit(shown.page->bounds(), px(64));
}

void TilePreview::suspend() {
    loader_.suspend();
    view_.suspend();
    laid_by_.reset();
}

bool is_tileset_file(const std::filesystem::path& file) {
    return ending_of(file) == ".tsx" || ending_of(file) == ".tsj";
}

void choose_tileset(AppState& app, const std::filesystem::path& file) {
    const std::string path = file.empty() ? "" : whole_path(file).string();
    app.try_edit([&](Recipe& recipe) {
        if (recipe.view.at("tileset") == Value(path)) return;
        recipe.view["tileset"] = path;
        // Those were the last set's names.
        recipe.view["tile_names"] = std::string();
    });
}

}  // namespace undercroft::sandbox
