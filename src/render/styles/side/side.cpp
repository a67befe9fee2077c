#include "render/styles/side/side.hpp"

#include "model/describe.hpp"
#include "render/symbols/barrier_symbols.hpp"
#include "render/symbols/monochrome.hpp"
#include "render/symbols/symbols.hpp"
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
    add_entrances_to_legend(scene, legend, draw_portal);
    for (const Opening& opening : scene.level.openings) {
        const Palette& palette = scene.palette;
        if (opening.barrier == Barrier::boss_door ||
            (opening.barrier == Barrier::portcullis && opening.key && is_switched(scene.dungeon, *opening.key))) {
            legend.add(symbols::lock_caption(scene.dungeon, opening), [&opening, palette](const Canvas& canvas) {
                symbols::draw_standing_barrier(canvas.at({0, 1.1}), palette, opening.barrier, 0.8, 2.2);
            });
        } else if (opening.key) {
            legend.add(opening.passing.spends ? "Small lock" : "Lock", [&opening, palette](const Canvas& canvas) {
                draw_door(canvas.at({0, 1.15}, {0.9, 0}), palette, opening, 2.6);
            });
        }
    }
    add_terrain_to_legend(scene, legend);
    MonochromeFilter(scene).tone(legend.entries);
}

}  // namespace undercroft::side
