#pragma once

#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox::shorthand_tool {

/// Edits the recipe's compass letters and its table of door marks and symbols. A change that the notation would
/// refuse becomes a notice, and leaves the recipe alone.
void symbols_page(AppState& app);

}  // namespace undercroft::sandbox::shorthand_tool
