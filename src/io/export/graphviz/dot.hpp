#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// The dungeon's graph for Graphviz: the technique's own, or else which rooms meet, on all levels.
std::string write_dot(const Dungeon& dungeon);

Format dot_format();

}  // namespace undercroft
