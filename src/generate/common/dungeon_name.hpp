#pragma once

#include <string>

#include "base/random.hpp"

namespace undercroft {

/// "The Sunken Vaults of the Ash Queen"
std::string dungeon_name(Random random);

}  // namespace undercroft
