#include "render/styles/side/side.hpp"

#include "render/scene/looks.hpp"

namespace undercroft::side {

void draw(Drawing& drawing, const regions::Landscape& land, Legend& legend) {
    const Scene& scene = land.scene;
    const Toner toner(scene);
    if (!scene.area.empty()) {
        draw_surroundings(drawing, land);
        const size_t first = drawing.marks.size();
        draw_roofs(drawing, land);
        draw_shell(drawing, land);
        draw_interiors(drawing, land);
        toner.tone(drawing, first);
    }
    regions::add_landmarks_to_legend(scene, legend);
    const auto locked =
        std::ranges::find_if(scene.level.openings, [](const Opening& opening) { return opening.key.has_value(); });
    if (locked != scene.level.openings.end()) {
        legend.add("Lock", [key = locked->key, palette = scene.palette](const Canvas& canvas) {
            draw_door(canvas.at({0, 1.15}, {0.9, 0}), palette, key, 2.6);
        });
    }
    toner.tone(legend);
}

}  // namespace undercroft::side
