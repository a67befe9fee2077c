#pragma once

#include <string>

#include "model/level.hpp"
#include "render/marks/canvas.hpp"

// Each lies within about 1 of the origin.
namespace undercroft::graph_symbols {

/// `room` is the width that it may take.
void draw_number(const Canvas& canvas, const std::string& number, double room, Colour ink = rgb(0xffffff));

/// A padlock, or for a switch a portcullis. Its key is a disc with a bit, so the two differ in more than place. Those
/// of a small key are hollow, and those of a boss have horns.
void draw_lock(const Canvas& canvas, int key, KeyKind kind = KeyKind::plain);
/// It reaches 1.6 to the east.
void draw_key(const Canvas& canvas, int key, KeyKind kind = KeyKind::plain);

/// It points along x. A shortcut's is hollow.
void draw_direction(const Canvas& canvas, Colour colour, bool is_shortcut);

}  // namespace undercroft::graph_symbols
