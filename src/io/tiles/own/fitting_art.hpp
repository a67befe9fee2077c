#pragma once

#include "model/dungeon.hpp"
#include "render/marks/canvas.hpp"

// What is built into a level, in the battlemat's materials. Each fills the tile from -0.5 to 0.5 round the origin.
namespace undercroft::own_tiles {

/// The wall runs along x. `depth` is half the leaf's: one seen from the front is drawn deeper than one seen from above.
void draw_door(const Canvas& canvas, OpeningKind kind, DoorMaterial material, double depth);
/// These rise, or run, towards -y.
void draw_steps(const Canvas& canvas);
void draw_bridge(const Canvas& canvas);
/// With no number, since one tile serves every key of its kind.
void draw_plain_key(const Canvas& canvas, KeyKind kind);
/// What stands for a kind that has no tile.
void draw_any_object(const Canvas& canvas);

}  // namespace undercroft::own_tiles
