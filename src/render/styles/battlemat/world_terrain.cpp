#include "render/styles/battlemat/world_terrain.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "render/styles/battlemat/terrain_painter.hpp"
#include "render/styles/battlemat/terrain_props.hpp"
#include "render/styles/side/side.hpp"

namespace undercroft::battlemat {
namespace {

/// In cells. Water looks the same at any greater depth.
constexpr int deepest_light = 8;

/// Columns of water, from the surface down.
struct WaterFromTheSide {
    std::vector<Rect> columns;
    Vec shift;
    uint32_t seed = 0;

    void operator()(const PixelBand& band, const Viewport& viewport) const {
        const PixelWindow window = PixelWindow::of(band, viewport);
        const Noise ripples(Noise::Pattern::net, {22, 9}, window.scale, scramble(seed));
        const Noise shafts(Noise::Pattern::swell, {9, 90}, window.scale, scramble(seed + 1), {}, heading(-0.25));
        for (const Rect column : columns) {
            const Vec top = vec(column.corner()) + shift;
            window.within(top, far_corner(column) + shift).repaint_all([&](Uint4 under, int x, int y) {
                const auto depth = static_cast<float>(window.place_of(x, y).y - top.y);
                const Float4 light =
                    0.16F * (1 - eased(ripples.at(x, y), 0, 0.2F)) + 0.14F * eased(shafts.at(x, y), 0, 1.5F);
                return colour4_of(under)
                    .towards(colour4_of(rgb(0x0c3c5e)), splat(0.1F + 0.32F * eased(depth, 0, deepest_light)))
                    .towards(colour4_of(rgb(0xb8ecf0)),
                             light * (1 - 0.7F * eased(depth, 0, deepest_light)) + 0.4F * (1 - eased(depth, 0, 0.3F)))
                    .pixels();
            });
        }
    }
};

}  // namespace

void draw_land_terrain(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    const TerrainShapes terrain = terrain_shapes_of(geometry, scene.area, scene.pixels_per_cell);
    // The land's own colour would turn clear water green.
    for (const TerrainShape& shape : terrain.shapes) {
        if (shape.kind == TerrainKind::water) drawing.add(Shape{shape.area, rgb(0x88a4bc).faded(0.8)});
    }
    draw_terrain_shapes(Canvas(drawing), terrain.shapes, scene.dungeon.recipe.seed);
    draw_terrain_props(drawing, scene, geometry.plan(), terrain);
}

void deepen_side_terrain(Drawing& drawing, const WorldScene& world) {
    const Level& level = world.scene.level;
    if (level.terrain.empty()) return;
    const Canvas frame = side::building_frame(drawing);
    const TerrainPlan terrain(level, intersection(terrain_bounds(level), world.scene.area.grown(deepest_light)));
    WaterFromTheSide water{.shift = frame.place({}), .seed = world.scene.dungeon.recipe.seed};
    std::vector<TerrainShape> lava{{TerrainKind::lava}};
    for (const Point cell : terrain.area()) {
        if (terrain.at(cell).kind == TerrainKind::lava) lava.front().area.add_rect(cell_rect(cell));
        const auto is_wet = [&](int down) {
            const std::optional<TerrainKind> kind = terrain.at(cell + Point{0, down}).kind;
            return kind && is_water(*kind);
        };
        if (!is_wet(0) || is_wet(-1)) continue;
        Rect& column = water.columns.emplace_back(cell_rect(cell));
        while (is_wet(column.h)) ++column.h;
    }
    drawing.add(RasterLayer{std::move(water)});
    if (lava.front().area.count() > 0) draw_terrain_shapes(frame, lava, world.scene.dungeon.recipe.seed);
}

}  // namespace undercroft::battlemat
