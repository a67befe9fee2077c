#pragma once

#include <array>
#include <span>
#include <vector>

#include "analysis/level_geometry.hpp"
#include "render/scene/lights.hpp"
#include "render/styles/battlemat/cell_field.hpp"

namespace undercroft::battlemat {

/// Red, green and blue, where 1 is the middle of one white flame.
using Flames = std::array<float, 3>;

/// A wall as a lamp sees it: the lamp is at the origin, and `away` points from it to the wall's line.
struct LightBlocker {
    float from_x, from_y, to_x, to_y, away_x, away_y, distance;
};

/// A light, and the walls and shut doors within its range.
class Lamp {
public:
    Lamp(const Light& light, std::span<const WallLine> walls);

    const Light& light() const { return light_; }
    /// Adds its light at each node of a cell.
    void shine(Point cell, const CellLattice& lattice, std::span<Flames> flames) const;

private:
    Light light_;
    std::vector<LightBlocker> blockers_;
};

}  // namespace undercroft::battlemat
