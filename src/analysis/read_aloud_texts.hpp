#pragma once

#include <string>
#include <vector>

#include "model/dungeon.hpp"

namespace undercroft {

/// `read_aloud` for each room of a level, in one pass over its features and its terrain.
std::vector<std::string> read_aloud_texts(const Dungeon& dungeon, int index);

}  // namespace undercroft
