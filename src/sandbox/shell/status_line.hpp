#pragma once

#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox {

/// The room count, the check's verdict, the time taken, and any file being read or written.
void status_line(AppState& app);

/// The notices, and the reason why the recipe gives no map, stacked over the foot of this part of the window.
void notice_stack(AppState& app, Rect over);

}  // namespace undercroft::sandbox
