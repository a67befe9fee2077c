#pragma once

#include <vector>

#include "geometry/polygons.hpp"
#include "io/export/format/format.hpp"
#include "render/scene/lights.hpp"

namespace undercroft::tabletop {

/// The line across an opening. It runs east or south.
struct WallOpening {
    Segment line;
    const Opening* opening = nullptr;
    /// It is a secret door, and the picture shows wall there.
    bool is_hidden = false;
};

/// What a virtual tabletop is told of a level, in the level's cells. The request must outlive it.
struct LevelWalls {
    /// With a gap at each opening.
    std::vector<Polyline> walls;
    /// Closed lines round what stands in a room and cannot be seen through.
    std::vector<Polyline> pillars;
    std::vector<WallOpening> openings;
    /// The edges of lava, chasms and deep water, which stop nothing but feet.
    std::vector<Polyline> hazard_edges;
    std::vector<Light> lights;
};

/// `pictured` is what the level's picture is drawn from, at this scale.
LevelWalls level_walls_of(const FormatRequest& request, const Dungeon& pictured, int index, int pixels_per_cell);

/// A grate on to rock stays wall, or players would see through it to the backs of hidden rooms.
bool is_window(const Opening& opening);
/// While it is shut, for a door or a window.
bool blocks_sight(const Opening& opening);

}  // namespace undercroft::tabletop
