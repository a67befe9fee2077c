#pragma once

#include "drawing/drawing.hpp"
#include "dungeon/dungeon.hpp"

namespace undercroft {

struct Light {
    Vec at;
    /// In cells.
    double range = 4;
    Colour colour;
};

/// The flames that light a battlemat, and that a tabletop is told of.
std::vector<Light> lights_of(const Dungeon& dungeon, int level);

}  // namespace undercroft
