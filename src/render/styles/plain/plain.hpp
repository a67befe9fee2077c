#pragma once

#include "render/styles/line_art/line_art.hpp"

namespace undercroft::plain {

inline Colour shade(const Palette& palette, double share) {
    return mixed(palette.floor, palette.ink, share);
}

/// Thin black lines on white, for a printer.
inline MapStyle style() {
    Palette palette{rgb(0xffffff), rgb(0xffffff), rgb(0x222222), rgb(0xf4f4f4), rgb(0xc6c6c6), rgb(0x6a6a6a)};
    palette.corridor = palette.floor;
    palette.water = palette.ink.faded(0.08);
    palette.lava = mixed(palette.floor, palette.ink, 0.18);
    MapStyle made = line_art::style("plain", palette, {palette.grid, palette.faint, palette.ink});
    made.monochrome = {[](double darkness) { return std::max(0.0, darkness - 0.5) * 0.3; }, shade};
    made.outlines_only = true;
    return made;
}

}  // namespace undercroft::plain
