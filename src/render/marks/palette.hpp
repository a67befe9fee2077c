#pragma once

#include <array>

#include "render/marks/drawing.hpp"

namespace undercroft {

/// The colours of a style. They start as those of ink on cream paper.
struct Palette {
    Colour paper = rgb(0xf7f3e8);
    Colour floor = rgb(0xfffdf6);
    Colour ink = rgb(0x211e20);
    /// Behind the hatching, and under walls.
    Colour shade = rgb(0xdcd8cd);
    Colour grid = rgb(0xc4bfb4);
    /// Small print.
    Colour faint = rgb(0x6b665f);
    /// What a repair added.
    Colour repair = rgb(0xf6cf9f);
    /// Corridors are a little darker, so that rooms stand out where only a wall divides the two.
    Colour corridor = mixed(paper, faint, 0.025);
    /// Shallow water, through which the floor shows, and lava.
    Colour water = rgb(0x5f8799).faded(0.36);
    Colour lava = rgb(0xf0a868);

    /// Paler than water, and solid.
    constexpr Colour ice() const { return mixed(floor, rgb(water.hex()), water.alpha / 480.0); }
};

/// Okabe and Ito's colours, which stay distinct to colour-blind eyes, and then some darker ones.
constexpr Colour group_colour(int index) {
    constexpr std::array colours{rgb(0xd55e00), rgb(0x0072b2), rgb(0x009e73), rgb(0x7f7f7f), rgb(0xcc79a7),
                                 rgb(0xe69f00), rgb(0x56b4e9), rgb(0x6a3d9a), rgb(0x8c510a), rgb(0x9a9a1e)};
    return colours[static_cast<unsigned>(index) % colours.size()];
}

/// Shared by a lock and its key. All are dark enough to carry a white number.
constexpr Colour key_colour(int key) {
    constexpr std::array colours{rgb(0xc1272d), rgb(0x1f66b3), rgb(0x1b8049), rgb(0xb36b00),
                                 rgb(0x7b3fa0), rgb(0x00808a), rgb(0xc2337f), rgb(0x5d6b1a),
                                 rgb(0x3a3a44), rgb(0x6e3b1c), rgb(0x2a2a8c), rgb(0xd9480f)};
    return colours[(static_cast<unsigned>(key) - 1) % colours.size()];
}

}  // namespace undercroft
