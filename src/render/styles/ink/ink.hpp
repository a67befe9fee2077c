#pragma once

#include "render/styles/line_art/line_art.hpp"

namespace undercroft::ink {

/// A pen has bare paper, the shade, and a darker shade.
inline double share_for(double darkness) {
    return darkness < 0.17 ? 0 : darkness < 0.36 ? 0.2 : darkness < 0.75 ? 0.4 : 1;
}

inline Colour shade(const Palette& palette, double share) {
    constexpr double shade_share = 0.2;
    return share < shade_share ? mixed(palette.floor, palette.shade, share / shade_share)
                               : mixed(palette.shade, palette.ink, (share - shade_share) / (1 - shade_share));
}

/// Heavy walls in hatched rock, on cream paper.
inline MapStyle style() {
    constexpr Palette palette;
    MapStyle made =
        line_art::style("ink", palette, {mixed(palette.shade, palette.faint, 0.45), palette.ink, palette.ink});
    made.pen_symbols = {share_for, shade};
    return made;
}

}  // namespace undercroft::ink
