#pragma once

#include "render/scene/map_style.hpp"

namespace undercroft::line_art {

/// A style that draws every kind of map in lines and flat colours. Change what you like of it.
MapStyle style(std::string_view name, const Palette& palette, DistantColours from_afar);

}  // namespace undercroft::line_art
