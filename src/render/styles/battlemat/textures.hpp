#pragma once

#include <memory>

#include "render/scene/view.hpp"
#include "render/styles/battlemat/solid.hpp"

namespace undercroft::battlemat {

/// Stones or boards on a bed, which repeat every few cells.
struct Paving;
/// One repeat of a paving, painted.
struct Tile;

const Paving& paving_of(FloorType floor);
/// What walls of this style are sunk in.
const Paving& paving_of(WallStyle walls);
/// How it looks from afar.
Colour colour_of(const Paving& paving);

/// A paving at one scale. Close up each stone is painted where it lies; from further off a tile is copied.
class Texture {
public:
    Texture(const Paving& paving, uint32_t seed, double scale);

    /// `plate` holds pixels of this one cell.
    void lay(const Plate& plate, Point cell) const;

private:
    const Paving& paving_;
    Point offset_;
    std::shared_ptr<Tile> tile_;
};

}  // namespace undercroft::battlemat
