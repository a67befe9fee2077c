#pragma once

#include "render/marks/drawing.hpp"
#include "render/page/print.hpp"

// The pages of a PDF as plain data. Places on paper are in points, from the top left corner.
namespace undercroft {

inline constexpr double points_per_inch = 72;
/// What a home printer may not reach.
inline constexpr double printer_margin = points_per_inch / 4;
/// A longer PDF is surely a mistake.
inline constexpr int most_pages = 500;

inline constexpr Colour print_ink = rgb(0x211e20);
inline constexpr Colour print_grey = rgb(0x6b665f);
inline constexpr Colour print_accent = rgb(0x7a2518);

/// Upright.
constexpr Vec size_of(Paper paper) {
    return paper == Paper::a4 ? Vec{210, 297} * (points_per_inch / 25.4) : Vec{8.5, 11} * points_per_inch;
}

constexpr Vec on_its_side(Vec size) {
    return {size.y, size.x};
}

struct BoundingBox {
    Vec low;
    Vec high;

    Vec size() const { return high - low; }
    Vec middle() const { return (low + high) * 0.5; }
    BoundingBox grown(double by) const { return {low - Vec{by, by}, high + Vec{by, by}}; }
    bool meets(const BoundingBox& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }

    BoundingBox within(const BoundingBox& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }
};

inline BoundingBox box_of(Rect cells) {
    return {vec(cells.corner()), far_corner(cells)};
}

/// A guide is coarser than a map. So is a vignette, which has no words or margins either.
enum class MapUse : uint8_t { map, guide, cover };

/// Some of a level's map, placed on paper.
struct MapPlacement {
    int level = 0;
    /// In cells.
    BoundingBox shown;
    /// Where the corner of cell (0,0) falls.
    Vec origin;
    double points_per_cell = 1;
    MapUse use = MapUse::map;

    Vec on_paper(Vec place) const { return origin + place * points_per_cell; }
    BoundingBox window() const { return {on_paper(shown.low), on_paper(shown.high)}; }
};

/// These cells, centred in a space and as large as it and `largest` points to a cell allow.
inline MapPlacement fitted_placement(int level, Rect cells, const BoundingBox& space, double largest) {
    const double scale =
        std::min({largest, space.size().x / std::max(1, cells.w), space.size().y / std::max(1, cells.h)});
    return {level, box_of(cells), space.middle() - centre_of(cells) * scale, scale};
}

struct PdfBookmark {
    std::string title;
    /// It goes under the last one that did not.
    bool nested = false;
    Vec at;
};

struct PdfPage {
    Vec size;
    std::optional<MapPlacement> placement;
    /// What is printed over and around the map.
    Drawing marks;
    std::vector<PdfBookmark> bookmarks;
};

}  // namespace undercroft
