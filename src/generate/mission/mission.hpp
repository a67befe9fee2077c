#pragma once

#include "generate/technique.hpp"

namespace undercroft::mission {

Technique technique();

/// The rooms and ways of a complete recipe, in the first layout found and without any pass. It is several times
/// quicker than the dungeon itself, and joined up in just the same way.
Dungeon rough_draft(const Recipe& recipe, const Run& run);

}  // namespace undercroft::mission
