#include "sandbox/widgets/resize_handles.hpp"

namespace undercroft::sandbox {

void draw_resize_handles(const PageView& page_view, Rect cells) {
    const Vec half{px(4), px(4)};
    for (const Point handle : Rect{-1, -1, 3, 3}) {
        if (handle == Point{}) continue;
        const Vec at = page_view.to_screen(centre_of(cells) + Vec{handle.x * cells.w / 2.0, handle.y * cells.h / 2.0});
        // A room's own outline is drawn later, and would cross them.
        const Vec out = vec(handle) * px(3);
        fill_box(at + out - half, at + out + half, rgb(0xffffff));
        outline_box(at + out - half, at + out + half, theme::selection, px(2));
    }
}

void show_drag_cursor(DragHandle handle) {
    // GLFW 3.3 has no slanting arrows.
    ImGuiMouseCursor shape = ImGuiMouseCursor_Hand;
    if (handle.x == 0) shape = handle.y == 0 ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_ResizeNS;
    if (handle.x != 0 && handle.y == 0) shape = ImGuiMouseCursor_ResizeEW;
    ImGui::SetMouseCursor(shape);
}

}  // namespace undercroft::sandbox
