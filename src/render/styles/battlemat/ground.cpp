#include "render/styles/battlemat/ground.hpp"

#include "base/random.hpp"
#include "render/scene/shown_walls.hpp"
#include "render/styles/battlemat/props.hpp"
#include "render/styles/battlemat/textures.hpp"

namespace undercroft::battlemat {
namespace {

using CellSurface = GroundPlan::CellSurface;

/// Two sweeps of a chamfer distance, which is within a few percent of the true one.
void measure_depths(Grid<GroundPlan::FloorSample>& cells) {
    const Rect area = cells.area();
    constexpr int straight = GroundPlan::FloorSample::steps_per_cell;
    constexpr int slanting = straight * 7 / 5;
    for (const int way : {1, -1}) {
        for (const Point counted : Rect{0, 0, area.w, area.h}) {
            const Point at = way > 0 ? area.corner() + counted : Point{area.right() - 1, area.bottom() - 1} - counted;
            const auto from = [&](int x, int y) { return cells.at(at - Point{x, y} * way).depth; };
            cells[at].depth =
                static_cast<uint8_t>(std::min<int>({cells[at].depth, from(1, 0) + straight, from(0, 1) + straight,
                                                    from(1, 1) + slanting, from(-1, 1) + slanting}));
        }
    }
}

/// The level without the openings that `shut` picks, so that walls stand in their place.
template <class Shut>
FloorPlan plan_without(const Level& level, Shut shut) {
    Level bare{.width = level.width, .height = level.height};
    bare.rooms.reserve(level.rooms.size());
    for (const Room& room : level.rooms) bare.rooms.push_back({room.kind, room.rects, room.halves});
    std::ranges::remove_copy_if(level.openings, std::back_inserter(bare.openings), shut, &Opening::kind);
    return FloorPlan(bare);
}

std::vector<GroundPlan::ShadowedLight> lamps_of(const Scene& scene) {
    const FloorPlan plan = plan_without(scene.level, [](OpeningKind kind) {
        return kind == OpeningKind::door || kind == OpeningKind::barred || kind == OpeningKind::secret ||
               kind == OpeningKind::locked;
    });
    std::vector<GroundPlan::ShadowedLight> lamps;
    for (const Light& light : lights_of(scene.dungeon, scene.level_index)) {
        const Rect reach = cell_rect(cell_at(light.at)).grown(static_cast<int>(light.range) + 1);
        if (reach.overlaps(scene.area)) lamps.push_back({light, walls_of(plan, reach)});
    }
    return lamps;
}

void draw_squares(Drawing& drawing, const GroundPlan& ground, Rect area, double pixels_per_cell) {
    const auto has_floor = [&](Edge edge) {
        const GroundPlan::FloorSample spot = ground.cells.at(edge.cell);
        return spot.surface != CellSurface::rock && touches(spot.cut, edge.side);
    };
    Strokes lines{{rgb(0x120e0c).faded(0.5), std::max(0.028, std::min(0.06, 0.8 / pixels_per_cell))}};
    for (const Side side : {Side::north, Side::west}) {
        const auto is_ruled = [&](Point cell) {
            return area.contains(cell) && has_floor({cell, side}) && has_floor(Edge{cell, side}.flipped());
        };
        for (const Point cell : area) {
            if (!is_ruled(cell) || is_ruled(cell - along(side))) continue;
            Point end = cell;
            while (is_ruled(end)) end += along(side);
            lines.segments.push_back({vec(cell), vec(end)});
        }
    }
    drawing.add(std::move(lines));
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

GroundPlan ground_of(const Scene& scene) {
    const FloorPlan plan = plan_without(scene.level, [](OpeningKind kind) { return kind == OpeningKind::secret; });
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
    measure_depths(ground.cells);
    ground.walls = shown_walls(walls_of(plan, area), scene.level, plan, scene.view);
    if (scene.view.torchlight > 0) ground.lamps = lamps_of(scene);
    return ground;
}

void draw_floors(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground, const Scene& scene) {
    drawing.add(RasterLayer{[ground](const Band& band, const Viewport& viewport) {
        const PixelWindow window = PixelWindow::of(band, viewport);
        const PavingTexture rooms(paving_of(ground->view.room_floor), ground->seed, window.scale);
        const PavingTexture corridors(paving_of(ground->view.corridor_floor), ground->seed, window.scale);
        for (const Point cell : intersection(window.cells(), ground->cells.area())) {
            const CellSurface surface = ground->cells[cell].surface;
            if (surface == CellSurface::rock) continue;
            const PixelWindow part = window.within(cell_rect(cell));
            if (!part.clip.empty()) (surface == CellSurface::room ? rooms : corridors).lay(part, cell);
        }
    }});
    if (scene.view.grid && scene.pixels_per_cell >= 4)
        draw_squares(drawing, *ground, scene.area, scene.pixels_per_cell);
    if (scene.view.debris > 0 && scene.pixels_per_cell >= 10) draw_debris(drawing, *ground, scene.area);
}

}  // namespace undercroft::battlemat
