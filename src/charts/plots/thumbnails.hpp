#pragma once

#include "charts/plots/figure.hpp"
#include "model/dungeon.hpp"
#include "render/paint/picture.hpp"

namespace undercroft::plots {

/// A dungeon's shape at a glance, this many pixels in size. Of several levels it shows the first four.
Picture paint_thumbnail(const Dungeon& dungeon, LevelRange levels, Point size);

/// The view without the words and the legend, which would be too small to read.
Values bare_view(Values view);

enum class StarState : uint8_t { none, other_settings, these_settings };

struct Thumbnail {
    /// Null until it is painted.
    std::shared_ptr<const Picture> picture;
    std::string caption;
    std::string detail;
    StarState star = StarState::none;
    /// The picture is of earlier settings.
    bool stale = false;

    bool operator==(const Thumbnail&) const = default;
};

/// As many tiles of about some width as fill a sheet.
class ThumbnailLayout {
public:
    ThumbnailLayout(Rect sheet, int wanted_width);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    int count() const { return columns_ * rows_; }
    /// A picture with its caption under it.
    Rect tile(int index) const;
    Rect picture(int index) const;
    /// The corner of the picture where its star goes.
    Rect star(int index) const;

private:
    Point corner_;
    Point pitch_;
    int columns_;
    int rows_;
};

PlotDrawer contact_sheet(std::vector<Thumbnail> tiles, int wanted_width);

}  // namespace undercroft::plots
