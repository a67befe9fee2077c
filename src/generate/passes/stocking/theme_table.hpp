#pragma once

#include "generate/passes/stocking/theme.hpp"

namespace undercroft::stocking {

/// Reads a whole theme, and proves that each phrase can be filled and each creature is among those given.
StockingTheme read_theme(const Field& theme, ThemeName name, const std::vector<std::string>& creatures);

/// As `purpose_index` has it.
std::string plain_purpose_name(std::string_view name);

}  // namespace undercroft::stocking
