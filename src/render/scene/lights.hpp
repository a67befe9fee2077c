#pragma once

#include <optional>
#include <vector>

#include "model/dungeon.hpp"
#include "render/marks/drawing.hpp"

namespace undercroft {

struct Light {
    Vec at;
    /// In cells.
    double range = 4;
    Colour colour;
    /// For a torch that is no feature of the map, where its bracket meets the wall.
    std::optional<Vec> bracket;
};

/// The flames that light a battlemat, and that a tabletop is told of. A room's lights depend on that room alone, and
/// take a secret door for wall, so they are the same whatever is hidden.
/// A cave has no torches. With an area, lights that cannot reach it may be left out.
std::vector<Light> lights_of(const Dungeon& dungeon, int level, std::optional<Rect> area = {});

}  // namespace undercroft
