#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/export/format/picture.hpp"
#include "io/export/tabletop/level_walls.hpp"

namespace undercroft::tabletop {

/// One level as a virtual tabletop gets it: a picture, and the walls that lie on it.
struct TabletopLevel {
    const FormatRequest* request = nullptr;
    int index = 0;
    /// What the picture shows. Places in a file count from its corner.
    Rect cells;
    int pixels_per_cell = 0;
    /// What the picture is drawn from.
    Dungeon pictured;
    LevelWalls walls;
    PictureOptions picture;

    Point pixels() const { return Point{cells.w, cells.h} * pixels_per_cell; }
    bool has_painted_light() const { return request->style().torchlit && request->view.torchlight > 0; }

    Drawing drawing() const;
};

/// The levels to write. Unless they are cropped they have one size and scale, which Foundry's importer needs to stack
/// them. Throws a UsageError if a picture would be too large.
std::vector<std::shared_ptr<const TabletopLevel>> tabletop_levels_of(const FormatRequest& request, FormatPlan& plan);

/// A format that writes such levels.
Format virtual_tabletop_format(std::string ending, std::string name, FormatPlan (*plan)(const FormatRequest&));

void warn_of_many_walls(const TabletopLevel& level, size_t segments, FormatPlan& plan);

}  // namespace undercroft::tabletop
