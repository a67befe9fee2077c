#pragma once

#include "render/styles/isometric/standing_shapes.hpp"

namespace undercroft::isometric {

/// What is left of a wall that would hide floor.
inline constexpr double low_wall_height = 0.2;

inline double half_thickness(const Scene& scene) {
    return scene.view.wall_weight / 200.0;
}

/// An upright plane that faces the viewer. `along` is measured in the level's own cells, so patterns hold still.
struct VerticalPlane {
    Canvas canvas;
    Vec origin;
    Vec onward;

    Vec at(double along, double height) const { return raised(origin + onward * along, height); }
    void line(Vec from, Vec to, Pen pen) const { canvas.line(at(from.x, from.y), at(to.x, to.y), pen); }
    void box(Vec low, Vec high, Colour fill, std::optional<Pen> pen) const {
        canvas.polygon({at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y)}, fill, pen);
    }
};

/// What the wall is made of. `span` holds where the face starts and ends.
void draw_face_pattern(const VerticalPlane& face, const Scene& scene, WallStyle style, Vec span, double height);

}  // namespace undercroft::isometric
