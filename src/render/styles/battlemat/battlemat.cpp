#include "render/styles/battlemat/battlemat.hpp"

#include "base/parallel.hpp"
#include "geometry/vec.hpp"
#include "render/marks/room_shape.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/symbols.hpp"
#include "render/styles/battlemat/terrain_painter.hpp"
#include "render/styles/battlemat/terrain_props.hpp"
#include "render/styles/battlemat/textures.hpp"
#include "render/styles/battlemat/world.hpp"
#include "render/styles/battlemat/world_indoors.hpp"
#include "render/styles/battlemat/world_terrain.hpp"
#include "render/styles/indoors/exterior.hpp"
#include "render/symbols/cave_exits.hpp"
#include "render/symbols/labels.hpp"

namespace undercroft::battlemat {
namespace {

/// Below this many pixels to a cell, no texture or light would show.
constexpr double finest_textured = 2.5;

void draw_from_afar(Drawing& drawing, const Scene& scene) {
    const LevelGeometry geometry(scene.level, scene.area);
    if (scene.level.indoors) indoors::draw_exterior(drawing, scene, geometry);
    geometry.for_each_floor([&](const Room& room, Polygons floor) {
        const Colour colour =
            mixed(colour_of(paving_of(scene.floor_of(room))), rgb(0), room.kind == RoomKind::room ? 0 : 0.2);
        drawing.add(
            Shape{std::move(floor), room.added && scene.view.repairs ? scene.palette.repair : colour, MarkRole::floor});
    });
    for (TerrainShape& shape : terrain_shapes_of(geometry, scene.area, scene.pixels_per_cell).shapes)
        drawing.add(Shape{std::move(shape.area), colour_of(shape.kind)});
    const std::vector<WallLine> walls = geometry.walls();
    drawing.add(
        Strokes{{rgb(0x141114), wall_thickness(scene.view) * 1.5}, {walls.begin(), walls.end()}, MarkRole::wall});
}

void draw_grid(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    drawing.add(Strokes{{rgb(0x120e0c).faded(0.5), std::clamp(0.8 / scene.pixels_per_cell, 0.028, 0.06)},
                        geometry.grid_lines()});
}

void draw_torches(Drawing& drawing, const GroundPlan& ground, double pixels_per_cell) {
    const Material iron = material_named("iron");
    const Material haft = material_named("dark");
    for (const Lamp& lamp : ground.lamps) {
        const Light& light = lamp.light();
        if (!light.bracket) continue;
        const Vec out = light.at - *light.bracket;
        const Canvas canvas(drawing, *light.bracket, unit_vector(out));
        const double face = std::min(0.25, wall_thickness(ground.view) / 2);
        if (pixels_per_cell < 10) {
            canvas.disc({out.length(), 0}, 0.17, rgb(0xffe29a));
            continue;
        }
        draw_block(canvas, {face * 0.4, -0.09}, {face + 0.03, 0.09}, iron);
        draw_rod(canvas, {face + 0.03, 0}, {out.length(), 0}, 0.07, haft, 0.04);
        draw_flame(canvas, {out.length(), 0}, 0.15);
    }
}

void draw_pale_labels(Drawing& drawing, const Scene& scene) {
    if (!scene.view.labels) return;
    Drawing labels;
    draw_labels(labels, scene);
    for (Mark& mark : labels.marks) {
        if (auto* text = std::get_if<Text>(&mark)) draw_pale_text(drawing, std::move(*text));
    }
}

void draw_textured(Drawing& drawing, const Scene& scene) {
    const LevelGeometry geometry(scene.level, ground_area_of(scene),
                                 [](const Opening& opening) { return opening.kind != OpeningKind::secret; });
    const TerrainShapes terrain = terrain_shapes_of(geometry, scene.area, scene.pixels_per_cell);
    std::shared_ptr<const GroundPlan> ground;
    Drawing contents;
    Drawing openings;
    Drawing signs;
    const auto draw_objects = [&] {
        draw_terrain_props(contents, scene, geometry.plan(), terrain);
        draw_contents(contents, scene, terrain.cells);
        draw_openings(openings, scene);
        draw_tokens(signs, scene);
        draw_pale_labels(signs, scene);
    };
    run_together(
        {[&] { ground = std::make_shared<const GroundPlan>(ground_of(scene, geometry, terrain)); }, draw_objects});
    draw_floors(drawing, ground);
    if (scene.level.indoors) draw_indoor_floors(drawing, scene, geometry, terrain.cells);
    if (scene.view.grid && scene.pixels_per_cell >= 4) draw_grid(drawing, scene, geometry);
    if (scene.view.debris > 0 && scene.pixels_per_cell >= 10) draw_debris(drawing, *ground, terrain.cells, scene.area);
    drawing.add_all(std::move(contents.marks));
    draw_light_and_rock(drawing, ground);
    symbols::draw_cave_exits(drawing, geometry, darker(colour_of(paving_of(FloorType::rock)), 0.3));
    if (scene.level.indoors) indoors::draw_exterior(drawing, scene, geometry);
    if (is_metal_interior(scene.dungeon, scene.level)) {
        draw_metal_walls(drawing, scene, geometry);
    } else {
        draw_walls(drawing, ground);
    }
    drawing.add_all(std::move(openings.marks));
    draw_torches(drawing, *ground, scene.pixels_per_cell);
    drawing.add_all(std::move(signs.marks));
}

void draw_top_down(Drawing& drawing, const Scene& scene, Legend& legend) {
    add_to_legend(scene, legend);
    if (scene.area.empty()) return;
    if (scene.pixels_per_cell >= finest_textured) return draw_textured(drawing, scene);
    draw_from_afar(drawing, scene);
    draw_pale_labels(drawing, scene);
}

}  // namespace

MapStyle style() {
    return {.name = "battlemat",
            .palette = {.paper = rgb(0x141318),
                        .floor = rgb(0xecdfc2),
                        .shade = rgb(0xcfc0a0),
                        .faint = rgb(0x5c5246),
                        .repair = rgb(0xd98a2e)},
            .from_afar = {rgb(0xa2917a), rgb(0x7d7162), rgb(0x45403b)},
            .draw_top_down = draw_top_down,
            .draw_side_view = draw_side_view,
            .draw_terrain = draw_terrain,
            .draw_land_terrain = draw_land_terrain,
            .redraw_symbols = draw_tokens,
            .textured = true,
            .torchlit = true,
            .pixels_per_cell = 70};
}

}  // namespace undercroft::battlemat
