#include "render/styles/top_down/top_down.hpp"

#include "render/marks/draw_in_parallel.hpp"
#include "render/styles/top_down/floor.hpp"
#include "render/styles/top_down/hatching.hpp"
#include "render/styles/top_down/terrain_marks.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/cave_exits.hpp"
#include "render/symbols/labels.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::top_down {
namespace {

void opening_symbol(const Canvas& canvas, const Scene& scene, const Opening& opening) {
    for (const double side : {-1.0, 1.0}) canvas.line({side * 0.9, 0}, {side * 1.3, 0}, {scene.palette.ink, 0.2});
    if (opening.barrier == Barrier::door) return symbols::draw_opening(canvas, scene.palette, opening, 0.9, 0.2);
    symbols::draw_barrier(canvas.at({}, {1.6, 0}), scene.palette, opening.barrier, 0.55);
}

void stairs_symbol(const Canvas& canvas, const Scene& scene, const StairsEnd& end) {
    symbols::draw_stairs(canvas, scene.palette, *end.stairs, end.direction, 1);
}

void feature_symbol(const Canvas& canvas, const Scene& scene, const Feature& feature) {
    // The legend spells a name out already, so its plate is that of one cell.
    const double scale = feature.kind->has_art() ? 1 : 2.2;
    symbols::draw_feature(canvas.at({}, {scale, 0}), scene.palette, feature,
                          feature.kind->has_art() ? Vec{1, 1} : Vec{0.5, 0.5});
}

void draw_floor_and_walls(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                          std::vector<WallLine> walls) {
    symbols::draw_cave_exits(drawing, geometry, scene.palette.floor,
                             Pen{scene.palette.ink, symbols::wall_width(scene) / 2});
    walls = geometry.only_walls_of(std::move(walls), scene.view.room_walls, scene.view.corridor_walls);
    draw_floor(drawing, scene, geometry, walls);
    // Seen from afar, walls are kept from fading into the hatching.
    const double weight = symbols::wall_width(scene);
    const Pen pen{scene.palette.ink, std::clamp(8 * weight / scene.pixels_per_cell, weight, 2 * weight)};
    drawing.add(Strokes{pen, {walls.begin(), walls.end()}, MarkRole::wall});
}

void draw_symbols_and_labels(Drawing& drawing, const Scene& scene) {
    symbols::draw_symbols(drawing, scene);
    if (scene.view.labels) draw_labels(drawing, scene);
}

}  // namespace

void draw(Drawing& drawing, const Scene& scene, Legend& legend) {
    if (!scene.area.empty()) {
        const LevelGeometry geometry(scene.level, scene.area);
        const std::vector<WallLine> walls = geometry.walls();
        draw_in_parallel(drawing, {[&](Drawing& part) { draw_hatching(part, scene, geometry, walls); },
                                   [&](Drawing& part) { draw_floor_and_walls(part, scene, geometry, walls); },
                                   [&](Drawing& part) { draw_symbols_and_labels(part, scene); }});
    } else {
        draw_symbols_and_labels(drawing, scene);
    }
    symbols::add_symbols_to_legend(scene, legend, {opening_symbol, stairs_symbol, feature_symbol});
    MonochromeFilter::for_symbols(scene).tone(legend.entries);
    add_terrain_to_legend(scene, legend);
    symbols::add_locks_to_legend(scene, legend);
}

}  // namespace undercroft::top_down
