#pragma once

#include "geometry/grid.hpp"

#include <string>
#include <vector>

namespace undercroft::sandbox {

/// A zone's stencil as cells to paint. Each is `outside`, `everywhere`, or the digit of the one level that it is on.
using Stencil = Grid<char>;
inline constexpr char outside_stencil = '.';
inline constexpr char on_every_level = '#';

/// Short rows are filled out, and it has at least one cell.
Stencil stencil_of(const std::vector<std::string>& rows);
std::vector<std::string> rows_of(const Stencil& stencil);
/// Stretched as it is over a lattice of this size.
Stencil stretched(const Stencil& stencil, Point size);
bool is_blank(const Stencil& stencil);

struct StencilBrush {
    char mark = on_every_level;
    bool mirrors_left_right = false;
    bool mirrors_top_bottom = false;
};

/// Paints a line in which each cell has a side on the last, so that it is one piece. Either end may lie outside.
void paint_line(Stencil& stencil, Point from, Point to, const StencilBrush& brush);

}  // namespace undercroft::sandbox
