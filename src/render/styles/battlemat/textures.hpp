#pragma once

#include <memory>

#include "render/scene/view.hpp"
#include "render/styles/battlemat/relief.hpp"

namespace undercroft::battlemat {

/// Stones or boards on a bed, which repeat every few cells.
struct PavingPattern;
/// One repeat of a paving, painted.
struct PavingTile;

const PavingPattern& paving_of(FloorType floor);
/// What walls of this style are sunk in.
const PavingPattern& paving_of(WallStyle walls);
/// How it looks from afar.
Colour colour_of(const PavingPattern& paving);

/// A paving at one scale. Close up each stone is painted where it lies; from further off a tile is copied.
class PavingTexture {
public:
    PavingTexture(const PavingPattern& paving, uint32_t seed, double scale);

    /// `window` holds pixels of this one cell.
    void lay(const PixelWindow& window, Point cell) const;

private:
    const PavingPattern& paving_;
    Point offset_;
    std::shared_ptr<PavingTile> tile_;
};

}  // namespace undercroft::battlemat
