#pragma once

#include "generate/common/technique.hpp"

namespace undercroft::mission {

Technique technique();

/// The rooms and links of a complete recipe, joined up just as in its dungeon, but with no floor and no corridors. It
/// is for counting, and is far quicker than the dungeon itself.
Dungeon skeleton(const Recipe& recipe);

}  // namespace undercroft::mission
