#include "sandbox/widgets/pane_splitter.hpp"

#include "sandbox/widgets/focus_ring.hpp"

namespace undercroft::sandbox {

Vec PaneSplitter::take(float length) {
    const bool across = axis_ == SplitAxis::x;
    ImGui::SetCursorScreenPos(to_imgui(corner_ + (across ? Vec{used_, 0} : Vec{0, used_})));
    used_ += length;
    return across ? Vec{length, std::max(1.0, whole_.y)} : Vec{std::max(1.0, whole_.x), length};
}

void PaneSplitter::pane(const char* id, float length, const std::function<void()>& fill, PaneStyle style) {
    begin_pane(id, take(std::max(1.0F, length)), style.scrolls ? 0 : no_scrolling,
               style.padded ? std::nullopt : std::optional(Vec{}));
    fill();
    ImGui::EndChild();
}

std::optional<float> PaneSplitter::divider(const char* id) {
    const float start = used_;
    const Vec size = take(divider_thickness());
    const Vec at = cursor();
    ImGui::InvisibleButton(id, to_imgui(size));
    trace_item(id);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(axis_ == SplitAxis::x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill_box(at, at + size, lit ? theme::accent.faded(0.6) : theme::ground);
    tab_stop(StopKind::area, id);
    if (nudge() != Point{}) return start + along(vec(nudge())) * px(16);
    if (!ImGui::IsItemActive()) return std::nullopt;
    return along(vec(ImGui::GetIO().MousePos) - corner_) - divider_thickness() / 2;
}

}  // namespace undercroft::sandbox
