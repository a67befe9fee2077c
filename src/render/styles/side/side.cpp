#include "render/styles/side/side.hpp"

#include "render/scene/looks.hpp"
#include "render/symbols/world_symbols.hpp"

namespace undercroft::side {

void draw(Drawing& drawing, const regions::WorldScene& world, Legend& legend) {
    const Scene& scene = world.scene;
    const MonochromeFilter monochrome(scene);
    if (!scene.area.empty()) {
        draw_surroundings(drawing, world);
        const size_t first = drawing.marks.size();
        draw_roofs(drawing, world);
        draw_outer_walls(drawing, world);
        draw_interiors(drawing, world);
        monochrome.tone(drawing, first);
    }
    regions::add_landmarks_to_legend(scene, legend);
    const auto locked =
        std::ranges::find_if(scene.level.openings, [](const Opening& opening) { return opening.key.has_value(); });
    if (locked != scene.level.openings.end()) {
        legend.add("Lock", [key = locked->key, palette = scene.palette](const Canvas& canvas) {
            draw_door(canvas.at({0, 1.15}, {0.9, 0}), palette, key, 2.6);
        });
    }
    monochrome.tone(legend);
}

}  // namespace undercroft::side
