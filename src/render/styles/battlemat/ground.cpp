#include "render/styles/battlemat/ground.hpp"

#include "base/random.hpp"
#include "geometry/distance_map.hpp"
#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/textures.hpp"

namespace undercroft::battlemat {
namespace {

using CellSurface = GroundPlan::CellSurface;

bool lets_light_through(const Opening& opening) {
    return opening.kind != OpeningKind::door && opening.kind != OpeningKind::barred &&
           opening.kind != OpeningKind::secret && opening.kind != OpeningKind::locked;
}

std::vector<GroundPlan::ShadowedLight> lamps_of(const Scene& scene) {
    const LevelGeometry geometry(scene.level, lets_light_through);
    std::vector<GroundPlan::ShadowedLight> lamps;
    for (const Light& light : lights_of(scene.dungeon, scene.level_index)) {
        const Rect reach = cell_rect(cell_at(light.at)).grown(static_cast<int>(light.range) + 1);
        if (reach.overlaps(scene.area)) lamps.push_back({light, geometry.walls_in(reach)});
    }
    return lamps;
}

void draw_fissure(const Canvas& canvas, Random& random) {
    Vec at{-0.4, 0};
    for (int i = 0; i < 8; ++i) {
        const Vec next{at.x + random.real(0.06, 0.13), at.y * 0.6 + random.real(-0.06, 0.06)};
        const Pen pen{rgb(0x2c2723), 0.024 - 0.005 * std::abs(i - 3.5)};
        canvas.line(at, next, pen);
        if (i % 3 == 2) canvas.line(at, at + Vec{0.1, random.real(-0.16, 0.16)}, {pen.colour, 0.008});
        at = next;
    }
}

/// Most of it gathers along the walls.
void draw_debris(Drawing& drawing, const GroundPlan& ground, Rect area) {
    const Random scatter(ground.seed, "debris");
    for (const Point cell : area) {
        const GroundPlan::FloorSample spot = ground.cells.at(cell);
        if (spot.surface == CellSurface::rock || spot.cut != CellCut::whole) continue;
        Vec wall;
        for (const Side side : all_sides) {
            if (ground.cells.at(cell + step(side)).surface == CellSurface::rock) wall = wall + vec(step(side));
        }
        Random random = scatter.fork(cell.x, cell.y);
        if (random.below(wall == Vec{} ? 900 : 200) >= ground.view.debris) continue;
        const Canvas canvas(drawing, centre_of(cell_rect(cell)) + wall * 0.12, heading(random.real(0, 6.3)));
        const int sort = random.below(10);
        if (sort < 3) {
            draw_fissure(canvas, random);
        } else if (sort < 5) {
            const Colour damp = (sort == 3 ? rgb(0x2b2018) : rgb(0x3c5222)).faded(0.3);
            add_glow(canvas, {{-0.15, 0}, {0.15, 0.1}}, 0.17, 0.2, damp);
        } else {
            draw_heap(canvas, material_named("stone"), 0.27, random.between(2, 5), 0.075, random);
        }
    }
}

}  // namespace

GroundPlan ground_of(const Scene& scene, const LevelGeometry& geometry) {
    const FloorPlan& plan = geometry.plan();
    const Rect area = intersection(scene.area, plan.area().grown(rock_reach)).grown(rock_reach + 1);
    GroundPlan ground{scene.view, scene.dungeon.recipe.seed, scene.palette.paper, Grid<GroundPlan::FloorSample>(area)};
    for (const Point cell : intersection(area.grown(-1), plan.area())) {
        const FloorCell here = plan.cell(cell);
        if (here.room == FloorPlan::rock) continue;
        const Room& room = scene.level.rooms[here.room];
        GroundPlan::FloorSample& spot = ground.cells[cell];
        spot.surface = room.kind == RoomKind::room ? CellSurface::room : CellSurface::corridor;
        spot.cut = here.cut;
        spot.repaired = room.added && scene.view.repairs;
        for (const Point corner : Rect{cell.x, cell.y, 2, 2}) ground.cells[corner].depth = 0;
    }
    spread_distances(ground.cells, &GroundPlan::FloorSample::depth, GroundPlan::FloorSample::steps_per_cell);
    ground.walls = geometry.only_walls_of(geometry.walls_in(area), scene.view.room_walls, scene.view.corridor_walls);
    if (scene.view.torchlight > 0) ground.lamps = lamps_of(scene);
    return ground;
}

void draw_floors(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground, const Scene& scene,
                 const LevelGeometry& geometry) {
    drawing.add(RasterLayer{[ground](const PixelBand& band, const Viewport& viewport) {
        const PixelWindow window = PixelWindow::of(band, viewport);
        const PavingTexture rooms(paving_of(ground->view.room_floor.value_or(FloorType::flagstone)), ground->seed,
                                  window.scale);
        const PavingTexture corridors(paving_of(ground->view.corridor_floor.value_or(FloorType::flagstone)),
                                      ground->seed, window.scale);
        for (const Point cell : intersection(window.cells(), ground->cells.area())) {
            const CellSurface surface = ground->cells[cell].surface;
            if (surface == CellSurface::rock) continue;
            const PixelWindow part = window.within(cell_rect(cell));
            if (!part.clip.empty()) (surface == CellSurface::room ? rooms : corridors).lay(part, cell);
        }
    }});
    if (scene.view.grid && scene.pixels_per_cell >= 4)
        drawing.add(Strokes{{rgb(0x120e0c).faded(0.5), std::clamp(0.8 / scene.pixels_per_cell, 0.028, 0.06)},
                            geometry.grid_lines()});
    if (scene.view.debris > 0 && scene.pixels_per_cell >= 10) draw_debris(drawing, *ground, scene.area);
}

}  // namespace undercroft::battlemat
