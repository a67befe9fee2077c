#pragma once

#include "sandbox/exporting/order.hpp"
#include "sandbox/state/notices.hpp"

namespace undercroft::sandbox {

/// Fills the current pane with the export dialog's choices. `view` is the recipe's, and a typed value that is refused
/// goes to `complaints`.
void order_form(ExportOrder& order, const Values& view, const Forecast& forecast, Notices& complaints);

}  // namespace undercroft::sandbox
