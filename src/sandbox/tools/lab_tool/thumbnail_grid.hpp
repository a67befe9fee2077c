#pragma once

#include "sandbox/gl/input_queue.hpp"
#include "sandbox/state/thumbnail_job.hpp"
#include "sandbox/tools/lab_tool/plot_view.hpp"

namespace undercroft::sandbox::lab_tool {

/// Thumbnails to open and star, in rows that scroll.
class ThumbnailGrid {
public:
    static constexpr const char* how_to_use = "Click or Enter opens. The star, or K, keeps it.";

    explicit ThumbnailGrid(const WakeCallback& wake);

    /// Fills the rest of the pane.
    void draw(LabState& state, const std::vector<SweepItem>& items, bool stale = false);
    void move(Point by);
    /// Whether it has the focus ring.
    bool ringed() const { return plot_.ringed(); }
    void open_chosen(LabState& state) const;
    /// K stars the chosen tile.
    bool takes_key(LabState& state, KeyChord chord) const;
    /// Fills the rest of the pane with words in place of tiles.
    void say(std::string_view words, Colour colour = theme::dim);
    void rewind() { first_row_ = cursor_ = 0; }
    /// "1 to 24 of 1,000"
    std::string position() const;
    /// The tiles from the first in view.
    FigureExport to_export(const LabState& state, const std::vector<SweepItem>& items, std::string title) const;

    void suspend();
    bool busy() const { return plot_.busy() || job_.busy(); }

    /// Shown under each picture.
    std::vector<lab::Metric> details{lab::Metric::rooms};
    int tile_width = 120;
    /// Whether opening a tile brings its settings too.
    bool opens_whole = false;

private:
    plots::Thumbnail tile_of(const LabState& state, const SweepItem& item) const;
    void handle_tile(LabState& state, const SweepItem& item, int index, const plots::ThumbnailLayout& tiling);

    PlotView plot_;
    ThumbnailJob<SweepItem, std::shared_ptr<const Picture>> job_;
    std::vector<plots::Thumbnail> tiles_;
    int version_ = 0;
    int first_row_ = 0;
    int first_ = 0;
    int count_ = 0;
    Point grid_{1, 1};
    /// The tile that the keys work on. It shows once they have been used.
    int cursor_ = 0;
    bool cursor_shown_ = false;
    std::optional<SweepItem> chosen_;
};

}  // namespace undercroft::sandbox::lab_tool
