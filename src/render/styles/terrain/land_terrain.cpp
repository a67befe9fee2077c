#include "render/styles/terrain/land_terrain.hpp"

#include <utility>
#include <vector>

#include "geometry/as_rects.hpp"
#include "geometry/rings.hpp"
#include "model/terrain_plan.hpp"
#include "render/styles/top_down/terrain_marks.hpp"

namespace undercroft::terrain {

void draw_land_terrain(Drawing& drawing, const WorldScene& world, const CountryBorders& borders, Colour water) {
    const Level& level = world.scene.level;
    if (level.terrain.empty() || world.slots.empty()) return;
    std::vector<Ring> slots;
    for (const Point slot : world.slots) {
        if (world.is_room(slot)) slots.push_back(borders.outline(slot));
    }
    // The bent coast cuts some of the slots' cells off.
    const Grid<uint8_t> is_land = cells_inside(slots, world.lattice.cells_of(world.slots));
    std::vector<Point> cells;
    for (const Point cell : is_land.area()) {
        if (is_land[cell]) cells.push_back(cell);
    }
    Level land{.width = level.width, .height = level.height, .rooms = {{.rects = as_rects(std::move(cells))}}};
    land.terrain = terrain_on(level, FloorPlan(land));
    land.rooms[0].rects = {is_land.area().grown(1)};

    Scene scene = world.scene;
    scene.palette.water = water;
    const LevelGeometry geometry(land, scene.area);
    if (scene.style.draw_land_terrain) return scene.style.draw_land_terrain(drawing, scene, geometry);
    Drawing straight;
    top_down::draw_terrain_marks(straight, scene, geometry);
    add_transformed(drawing, std::move(straight.marks), [&](Vec place) { return borders.bent(place); });
}

}  // namespace undercroft::terrain
