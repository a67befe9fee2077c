#include "render/styles/battlemat/terrain_props.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/terrain_painter.hpp"

namespace undercroft::battlemat {
namespace {

/// In these frames one walks along y, and climbs towards -y.
void draw_flight(const Canvas& canvas, Vec half, bool natural, Random& random) {
    const Material stone = natural ? Material{rgb(0x8f877c), Grain::stone, 0.09, 0.07, 0.018} : material_named("stone");
    const int treads = static_cast<int>(std::lround(half.y * 6));
    const double tread = 2 * half.y / treads;
    for (int i = 0; i < treads; ++i) {
        const double near = half.y - i * tread;
        const auto end = [&] { return half.x - (natural ? random.real(0, 0.12) : 0.02); };
        const Vec low{-end(), near - tread - (i + 1 < treads ? 0.04 : 0)};
        const Vec high{end(), near};
        add_glow(canvas, box_corners(low, high + Vec{0, 0.04}), 0, 0.08, rgb(0x08060c).faded(0.7));
        draw_block(canvas, low, high, stone.toned(0.88 + 0.36 * (i + 0.5) / treads));
    }
}

void draw_plank_bridge(const Canvas& canvas, Vec half, Random& random) {
    const double end = half.y + 0.4;
    const double side = half.x - 0.07;
    for (const double x : {-0.6 * side, 0.6 * side}) draw_rod(canvas, {x, -end}, {x, end}, 0.13, material_named("dark"), 0.16);
    const int planks = static_cast<int>(end * 9);
    for (int i = 0; i < planks; ++i) {
        const Canvas plank = canvas.at({random.real(-0.03, 0.03), end * ((2 * i + 1.0) / planks - 1)}, heading(random.real(-0.035, 0.035)));
        const Vec corner{side, end / planks - 0.016};
        draw_block(plank, corner * -1, corner, material_named("wood").toned(random.real(1, 1.4)), 0.03);
    }
    for (const double x : {-side, side}) {
        draw_rod(canvas, {x, 0.1 - end}, {x, end - 0.1}, 0.045, material_named("sacking"), 0.06);
        for (const double y : {0.1 - end, end - 0.1}) draw_rod(canvas, {x, y}, {x, y}, 0.18, material_named("dark").toned(1.3), 0.07);
    }
}

void draw_stone_bridge(const Canvas& canvas, Vec half, Random& random) {
    const double end = half.y + 0.4;
    const Material stone = material_named("stone");
    draw_relief(canvas, {box_corners({-half.x, -end}, {half.x, end}), 0, material_named("soot")}, 0.14);
    const int rows = static_cast<int>(std::lround(end * 5));
    const auto row = [&](double index) { return end * (2 * std::clamp(index / rows, 0.0, 1.0) - 1); };
    for (int i = 0; i < rows; ++i) {
        // Its crown catches the light.
        const double arch = 1.15 - 0.22 * std::abs(row(i + 0.5)) / end;
        for (double x = -half.x; x < half.x;) {
            const double next = std::min(half.x, x + random.real(0.35, 0.6));
            draw_block(canvas, {x + 0.01, row(i) + 0.01}, {next - 0.01, row(i + 1) - 0.01}, stone.toned(arch * random.real(0.93, 1.05)));
            x = next > half.x - 0.05 ? half.x : next;
        }
    }
    for (const double x : {0.03 - half.x, half.x - 0.03}) {
        for (int i = 0; i <= rows; ++i)
            draw_block(canvas, {x - 0.075, row(i - 0.5)}, {x + 0.075, row(i + 0.5)}, wall_material(WallStyle::ashlar).toned(random.real(1, 1.15)), 0.045);
        for (const double y : {-end, end}) draw_block(canvas, {x - 0.11, y - 0.11}, {x + 0.11, y + 0.11}, stone.toned(1.15), 0.06);
    }
}

void draw_dais(const Canvas& canvas, Rect cells) {
    const Material stone = wall_material(WallStyle::ashlar);
    draw_relief(canvas, {dais_step(cells, 0), 0, stone.with_bevel(0.07), prop_outline}, 0.1);
    draw_relief(canvas, {dais_step(cells, 1), 0, material_named("marble").toned(0.92).with_bevel(0.07), prop_outline}, 0.08);
    if (std::min(cells.w, cells.h) < 2) return;
    Ring inlay = dais_step(cells, 1);
    const Vec middle = centre_of(cells);
    for (Vec& corner : inlay) corner = corner - (corner - middle) * (0.17 / (corner - middle).length());
    canvas.polygon(inlay, std::nullopt, Pen{rgb(0x9a8048), 0.035});
}

/// Planks serve in a cave, unless they would burn.
void draw_built(const Canvas& canvas, const BuiltTerrain& built, bool natural, bool over_lava) {
    if (built.kind == TerrainKind::dais) return draw_dais(canvas, built.cells);
    Random random = Random(0, "built").fork(built.cells.x, built.cells.y);
    const Canvas frame = canvas.at(centre_of(built.cells), across_when_facing(built.facing));
    const Vec half = vec(is_north_south(built.facing) ? Point{built.cells.w, built.cells.h} : Point{built.cells.h, built.cells.w}) * 0.5;
    if (built.kind == TerrainKind::steps) return draw_flight(frame, half, natural, random);
    if (natural && !over_lava) return draw_plank_bridge(frame, half, random);
    draw_stone_bridge(frame, half, random);
}

/// `size` is that of the largest stones.
void draw_stones(const Canvas& canvas, double size, Random& random) {
    const Material rock = material_named("rock").toned(1.12);
    draw_heap(canvas, rock, 0.56, 9, size * 0.5, random);
    draw_heap(canvas.at({random.real(-0.12, 0.12), random.real(-0.12, 0.12)}, heading(random.real(0, 6.3))), rock, 0.38, random.between(3, 5), size, random);
}

}  // namespace

void draw_terrain_props(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const TerrainShapes& terrain) {
    const Random scatter(scene.dungeon.recipe.seed, "rubble");
    for (const Point cell : scene.pixels_per_cell >= 6 ? intersection(terrain.cells.area(), scene.area) : Rect()) {
        const TerrainCell here = terrain.cells.at(cell);
        if (here.kind != TerrainKind::rubble) continue;
        Random random = scatter.fork(cell.x, cell.y);
        draw_stones(Canvas(drawing, centre_of(cell_rect(cell))), here.is_lock ? 0.32 : random.real(0.13, 0.22), random);
    }
    for (const BuiltTerrain& built : terrain.built) {
        const RoomId room = plan.room_at(built.cells.centre());
        const bool natural = scene.level.lattice || (room != FloorPlan::rock && scene.level.rooms[room].is_cave());
        draw_built(Canvas(drawing), built, natural, terrain.cells.at(built.cells.centre()).kind == TerrainKind::lava);
    }
}

void draw_terrain_patch(const Canvas& canvas, TerrainKind kind, const Ring& ring) {
    // Terrain is lit from the north-west whichever way the frame is turned.
    const Vec origin = canvas.place({});
    const double unit = (canvas.place({1, 0}) - origin).length();
    TerrainShape shape{kind};
    for (const Vec corner : ring) shape.area.corners.push_back((canvas.place(corner) - origin) * (1 / unit));
    shape.area.ends.push_back(static_cast<int>(ring.size()));
    shape.edges.emplace_back(shape.area.corners).push_back(shape.area.corners.front());
    std::vector<TerrainShape> shapes(kind == TerrainKind::deep_water ? 2 : 1, shape);
    if (kind == TerrainKind::deep_water) shapes.front().kind = TerrainKind::water;
    draw_terrain_shapes(canvas.upright(), shapes, 0);
}

void draw_terrain_sample(const Canvas& canvas, TerrainKind kind) {
    const Rect cells{-1, -1, 2, 2};
    if (kind == TerrainKind::dais || kind == TerrainKind::steps) return draw_built(canvas.at({}, {0.95, 0}), {kind, cells}, false, false);
    draw_terrain_patch(canvas.at({}, {0.85, 0}), kind == TerrainKind::bridge ? TerrainKind::chasm : kind, ellipse_in(cells));
    Random random(0, "sample");
    if (kind == TerrainKind::rubble) draw_stones(canvas.at({}, {1.4, 0}), 0.22, random);
    if (kind == TerrainKind::bridge) draw_plank_bridge(canvas.at({}, {0, 1}), {0.5, 0.7}, random);
}

}  // namespace undercroft::battlemat
