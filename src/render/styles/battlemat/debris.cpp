#include "base/random.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/props.hpp"

namespace undercroft::battlemat {
namespace {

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

}  // namespace

/// Most of it gathers along the walls.
void draw_debris(Drawing& drawing, const GroundPlan& ground, const TerrainPlan& terrain, Rect area) {
    const Random scatter(ground.seed, "debris");
    for (const Point cell : area) {
        const GroundPlan::FloorSample spot = ground.cells.at(cell);
        if (spot.room == FloorPlan::rock || spot.cut != CellCut::whole || terrain.at(cell).kind) continue;
        Vec wall;
        for (const Side side : all_sides) {
            if (ground.cells.at(cell + step(side)).room == FloorPlan::rock) wall = wall + vec(step(side));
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

}  // namespace undercroft::battlemat
