#include "render/styles/line_art/line_art.hpp"

#include "render/styles/isometric/isometric.hpp"
#include "render/styles/side/side.hpp"
#include "render/styles/terrain/terrain.hpp"
#include "render/styles/top_down/top_down.hpp"
#include "render/symbols/symbols.hpp"

namespace undercroft::line_art {

MapStyle style(std::string_view name, const Palette& palette, DistantColours from_afar) {
    return {.name = name,
            .palette = palette,
            .from_afar = from_afar,
            .draw_top_down = top_down::draw,
            .draw_isometric = isometric::draw,
            .draw_side_view = side::draw,
            .draw_terrain = terrain::draw,
            .redraw_symbols = symbols::draw_symbols};
}

}  // namespace undercroft::line_art
