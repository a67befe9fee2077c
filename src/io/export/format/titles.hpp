#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// The view's title, or else the dungeon's name. It may be empty.
std::string title_of(const Dungeon& dungeon);

/// "Level 3", counting the levels that an excerpt leaves out. Empty if the recipe makes only one.
std::string level_title(const Dungeon& dungeon, int level);

/// What a file may call a level, or with no level the whole dungeon. Players are told no name that their map lacks.
std::string document_title(const FormatRequest& request, std::optional<int> level = {});

}  // namespace undercroft
