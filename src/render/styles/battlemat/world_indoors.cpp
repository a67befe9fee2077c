#include "render/styles/battlemat/world_indoors.hpp"

#include "render/marks/room_shape.hpp"
#include "render/styles/battlemat/wall_plan.hpp"

namespace undercroft::battlemat {
namespace {

/// Plates of two cells by two, each a shade unlike the next, with a rivet in each corner. A corridor has a grating.
void draw_deck_plate(const Canvas& canvas, const Scene& scene, Point cell, Colour tint, bool is_corridor) {
    Random random = Random(scene.dungeon.recipe.seed, "plates").fork(cell.x >> 1, cell.y >> 1);
    const Colour plate = darker(tint, is_corridor ? 0.5 : random.real(0.27, 0.35));
    const double overlap = 0.6 / scene.pixels_per_cell;
    canvas.box({}, {1 + overlap, 1 + overlap}, plate);
    if (scene.pixels_per_cell < 8) return;
    if (is_corridor) {
        for (const double y : {0.2, 0.4, 0.6, 0.8}) canvas.line({0.16, y}, {0.84, y}, {darker(plate, 0.5), 0.07});
        return;
    }
    const Pen lit{lighter(plate, 0.22), 0.035};
    const Pen joint{darker(plate, 0.45), 0.05};
    for (const Side side : {Side::north, Side::west}) {
        if ((side == Side::north ? cell.y : cell.x) % 2 != 0) continue;
        const Vec in = vec(step(opposite(side)));
        canvas.line(in * 0.02, vec(along(side)) + in * 0.02, joint);
        canvas.line(in * 0.065, vec(along(side)) + in * 0.065, lit);
    }
    const Vec rivet{cell.x % 2 == 0 ? 0.22 : 0.8, cell.y % 2 == 0 ? 0.22 : 0.8};
    canvas.disc(rivet + Vec{0.012, 0.015}, 0.045, joint.colour);
    canvas.disc(rivet, 0.035, lit.colour);
}

}  // namespace

void draw_indoor_floors(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                        const TerrainPlan& terrain) {
    const std::shared_ptr<const regions::RegionRules> rules = regions::rules_of(scene.dungeon.recipe);
    const bool is_metal = rules->setting.fabric == regions::WallMaterial::metal;
    for (RoomId id = 0; id < std::ssize(scene.level.rooms); ++id) {
        const Room& room = scene.level.rooms[id];
        if (!room.bounds().grown(1).overlaps(scene.area)) continue;
        const Colour tint = look_of(room, *rules).tint;
        const bool is_corridor = room.kind == RoomKind::corridor;
        if (!is_metal || room.surfaces.drawn || (is_corridor ? scene.view.corridor_floor : scene.view.room_floor)) {
            drawing.add(shape_of(room, darker(tint, 0.3).faded(0.25)));
            continue;
        }
        for (const Point cell : intersection(room.bounds().grown(!room.outline.empty()), scene.area)) {
            // A curved wall leaves some floor in the cells of rock beside it. What spills over is covered later.
            const RoomId owner = geometry.plan().room_at(cell);
            const bool is_floor = owner == id || (owner == FloorPlan::rock && !room.outline.empty());
            if (is_floor && !terrain.at(cell).kind)
                draw_deck_plate(Canvas(drawing, vec(cell)), scene, cell, tint, is_corridor);
        }
    }
}

void draw_metal_walls(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    const Colour metal = rgb(regions::rules_of(scene.dungeon.recipe)->setting.wall);
    const double width = wall_thickness(scene.view);
    const std::vector<WallLine> walls =
        geometry.only_walls_of(geometry.walls(), scene.view.room_walls, scene.view.corridor_walls);
    const auto stroke = [&](Colour colour, double share, Vec shift) {
        Strokes strokes{{colour, width * share}, {}, MarkRole::wall};
        for (const WallLine& wall : walls)
            strokes.segments.push_back({wall.from + shift * width, wall.to + shift * width});
        drawing.add(std::move(strokes));
    };
    stroke(rgb(0x0b0d12), 1.3, {});
    stroke(lighter(metal, 0.45), 0.8, {-0.1, -0.1});
    stroke(darker(metal, 0.5), 0.8, {0.1, 0.1});
    stroke(metal, 0.66, {});
}

}  // namespace undercroft::battlemat
