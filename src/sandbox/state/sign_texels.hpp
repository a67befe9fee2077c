#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/grid.hpp"
#include "model/dungeon.hpp"
#include "sandbox/state/cell_texels.hpp"

namespace undercroft::sandbox {

/// What the live grid shows of a quest's rules. shaders/grid.frag has the same numbers.
enum class GridSign : uint8_t { none, one_way, shortcut, small_key, boss_key, lever, goal };

/// For each sign after `none`. A lock has its key's colour.
inline constexpr std::array<GridMark, 6> grid_sign_marks{{{"sign_colours[1]", "One way", rgb(0xffc9a0)},
                                                          {"sign_colours[2]", "Shortcut", rgb(0x30f0b0)},
                                                          {"sign_colours[3]", "Small key, lock", rgb(0x4d8dff)},
                                                          {"sign_colours[4]", "Boss key, door", rgb(0xa45cff)},
                                                          {"sign_colours[5]", "Switch, gate", rgb(0xff8ab8)},
                                                          {"sign_colours[6]", "Goal", rgb(0xfff04d)}}};

struct SignTexels {
    /// Three bits each for what stands in the cell, for the locks on its north and west sides, and for an arrow out of
    /// each side from the north round to the west. A single 0 if the level has no sign.
    Grid<uint32_t> texels;
    /// Those that the level has.
    std::vector<GridMark> marks;
};

SignTexels sign_texels(const Dungeon& dungeon, int level, CellWindow window);

}  // namespace undercroft::sandbox
