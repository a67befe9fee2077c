#pragma once

#include "model/dungeon.hpp"
#include "render/marks/canvas.hpp"
#include "render/scene/scene.hpp"

// The game master's signs for what leads only one way. They are the same in every style but for their colours.
namespace undercroft::symbols {

struct SignColours {
    Colour fill = Palette().ink;
    /// The line round it, which parts it from any ground.
    Colour edge = Palette().floor;
};

SignColours sign_colours_of(const Scene& scene);

/// An arrow through a one-way opening, which is passed towards -y. A shortcut's has a hollow head for the way back.
/// It leaves a gap for whatever stands in the opening.
void draw_passing_arrow(const Canvas& canvas, SignColours colours, const Opening& opening);

/// A disc for one end of one-way stairs: an arrow where they are entered, and a bar where they are not. A shortcut's is
/// hollow. A drop needs none.
void draw_stairs_sign(const Canvas& canvas, SignColours colours, const StairsEnd& end);

/// Those of a level of rooms and corridors, from above or from a corner. Where there are several sorts of small key,
/// this numbers them and their locks.
void draw_passing_signs(Drawing& drawing, const Scene& scene);

void add_passing_signs_to_legend(const Scene& scene, Legend& legend);

}  // namespace undercroft::symbols
