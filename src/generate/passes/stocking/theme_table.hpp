#pragma once

#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {

/// Reads a whole theme, in which each phrase may name only the variables of its `lore`.
StockingTheme read_theme(const Field& theme);

}  // namespace undercroft::stocking
