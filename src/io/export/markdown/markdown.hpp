#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// The whole key in Markdown.
std::string write_key(const Dungeon& dungeon);

Format markdown_format();

}  // namespace undercroft
