#pragma once

#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {

/// Gives the dungeon its title, its story line, its wanderers and its adventure.
void write_background(Dungeon& dungeon, const StockingContext& context);

}  // namespace undercroft::stocking
