#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

/// A dungeon with the same quest and far fewer rooms. On a level that has no lock, key or one-way door, each piece
/// that holds together becomes one room, with no floor. The levels that it shares with `earlier` cost nothing.
Dungeon collapsed(const Dungeon& dungeon, const Dungeon& earlier);

/// The index in `earlier` of the very same level, if it has kept its place from the top or from the bottom.
std::optional<int> earlier_index(const Dungeon& dungeon, int level, const Dungeon& earlier);

}  // namespace undercroft
