#pragma once

#include "dungeon/dungeon.hpp"

namespace undercroft {

/// The game master's key in Markdown: each room under the number it has on the map, with its contents and exits.
std::string write_key(const Dungeon& dungeon);

}  // namespace undercroft
