#pragma once

#include "sandbox/state/drag_handle.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// The eight handles by which these cells are resized.
void draw_resize_handles(const PageView& page_view, Rect cells);
/// Gives the pointer the shape that says what dragging would do.
void show_drag_cursor(DragHandle handle);

}  // namespace undercroft::sandbox
