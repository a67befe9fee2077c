#pragma once

#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// The room count, the check's verdict, the time taken, and any file being read or written.
void status_line(Desk& desk);

/// The notices, and the reason why the recipe gives no map, stacked over the foot of this part of the window.
void notice_stack(Desk& desk, Rect over);

}  // namespace undercroft::sandbox
