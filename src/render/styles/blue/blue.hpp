#pragma once

#include "render/styles/line_art/line_art.hpp"

namespace undercroft::blue {

/// It passes through the paper's colour, since the dark ink thinned with white would be grey.
inline Colour shade(const Palette& palette, double share) {
    constexpr double paper_share = 0.7;
    return share < paper_share ? mixed(palette.floor, palette.paper, share / paper_share)
                               : mixed(palette.paper, palette.ink, (share - paper_share) / (1 - paper_share));
}

/// White floors in solid blue.
inline MapStyle style() {
    Palette palette{rgb(0x3778b2), rgb(0xffffff), rgb(0x174a7c), rgb(0xd6e6f4), rgb(0x9fc2e0), rgb(0x44739f)};
    palette.corridor = mixed(palette.floor, palette.shade, 0.35);
    palette.water = palette.paper.faded(0.24);
    palette.lava = mixed(palette.floor, palette.paper, 0.6);
    MapStyle made = line_art::style("blue", palette, {palette.floor, palette.shade, palette.ink});
    made.monochrome = {[](double darkness) { return darkness * std::sqrt(darkness); }, shade};
    made.highlight = rgb(0x12c48b);
    return made;
}

}  // namespace undercroft::blue
