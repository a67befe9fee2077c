#pragma once

#include "analysis/level_geometry.hpp"
#include "render/scene/scene.hpp"

namespace undercroft::isometric {

inline constexpr Viewpoint corner_view{true};

/// Where a place this far above the floor is drawn.
constexpr Vec raised(Vec place, double height) {
    return corner_view.to_page(place) - Vec{0, height};
}

/// Something that stands on the floor between two corners, and its picture on the page.
struct StandingShape {
    Vec low;
    Vec high;
    double height = 0;
    /// It runs along a diagonal of its box, and leaves the rest clear.
    bool slanted = false;
    Drawing picture;
};

/// Their pictures, in an order in which each hides what lies or stands behind it.
std::vector<std::vector<Mark>> back_to_front(std::vector<StandingShape> shapes);

/// The colours of a block, which is lit from the south.
struct FaceColours {
    Colour top;
    Colour south;
    Colour east;
    Pen pen;
    /// A face no wider than this, in cells, is too thin for its corners to be seen.
    double sliver = 0;
};

FaceColours stone_colours(const Scene& scene);

/// A convex outline on the floor, drawn up between two heights.
void draw_prism(Drawing& drawing, std::span<const Vec> outline, double foot, double top, const FaceColours& faces);
void draw_block(Drawing& drawing, Vec low, Vec high, double foot, double top, const FaceColours& faces);

/// The walls, and what stands in their openings. A wall is cut down where it would hide floor.
void add_walls(std::vector<StandingShape>& shapes, const Scene& scene, const LevelGeometry& geometry,
               const std::vector<WallLine>& walls);
/// A piece of an outline. Its top slopes, and stands as high as it can without hiding floor.
void add_curved_wall(std::vector<StandingShape>& shapes, const Scene& scene, const LevelGeometry& geometry,
                     const WallLine& wall);
bool stands_tall(const WallLine& wall);
/// One opening in its frame.
StandingShape door_of(const Scene& scene, const Opening& opening);

/// A height of 0 means that it lies in the floor.
StandingShape stairs_of(const Scene& scene, const StairsEnd& end);
StandingShape feature_of(const Scene& scene, const Feature& feature);

}  // namespace undercroft::isometric
