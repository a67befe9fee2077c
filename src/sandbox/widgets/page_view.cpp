#include "sandbox/widgets/page_view.hpp"

#include "io/tiles/paint/tile_page.hpp"
#include "render/marks/contrast.hpp"
#include "render/paint/strokes.hpp"
#include "sandbox/widgets/focus_ring.hpp"

namespace undercroft::sandbox {

void PageView::begin(const char* id, LeftDrag left_drag) {
    const Point corner = cell_at(cursor());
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
    if (ImGui::IsItemActivated()) {
        dragged_ = false;
        pressed_twice_ = left_drag == LeftDrag::pans && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }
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
    pointer_ = hovered ? std::optional(to_floor(camera.viewport().to_page(pixel))) : std::nullopt;
    clicked_ = released && !dragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
}

void PageView::end() {
    ImGui::PopClipRect();
}

Vec PageView::to_page(Vec place) const {
    return tile_page ? tile_page->to_page(place) : viewpoint.to_page(place);
}

Vec PageView::to_floor(Vec on_page) const {
    return tile_page ? tile_page->to_level(on_page) : viewpoint.to_floor(on_page);
}

Vec PageView::drag_pointer() const {
    return camera.viewport().to_page(vec(ImGui::GetIO().MousePos) - vec(area_.corner()));
}

void PageView::fit(Rect page, double largest_scale) {
    camera.fit(page, largest_scale);
    awaiting_picture_ = true;
}

void PageView::fill(Colour colour) const {
    fill_box(vec(area_.corner()), far_corner(area_), colour);
}

void PageView::fill(const Shape& shape) const {
    draw_shape(shape, [this](Vec place) { return to_screen(place); });
}

void PageView::show(const Texture& picture, const Viewport& made_for) const {
    draw_texture(picture, page_to_screen(made_for.origin), page_to_screen(made_for.to_page(vec(picture.size()))));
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

void PageView::banner(const std::string& words, Colour border) const {
    const Vec padding{px(12), px(7)};
    const float wrap = std::max(px(80), std::min(px(720), static_cast<float>(area_.w) - px(56)));
    const Vec size = vec(ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap)) + padding * 2;
    const Vec corner{area_.x + std::round((area_.w - size.x) / 2), area_.y + px(8)};
    fill_box(corner, corner + size, theme::ground.faded(0.94), px(6));
    outline_box(corner, corner + size, border, px(1), px(6));
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(corner + padding),
                                        packed(theme::text), words.c_str(), nullptr, wrap);
}

void show_transparency(Drawing& drawing) {
    if (drawing.paper.alpha > 0) return;
    const auto lay = [](const PixelBand& band, const Viewport&) {
        for (int y = 0; y < band.height; ++y) {
            uint32_t* row = band.pixels + static_cast<size_t>(y) * band.width;
            for (int x = 0; x < band.width; ++x) row[x] = ((x ^ (y + band.top)) & 16) == 0 ? 0xfffafafa : 0xffebebeb;
        }
    };
    drawing.paper = rgb(0xf2f2f2);
    drawing.marks.insert(drawing.marks.begin(), RasterLayer{lay});
}

}  // namespace undercroft::sandbox
