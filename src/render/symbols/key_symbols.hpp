#pragma once

#include <array>

#include "model/level.hpp"
#include "render/marks/canvas.hpp"
#include "render/marks/palette.hpp"

namespace undercroft::symbols {

/// The coloured, numbered disc that a lock and its key share.
void draw_key_number(const Canvas& canvas, int key, double radius);

/// That disc, or a padlock if the lock uses up its key, since many of those share a number.
void draw_lock_badge(const Canvas& canvas, int key, PassingRules passing, double radius);

/// A plain padlock, for a lock that has no key and so no number or colour.
void draw_keyless_lock(const Canvas& canvas, double radius);

/// A key or a switch, about a cell long.
void draw_key(const Canvas& canvas, int key, KeyKind kind);

/// The horned shield that is the boss door's lock and its key's bow, about 1 across either way from the origin.
std::array<Vec, 16> boss_plate_outline();

void draw_keyhole(const Canvas& canvas, Colour colour);

}  // namespace undercroft::symbols
