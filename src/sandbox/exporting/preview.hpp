#pragma once

#include "sandbox/exporting/order.hpp"
#include "sandbox/panels/page_view.hpp"

namespace undercroft::sandbox {

/// Shows a map as its file will have it, with the lines where it is cut, or the first lines of a record.
class ExportPreview {
public:
    explicit ExportPreview(const Wake& wake) : job_(wake), painted_(wake) {}

    /// Fills the current pane.
    void draw(const Proof& proof);
    /// For when it goes out of sight, or the dungeon changes.
    void rest();
    bool busy() const { return job_.busy() || painted_.busy(); }

private:
    struct Sample {
        std::shared_ptr<const Dungeon> dungeon;
        int level = 0;
        Rect page;
        std::optional<std::string> lines;
    };

    void ask_for(const Proof& proof);
    void take_sample();
    void draw_cuts(const std::vector<TileBounds>& tile_bounds) const;

    std::optional<Proof> asked_;
    std::optional<Sample> sample_;
    bool fitted_ = false;
    std::string failure_;
    PageView canvas_;
    LatestJob<Sample> job_;
    PaintedView painted_;
};

}  // namespace undercroft::sandbox
