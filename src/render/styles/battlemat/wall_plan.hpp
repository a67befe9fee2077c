#pragma once

#include <vector>

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"
#include "render/styles/battlemat/line_index.hpp"

namespace undercroft::battlemat {

/// Walls are drawn heavier than in ink, so that their stones show.
inline double wall_thickness(const ViewSettings& view) {
    return view.wall_weight * 0.014;
}

/// A wall with rock behind it stands back from the floor by this much of its thickness, to leave room for figures.
inline constexpr double setback_share = 0.22;

Vec setback_of(const WallLine& wall, const ViewSettings& view);

/// Brick, timber and ashlar are built even in a cave.
constexpr bool is_natural(WallStyle style) {
    return style == WallStyle::rock || style == WallStyle::earth || style == WallStyle::ice;
}

/// Whether nothing marks it. Nobody has framed a doorway between two caves.
inline bool is_unframed(const Level& level, const Opening& opening) {
    return opening.kind == OpeningKind::open ||
           (opening.kind == OpeningKind::doorway && level.rooms[opening.room].is_cave() &&
            level.rooms[opening.other.value_or(opening.room)].is_cave());
}

/// The walls that are drawn, sorted by how.
struct WallPlan {
    struct StraightWall : WallLine {
        WallStyle style = WallStyle::rock;
    };

    /// Part of an outline with no sharp corner, and the floor on its right.
    struct CurvedWall {
        Polyline line;
        WallStyle style = WallStyle::rock;
    };

    /// A small block of rock with floor all round.
    struct Pillar {
        Rect cells;
        WallStyle style = WallStyle::rock;
    };

    /// The living rock of caves, in one material.
    struct NaturalWalls {
        WallStyle style = WallStyle::rock;
        std::vector<BorderLine> lines;
    };

    std::vector<StraightWall> straight;
    std::vector<CurvedWall> curved;
    std::vector<Pillar> pillars;
    std::vector<NaturalWalls> natural;
};

/// A curve is laid from its start, so `walls` must have all those of each built room with an outline that shows.
WallPlan wall_plan_of(const Scene& scene, const LevelGeometry& geometry, const std::vector<WallLine>& walls);

}  // namespace undercroft::battlemat
