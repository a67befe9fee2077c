#include "sandbox/widgets/draw.hpp"
#include "render/paint/mosaic.hpp"

#include <imgui_internal.h>

namespace undercroft::sandbox {
namespace {

ImU32 styled(Colour colour) {
    return ImGui::GetColorU32(packed(colour));
}

}  // namespace

Vec cursor() {
    return vec(ImGui::GetCursorScreenPos());
}

Vec text_cursor() {
    return cursor() + Vec{0, ImGui::GetStyle().FramePadding.y};
}

float width_left() {
    return std::max(1.0F, ImGui::GetContentRegionAvail().x);
}

void fill_box(Vec low, Vec high, Colour colour, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(low), to_imgui(high), styled(colour), rounding);
}

void outline_box(Vec low, Vec high, Colour colour, float thickness, float rounding) {
    ImGui::GetWindowDrawList()->AddRect(to_imgui(low), to_imgui(high), styled(colour), rounding, 0, thickness);
}

void draw_line(Vec from, Vec to, Colour colour, float thickness) {
    ImGui::GetWindowDrawList()->AddLine(to_imgui(from), to_imgui(to), styled(colour), thickness);
}

void fill_circle(Vec centre, float radius, Colour colour) {
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(centre), radius, styled(colour));
}

void outline_circle(Vec centre, float radius, Colour colour, float thickness) {
    ImGui::GetWindowDrawList()->AddCircle(to_imgui(centre), radius, styled(colour), 0, thickness);
}

void draw_arrow(Vec at, bool down, Colour colour) {
    ImGui::RenderArrow(ImGui::GetWindowDrawList(), to_imgui(at), styled(colour), down ? ImGuiDir_Down : ImGuiDir_Right,
                       0.65F);
}

void draw_texture(const Texture& texture, Vec low, Vec high, double opacity) {
    ImGui::GetWindowDrawList()->AddImage(texture_id(texture.name()), to_imgui(low), to_imgui(high), {0, 0}, {1, 1},
                                         packed(rgb(0xffffff).faded(opacity)));
}

void draw_shape(const Shape& shape, const ToScreen& to_screen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Smoothed edges would show as seams between the polygons.
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    std::vector<ImVec2> corners;
    size_t next = 0;
    for (const int end : shape.ends) {
        for (corners.clear(); next < end; ++next) corners.push_back(to_imgui(to_screen(shape.corners[next])));
        list.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), packed(shape.colour));
    }
    list.Flags = flags;
}

void draw_roughly(const Drawing& drawing, const ToScreen& to_screen, double scale) {
    // ImGui moves lines by half a pixel.
    constexpr Vec half{0.5, 0.5};
    for (const Mark& mark : drawing.marks) {
        if (const auto* shape = std::get_if<Shape>(&mark)) draw_shape(*shape, to_screen);
        if (const PlacedImage* image = image_of(mark)) {
            for (const Shape& patch : mosaic_of(*image, 24)) draw_shape(patch, to_screen);
        }
        const auto* strokes = std::get_if<Strokes>(&mark);
        if (!strokes) continue;
        const auto width = static_cast<float>(strokes->pen.width * scale);
        for (const Segment& segment : strokes->segments) {
            if (segment.from == segment.to) fill_circle(to_screen(segment.from), width / 2, strokes->pen.colour);
            draw_line(to_screen(segment.from) - half, to_screen(segment.to) - half, strokes->pen.colour, width);
        }
    }
}

}  // namespace undercroft::sandbox
