#pragma once

#include "params/recipe.hpp"

namespace undercroft {

/// For a text whose map needs a gigabyte or more. The system may end a program that runs out of memory, and leave it
/// no chance to say why.
std::optional<std::string> memory_warning(const Recipe& recipe);

}  // namespace undercroft
