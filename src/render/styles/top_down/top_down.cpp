#include "render/styles/top_down/top_down.hpp"

#include "render/symbols/labels.hpp"
#include "render/scene/looks.hpp"
#include "render/scene/shown_walls.hpp"
#include "render/styles/top_down/floor.hpp"
#include "render/styles/top_down/hatching.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::top_down {

void draw(Drawing& drawing, const Scene& scene, Legend& legend) {
    if (!scene.area.empty()) {
        const FloorPlan plan(scene.level);
        std::vector<Wall> walls = walls_of(plan, scene.area);
        draw_hatching(drawing, scene, plan, walls);
        walls = shown_walls(std::move(walls), scene.level, plan, scene.view);
        draw_floor(drawing, scene, plan, walls);
        // Seen from afar, walls are kept from fading into the hatching.
        const double weight = wall_width(scene.view);
        Strokes strokes{{scene.palette.ink, std::clamp(8 * weight / scene.pixels_per_cell, weight, 2 * weight)}};
        for (const Wall& wall : walls) strokes.segments.push_back({vec(wall.from), vec(wall.to)});
        drawing.add(std::move(strokes));
    }
    ink::draw_symbols(drawing, scene, legend);
    if (scene.view.labels) draw_labels(drawing, scene);
}

}  // namespace undercroft::top_down
