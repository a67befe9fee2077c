#include "sandbox/widgets/page_view.hpp"

#include "render/scene/looks.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

void PageView::begin(const char* id, LeftDrag left_drag) {
    const Point corner = cell_at(vec(ImGui::GetCursorScreenPos()));
    const Point size = cell_at(vec(ImGui::GetContentRegionAvail()));
    area_ = {corner.x, corner.y, std::max(1, size.x), std::max(1, size.y)};
    camera.resize({area_.w, area_.h});
    const bool released = ImGui::InvisibleButton(
        id, to_imgui(vec(Point{area_.w, area_.h})),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle | ImGuiButtonFlags_MouseButtonRight);
    trace_item(id);
    if (tab_stop(StopKind::area, id) && nudge() != Point{} && left_drag == LeftDrag::pans)
        camera.pan(vec(nudge()) * -px(48));

    const ImGuiIO& io = ImGui::GetIO();
    const Vec pixel = vec(io.MousePos) - vec(corner);
    if (ImGui::IsItemActivated()) dragged_ = false;
    for (const ImGuiMouseButton held : {ImGuiMouseButton_Left, ImGuiMouseButton_Middle, ImGuiMouseButton_Right}) {
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(held, px(3))) continue;
        // The first move makes up the way that the pointer went before it counted as a drag.
        const Vec moved = vec(dragged_ ? io.MouseDelta : ImGui::GetMouseDragDelta(held, 0));
        if (held != ImGuiMouseButton_Left || left_drag == LeftDrag::pans) camera.pan(moved);
        dragged_ = true;
        break;
    }
    const bool hovered = ImGui::IsItemHovered();
    if (hovered && io.MouseWheel != 0) camera.zoom(std::pow(1.2, io.MouseWheel), pixel);
    pointer_ = hovered ? std::optional(viewpoint.to_floor(camera.viewport().to_page(pixel))) : std::nullopt;
    clicked_ = released && !dragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
}

void PageView::end() {
    ImGui::PopClipRect();
}

void PageView::fit(Rect page, double largest_scale) {
    camera.fit(page, largest_scale);
    awaiting_picture_ = true;
}

void PageView::fill(Colour colour) const {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(vec(area_.corner())),
                                              to_imgui(vec(Point{area_.right(), area_.bottom()})), packed(colour));
}

void PageView::fill(const Shape& shape) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Smoothed edges would show as seams between the polygons.
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    std::vector<ImVec2> corners;
    size_t next = 0;
    for (const int end : shape.ends) {
        for (corners.clear(); next < end; ++next) corners.push_back(to_screen(shape.corners[next]));
        list.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), packed(shape.colour));
    }
    list.Flags = flags;
}

void PageView::show(const Texture& picture, const Viewport& made_for) const {
    const auto name = texture_id(picture.name());
    ImGui::GetWindowDrawList()->AddImage(name, page_to_screen(made_for.origin),
                                         page_to_screen(made_for.to_page(vec(picture.size()))));
}

void PageView::show(const PaintedView& view) {
    const auto& shown = view.shown();
    fill(shown ? shown->paper : Palette{}.paper);
    if (!view.failure().empty())
        return say(view.failure(), shown && is_dark(shown->paper) ? Palette{}.floor : Palette{}.ink);
    if (!shown) return;
    if (!view.busy() || shown->viewport == camera.viewport()) awaiting_picture_ = false;
    show(view.texture(), awaiting_picture_ ? camera.viewport() : shown->viewport);
}

void PageView::say(std::string_view words, Colour colour) const {
    const double width = std::min<double>(width_of(words), area_.w - px(24));
    draw_clipped(words, vec(area_.centre()) - Vec{std::round(width / 2), px(8)}, width + 1, colour);
}

}  // namespace undercroft::sandbox
