#pragma once

#include "render/scene/world_scene.hpp"

namespace undercroft::side {

/// A building or a ship cut open, in its surroundings.
void draw(Drawing& drawing, const WorldScene& world, Legend& legend);
void add_to_legend(const Scene& scene, Legend& legend);
void add_terrain_to_legend(const Scene& scene, Legend& legend);

/// Its parts, from the back: the sky and the earth or sea, what rises over the roofs, the walls, and the rooms in them.
void draw_surroundings(Drawing& drawing, const WorldScene& world);
void draw_roofs(Drawing& drawing, const WorldScene& world);
void draw_outer_walls(Drawing& drawing, const WorldScene& world);
void draw_interiors(Drawing& drawing, const WorldScene& world);

/// The sky that battlements, spires and rigging may take up, wherever the view is.
std::vector<Rect> skyline_of(const WorldScene& world);

/// The building is drawn in this frame. In it furniture stands on its cells' edge and a floor lies wholly in the room
/// below; lifted, each floor lies under its own room's outlines, which would otherwise cut through the furniture.
inline Canvas building_frame(Drawing& drawing) {
    return Canvas(drawing, {0, -0.55});
}

/// How far the outer walls stand beyond the rooms' cells.
inline constexpr double outer_wall = 0.8;
inline constexpr double half_wall = 0.35;
inline constexpr double slab = 0.65;

/// In these frames the origin is on the floor, in the middle of the wall or at the stairs' foot.
void draw_door(const Canvas& canvas, const Palette& palette, const Opening& opening, double height);
void draw_flight(const Canvas& canvas, const Palette& palette, double width, double height);

}  // namespace undercroft::side
