#pragma once

#include "io/tiles/paint/tile_page.hpp"
#include "sandbox/shell/export/export_choices.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// Shows a map as its file will have it, with the lines where it is cut, or the first lines of a record.
class ExportPreview {
public:
    explicit ExportPreview(const WakeCallback& wake) : job_(wake), painted_(wake) {}

    /// Fills the current pane.
    void draw(const PreviewItem& item);
    /// For when it goes out of sight, or the dungeon changes.
    void suspend();
    bool busy() const { return job_.busy() || painted_.busy(); }

private:
    struct PreviewContent {
        std::shared_ptr<const Dungeon> dungeon;
        int level = 0;
        Rect page;
        std::optional<std::string> lines;
        std::shared_ptr<const tiles::TilePage> in_tiles;
    };

    void ask_for(const PreviewItem& item);
    void take_content();
    void draw_cuts(const std::vector<TileBounds>& tile_bounds) const;

    std::optional<PreviewItem> asked_;
    std::optional<PreviewContent> content_;
    bool fitted_ = false;
    std::string failure_;
    PageView page_view_;
    LatestJob<PreviewContent> job_;
    PaintedView painted_;
};

}  // namespace undercroft::sandbox
