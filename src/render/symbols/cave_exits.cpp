#include "render/symbols/cave_exits.hpp"

#include "render/marks/canvas.hpp"

namespace undercroft::symbols {

void draw_cave_exits(Drawing& drawing, const LevelGeometry& geometry, Colour floor, std::optional<Pen> walls) {
    // On paper the floor need not fade, since the walls break up.
    const int layers = walls ? 1 : 6;
    for (const WallGap& gap : geometry.gaps()) {
        if (!leads_on_unseen(geometry.level(), *gap.opening)) continue;
        const Vec run = gap.to - gap.from;
        const double half = run.length() / 2;
        const bool out_is_right = gap.floor_after != (run.y == 0);
        // Its y runs outwards.
        const Canvas canvas(drawing, (gap.from + gap.to) * 0.5, run * ((out_is_right ? 0.5 : -0.5) / half),
                            MarkRole::floor);
        const double reach = walls ? 1.6 : 0.95;
        for (int layer = 1; layer <= layers; ++layer) {
            const double depth = reach * layer / layers;
            canvas.box({-half, 0}, {half, depth}, walls ? floor : floor.faded(0.25));
        }
        for (const double side : {-half, half}) {
            if (walls) canvas.as(MarkRole::wall).dashed({side, 0.1}, {side, reach}, *walls, 0.4);
        }
    }
}

}  // namespace undercroft::symbols
