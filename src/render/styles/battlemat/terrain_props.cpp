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

/// A bridge's frame. Where it meets another it has no rail, and does not reach over the bank.
struct BridgeSpan {
    Canvas canvas;
    Vec half;
    const TerrainPlan* terrain = nullptr;

    bool is_joined(Vec place) const { return terrain && terrain->at(cell_at(canvas.place(place))).bridged; }
    /// Towards 1 or -1 along it.
    double end(double way) const { return way * (half.y + (is_joined({0, way * (half.y + 0.5)}) ? 0 : 0.4)); }

    /// Calls `visit(side, from, to)` for each stretch of rail, where `side` is 1 or -1.
    template <class Visit>
    void for_each_rail(const Visit& visit) const {
        const int cells = static_cast<int>(2 * half.y);
        for (const double side : {-1.0, 1.0}) {
            int first = 0;
            for (int i = 0; i <= cells; ++i) {
                if (i < cells && !is_joined({side * (half.x + 0.5), i + 0.5 - half.y})) continue;
                if (i > first) visit(side, first == 0 ? end(-1) : first - half.y, i == cells ? end(1) : i - half.y);
                first = i + 1;
            }
        }
    }
};

void draw_plank_bridge(const BridgeSpan& span, Random& random) {
    const Canvas& canvas = span.canvas;
    const double near = span.end(-1);
    const double far = span.end(1);
    const double width = span.half.x - 0.05;
    for (const double x : {-0.6 * width, 0.6 * width})
        draw_rod(canvas, {x, near + 0.07}, {x, far - 0.07}, 0.13, material_named("dark"), 0.14);
    const int planks = static_cast<int>((far - near) * 4.5);
    const double pitch = (far - near) / planks;
    for (int i = 0; i < planks; ++i) {
        const Canvas plank =
            canvas.at({random.real(-0.03, 0.03), near + (i + 0.5) * pitch}, heading(random.real(-0.035, 0.035)));
        const Vec corner{width, pitch / 2 - 0.016};
        draw_block(plank, corner * -1, corner,
                   Material{rgb(0x94744f), Grain::wood, 0.13, 0.03}.toned(random.real(0.85, 1.25)), 0.03);
    }

    span.for_each_rail([&](double side, double from, double to) {
        const double x = side * width;
        draw_rod(canvas, {x, from + 0.1}, {x, to - 0.1}, 0.045, material_named("sacking"), 0.06);
        for (const double y : {from + 0.1, to - 0.1})
            draw_rod(canvas, {x, y}, {x, y}, 0.18, material_named("dark").toned(1.3), 0.07);
    });
}

/// Blocks of about a length, from one place to another.
template <class Visit>
void divide(double from, double to, double length, const Visit& visit) {
    const int count = std::max(1, static_cast<int>(std::lround((to - from) / length)));
    for (int i = 0; i < count; ++i) visit(from + (to - from) * i / count, from + (to - from) * (i + 1) / count);
}

void draw_stone_bridge(const BridgeSpan& span, Random& random) {
    const Canvas& canvas = span.canvas;
    const double width = span.half.x;
    const Material stone = material_named("stone");
    draw_relief(canvas, {box_corners({-width, span.end(-1)}, {width, span.end(1)}), 0, material_named("soot")}, 0.12);
    divide(span.end(-1), span.end(1), 0.4, [&](double near, double far) {
        // Its crown catches the light.
        const double arch = 1.05 - 0.16 * std::abs(near + far) / (2 * span.half.y);
        divide(-width, width, random.real(0.3, 0.55), [&](double left, double right) {
            draw_block(canvas, {left + 0.01, near + 0.01}, {right - 0.01, far - 0.01},
                       stone.toned(arch * random.real(0.93, 1.05)));
        });
    });
    span.for_each_rail([&](double side, double from, double to) {
        const double x = side * (width - 0.03);
        divide(from, to, 0.55, [&](double near, double far) {
            draw_block(canvas, {x - 0.075, near}, {x + 0.075, far},
                       wall_material(WallStyle::ashlar).toned(random.real(0.95, 1.1)), 0.045);
        });
        for (const double y : {from, to})
            draw_block(canvas, {x - 0.11, y - 0.11}, {x + 0.11, y + 0.11}, stone.toned(1.1), 0.06);
    });
}

void draw_dais(const Canvas& canvas, Rect cells) {
    const Material stone = wall_material(WallStyle::ashlar);
    draw_relief(canvas, {dais_step(cells, 0), 0, stone.with_bevel(0.07), prop_outline}, 0.1);
    draw_relief(canvas, {dais_step(cells, 1), 0, material_named("marble").toned(0.92).with_bevel(0.07), prop_outline},
                0.08);
    if (std::min(cells.w, cells.h) < 2) return;
    Ring inlay = dais_step(cells, 1);
    const Vec middle = centre_of(cells);
    for (Vec& corner : inlay) corner = corner - (corner - middle) * (0.17 / (corner - middle).length());
    canvas.polygon(inlay, std::nullopt, Pen{rgb(0x9a8048), 0.035});
}

/// Planks serve in a cave, unless they would burn.
void draw_built(const Canvas& canvas, const BuiltTerrain& built, bool natural, const TerrainPlan* terrain) {
    if (built.kind == TerrainKind::dais) return draw_dais(canvas, built.cells);
    Random random = Random(0, "built").fork(built.cells.x, built.cells.y);
    const Canvas frame = canvas.at(centre_of(built.cells), across_when_facing(built.facing));
    const Vec half =
        vec(is_north_south(built.facing) ? Point{built.cells.w, built.cells.h} : Point{built.cells.h, built.cells.w}) *
        0.5;
    if (built.kind == TerrainKind::steps) return draw_flight(frame, half, natural, random);
    const bool over_lava = terrain && terrain->at(built.cells.centre()).kind == TerrainKind::lava;
    if (natural && !over_lava) return draw_plank_bridge({frame, half, terrain}, random);
    draw_stone_bridge({frame, half, terrain}, random);
}

/// `size` is that of the largest stones.
void draw_stones(const Canvas& canvas, double size, Random& random) {
    const Material rock = material_named("rock").toned(1.12);
    const auto somewhere = [&](double reach) {
        const Vec at{random.real(-reach, reach), random.real(-reach, reach)};
        return canvas.at(at, heading(random.real(0, 6.3)));
    };
    draw_heap(somewhere(0.1), rock, 0.62, 10, size * 0.45, random);
    for (int i = 0; i < 3; ++i) draw_heap(somewhere(0.36), rock, 0.3, 2, size * (0.7 + 0.15 * i), random);
}

}  // namespace

void draw_terrain_props(Drawing& drawing, const Scene& scene, const FloorPlan& plan, const TerrainShapes& terrain) {
    const Random scatter(scene.dungeon.recipe.seed, "rubble");
    for (const Point cell : scene.pixels_per_cell >= 6 ? intersection(terrain.cells.area(), scene.area) : Rect()) {
        const TerrainCell here = terrain.cells.at(cell);
        if (here.kind != TerrainKind::rubble) continue;
        Random random = scatter.fork(cell.x, cell.y);
        draw_stones(Canvas(drawing, centre_of(cell_rect(cell))), here.is_lock ? 0.32 : random.real(0.12, 0.22), random);
    }
    for (const BuiltTerrain& built : terrain.built) {
        const RoomId room = plan.room_at(built.cells.centre());
        const bool natural = scene.level.lattice || (room != FloorPlan::rock && scene.level.rooms[room].is_cave());
        draw_built(Canvas(drawing), built, natural, &terrain.cells);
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
    if (kind == TerrainKind::dais || kind == TerrainKind::steps)
        return draw_built(canvas.at({}, {0.95, 0}), {kind, cells}, false, nullptr);
    draw_terrain_patch(canvas.at({}, {0.85, 0}), kind == TerrainKind::bridge ? TerrainKind::chasm : kind,
                       ellipse_in(cells));
    Random random(0, "sample");
    if (kind == TerrainKind::rubble) draw_stones(canvas.at({}, {1.4, 0}), 0.22, random);
    if (kind == TerrainKind::bridge) draw_plank_bridge({canvas.at({}, {0, 1.3}), {0.4, 0.5}}, random);
}

}  // namespace undercroft::battlemat
