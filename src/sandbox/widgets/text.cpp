#include <fmt/core.h>
#include <imgui_internal.h>

#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/spare_glyphs.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// For words that are ready for display.
float measured(std::string_view shown) {
    load_glyphs(*ImGui::GetFont(), shown);
    return shown.empty() ? 0 : ImGui::CalcTextSize(shown.data(), shown.data() + shown.size()).x;
}

void draw_tip(std::string_view words, std::string_view small_print) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    text(words);
    if (!small_print.empty()) text(small_print, theme::dim);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

}  // namespace

void text(std::string_view words, Colour colour, Font face) {
    const std::string shown = stand_ins().for_display(words);
    load_glyphs(*font(face), shown);
    ImGui::PushFont(font(face));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view words, Colour colour, Font face) {
    ImGui::PushTextWrapPos(0);
    text(words, colour, face);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
    ImGui::Dummy({0, px(4)});
    text(words, theme::accent, Font::strong);
}

void draw_clipped(std::string_view words, Vec at, double width, Colour colour) {
    if (words.empty()) return;
    std::string shown = stand_ins().for_display(words);
    if (measured(shown) > width) {
        const char* rest = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), static_cast<float>(width) - measured("…"), 0,
                                        shown.data(), shown.data() + shown.size(), &rest);
        shown = shown.substr(0, rest - shown.data()) + "…";
    }
    ImGui::GetWindowDrawList()->AddText(to_imgui(at), ImGui::GetColorU32(packed(colour)), shown.c_str());
}

void draw_with_detail(std::string_view words, std::string_view detail, Vec at, double width, Colour colour,
                      Colour detail_colour) {
    const double detail_width = std::min<double>(width_of(detail), width / 2);
    draw_clipped(words, at, width - detail_width - px(8), colour);
    draw_clipped(detail, at + Vec{width - detail_width, 0}, detail_width, detail_colour);
}

void draw_wrapped(std::string_view words, Vec at, float width, Colour colour) {
    const std::string shown = stand_ins().for_display(words);
    load_glyphs(*ImGui::GetFont(), shown);
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(at),
                                        ImGui::GetColorU32(packed(colour)), shown.c_str(), nullptr, width);
}

float wrapped_height(std::string_view words, float width) {
    const std::string shown = stand_ins().for_display(words);
    load_glyphs(*ImGui::GetFont(), shown);
    return ImGui::CalcTextSize(shown.c_str(), nullptr, false, width).y;
}

float width_of(std::string_view words) {
    return measured(stand_ins().for_display(words));
}

float captioned(std::string_view caption, double column) {
    ImGui::AlignTextToFramePadding();
    text(caption, theme::dim);
    ImGui::SameLine(px(column));
    return width_left();
}

void tooltip(std::string_view words, std::string_view small_print) {
    if (words.empty()) return;
    if (explanation_wanted() && has_ring() && GImGui->LastItemData.ID != 0) return explain_beside(words, small_print);
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive() &&
        GImGui->HoveredIdNotActiveTimer >= tooltip_seconds)
        draw_tip(words, small_print);
}

void explain_beside(std::string_view words, std::string_view small_print) {
    const ImRect item = GImGui->LastItemData.Rect;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool above = item.Max.y > screen.y / 2;
    const float x = std::clamp(item.Min.x, 0.0F, std::max(0.0F, screen.x - px(340)));
    ImGui::SetNextWindowPos({x, above ? item.Min.y - px(4) : item.Max.y + px(4)}, ImGuiCond_Always,
                            {0, above ? 1.0F : 0});
    if (tracing()) trace_item(fmt::format("explanation {}", words));
    draw_tip(words, small_print);
}

}  // namespace undercroft::sandbox
