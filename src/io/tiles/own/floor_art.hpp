#pragma once

#include <string_view>
#include <vector>

#include "io/tiles/own/tile_pixels.hpp"

namespace undercroft::own_tiles {

/// A floor other than flagstones. Its variants all join.
struct FloorArt {
    std::string_view name;
    Colour colour;
    /// What that colour is multiplied by.
    double (*tone_at)(Point pixel, int variant);
};

/// In the order of the sheet.
const std::vector<FloorArt>& other_floors();

}  // namespace undercroft::own_tiles
