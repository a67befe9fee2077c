#pragma once

#include "render/styles/line_art/line_art.hpp"

namespace undercroft::ink {

/// Heavy walls in hatched rock, on cream paper.
inline MapStyle style() {
    constexpr Palette palette;
    return line_art::style("ink", palette, {mixed(palette.shade, palette.faint, 0.45), palette.ink, palette.ink});
}

}  // namespace undercroft::ink
