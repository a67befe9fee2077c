#pragma once

#include "io/export/format/paper.hpp"
#include "render/marks/drawing.hpp"

// The pages of a PDF as plain data. Places on paper are in points, from the top left corner.
namespace undercroft {

/// A longer PDF is surely a mistake.
inline constexpr int most_pages = 500;

inline constexpr Colour print_ink = rgb(0x211e20);
inline constexpr Colour print_grey = rgb(0x6b665f);
inline constexpr Colour print_accent = rgb(0x7a2518);

/// A guide is coarser than a map. One that goes with a key has numbers that can be read at any scale.
enum class MapUse : uint8_t { map, guide, keyed };

/// Some of a level's map, placed on paper.
struct MapPlacement {
    int level = 0;
    /// In cells.
    BoundingBox shown;
    /// Where the corner of cell (0,0) falls.
    Vec origin;
    double points_per_cell = 1;
    MapUse use = MapUse::map;
    /// Which of the file's maps, in a world.
    int map = 0;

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
