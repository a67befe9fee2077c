#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// The dungeon's graph for Graphviz: its rooms and doors on all levels, or a world's tree of themes. It can be opened
/// again.
std::string write_dot(const Dungeon& dungeon);

Format dot_format();

}  // namespace undercroft
