#pragma once

#include <span>
#include <string_view>

namespace undercroft::battlemat {

/// An object seen from above, as steps parted by semicolons. Lengths are tenths of a cell, and y runs out from the wall
/// behind. Furniture has the size that dungeon/furniture.cpp gives; anything else is 10 by 10.
///
///     b STUFF x0 y0 x1 y1       a block         k STUFF x0 y0 x1 y1        a hollow box
///     d STUFF x y radius        a disc          e STUFF x y radius         a hollow disc
///     o STUFF x y radius        a dome          s STUFF x y radius points  a star
///     p STUFF x y x y…          a slab          c STUFF x y x y…           a peak
///     l STUFF width x y x y…    rods            h STUFF x y radius n size  a heap
///     g STUFF x y radius        a glow          f flame x y radius         a fire
///     x n dx dy                 the last step n more times, each moved on
///     a n                       the last step n times in all, round the middle
///     t                         first of all: it lies at any angle
///
/// A capital letter is an inlay, with no outline and no shadow.
struct Model {
    std::string_view kind;
    std::string_view steps;
};

std::span<const Model> models();

}  // namespace undercroft::battlemat
