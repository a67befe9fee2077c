#pragma once

#include "render/marks/canvas.hpp"
#include "render/scene/scene.hpp"

// What ties a map to the places within it, and to the world outside it.

namespace undercroft::symbols {

/// Over a key or a reward that lies elsewhere: it is paled, ringed with dashes, and given an arrow. That points down
/// for what is won inside a place, and inwards for what is brought from outside. It draws nothing for what is here.
void draw_stand_in_sign(const Canvas& canvas, const Palette& palette, const Feature& feature, Vec half);

void add_stand_ins_to_legend(const Scene& scene, Legend& legend);

/// For the game master: the name of the place that stairs lead into, and the item at a prize, a stand-in and an item's
/// lock. They keep clear of the drawing's labels, and an item's name is left out where it finds no space.
void draw_place_names(Drawing& drawing, const Scene& scene);

}  // namespace undercroft::symbols
