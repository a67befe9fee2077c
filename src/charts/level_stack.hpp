#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

/// Each level has a band of the page this tall, from the top down.
inline constexpr int stack_band = 60;

struct StackColours {
    Colour paper;
    Colour plate;
    Colour corridor;
    Colour room;
    Colour number;
    Colour stairs;
    Colour added_stairs;
};

/// The dungeon from the side and a little above: a plate for each level, and a
/// line for each flight of stairs. Only the bands in focus are drawn, so there may be thousands.
Drawing draw_level_stack(const Dungeon& dungeon, int width, const StackColours& colours, const VisibleArea& focus = {});

}  // namespace undercroft
