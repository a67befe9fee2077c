#pragma once

#include "model/dungeon.hpp"

namespace undercroft {

/// The dungeon's graph for Graphviz: the technique's own, or else which rooms meet, on all levels.
std::string write_dot(const Dungeon& dungeon);

}  // namespace undercroft
