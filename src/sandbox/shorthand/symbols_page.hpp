#pragma once

#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// Edits the recipe's compass letters and its table of door marks and symbols. A change that the notation would
/// refuse becomes a notice, and leaves the recipe alone.
void symbols_page(Desk& desk);

}  // namespace undercroft::sandbox
