#include "render/styles/side/side.hpp"

#include "render/symbols/monochrome.hpp"
#include "render/symbols/world_symbols.hpp"

namespace undercroft::side {

void draw(Drawing& drawing, const WorldScene& world, Legend& legend) {
    add_to_legend(world.scene, legend);
    if (world.scene.area.empty()) return;
    draw_surroundings(drawing, world);
    const size_t first = drawing.marks.size();
    draw_roofs(drawing, world);
    draw_outer_walls(drawing, world);
    draw_interiors(drawing, world);
    MonochromeFilter(world.scene).tone(drawing, first);
}

void add_to_legend(const Scene& scene, Legend& legend) {
    add_landmarks_to_legend(scene, legend);
    const auto locked =
        std::ranges::find_if(scene.level.openings, [](const Opening& opening) { return opening.key.has_value(); });
    if (locked != scene.level.openings.end()) {
        legend.add("Lock", [key = locked->key, palette = scene.palette](const Canvas& canvas) {
            draw_door(canvas.at({0, 1.15}, {0.9, 0}), palette, key, 2.6);
        });
    }
    add_terrain_to_legend(scene, legend);
    MonochromeFilter(scene).tone(legend.entries);
}

}  // namespace undercroft::side
