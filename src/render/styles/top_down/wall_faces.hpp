#pragma once

#include <vector>

#include "analysis/level_geometry.hpp"
#include "geometry/vec.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::top_down {

/// About a cell's length of wall, with the rock on its right.
struct UnitFace : Segment {
    /// Into the rock at each end. Along a curve, neighbours share these, so that what is built on them fans out.
    Vec out_from;
    Vec out_to;
    /// Set for every other one along a wall.
    bool alternate = false;
    bool curved = false;

    Vec run() const { return to - from; }
    Vec out() const { return unit_vector(run()).turned(); }
    Vec at(double share, double depth) const {
        return from + run() * share + (out_from + (out_to - out_from) * share) * depth;
    }
};

/// The walls of one style that have rock behind them, on their right.
struct WallFaces {
    WallStyle style = WallStyle::rock;
    std::vector<Segment> all;
    /// Those of them that belong to square rooms, and the rooms that the others belong to.
    std::vector<Segment> square;
    std::vector<RoomId> outlined;
};

std::vector<WallFaces> faces_by_style(const Scene& scene, const LevelGeometry& geometry,
                                      const std::vector<WallLine>& walls);

/// An outline is divided as a whole, so the units do not depend on how much of it is in view.
std::vector<UnitFace> units_of(const WallFaces& faces, const Scene& scene, const FloorPlan& plan);

/// Fewer and longer faces, for a pen so wide that it hides the difference.
std::vector<Segment> coarsened(const std::vector<Segment>& faces);

}  // namespace undercroft::top_down
