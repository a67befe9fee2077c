#pragma once

#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {

/// The sights, sounds and smells of the dungeon's nth room, from the theme's air and the marks of its fate. No two
/// rooms get the same: once every sentence has been used, they come in twos, and then in threes.
std::string air_of(const StockingContext& context, const StockingTheme& theme, int64_t nth);

}  // namespace undercroft::stocking
