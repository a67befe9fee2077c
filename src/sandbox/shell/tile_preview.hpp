#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "render/page/tile_settings.hpp"
#include "sandbox/gl/tile_view.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/tileset_loader.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// The Tiles view: the map in the recipe's tileset, or in ours.
class TilePreview {
public:
    explicit TilePreview(const WakeCallback& wake) : loader_(wake), view_(wake) {}

    /// `visible` is the dungeon as its audience may see it, or null while that is being worked out.
    void show(AppState& app, PageView& page_view, const std::shared_ptr<const Dungeon>& visible, int level,
              const Values& view);
    /// The camera is fitted once the tiles are laid, since only then is their extent known.
    void fit() { wants_fit_ = true; }
    void suspend();
    bool busy() const { return loader_.busy() || view_.busy(); }

    /// Null if it has not been read.
    const tiles::Tileset* tileset() const { return loader_.art() ? &loader_.art()->tileset : nullptr; }
    /// Null if none is on show.
    const tiles::TileMap* map() const { return view_.shown() ? &view_.shown()->page->map : nullptr; }
    const std::string& failure() const { return loader_.failure().empty() ? view_.failure() : loader_.failure(); }

private:
    void follow_page(PageView& page_view, const TileView::PaintedTiles& shown);

    TilesetLoader loader_;
    TileView view_;
    bool wants_fit_ = false;
    /// What the page on show was laid by. Another set or scale gives it another extent.
    std::optional<TileSettings> laid_by_;
    ChangeTrace trace_changes_;
};

bool is_tileset_file(const std::filesystem::path& file);
/// One step of the history. An empty path is our own tileset.
void choose_tileset(AppState& app, const std::filesystem::path& file);

}  // namespace undercroft::sandbox
