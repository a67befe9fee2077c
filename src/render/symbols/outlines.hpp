#pragma once

#include <span>
#include <string_view>

namespace undercroft::furniture {

/// A symbol as steps parted by semicolons, in tenths of a cell, within the size that dungeon/furniture.cpp gives.
/// From the side y runs up from the floor; from above it runs out from the wall behind.
///
///     b COLOUR x0 y0 x1 y1    a box           d COLOUR x y radius       a disc
///     p COLOUR x y x y…       a polygon       l COLOUR width x y x y…   a line
///
/// Boxes, polygons and discs are outlined in ink, unless their letter is a capital.
struct Outline {
    std::string_view kind;
    std::string_view steps;
};

std::span<const Outline> upright_outlines();
std::span<const Outline> plan_outlines();

}  // namespace undercroft::furniture
