#pragma once

#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {

/// Opens or continues a dialog in the middle of the window. If true, fill it and call `end_modal`.
inline bool begin_modal(const char* id, std::string_view title, double width) {
    if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float fitting = std::min(px(width), screen.x - px(24));
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({fitting, 0}, {fitting, screen.y - px(24)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(16)});
    const bool open = ImGui::BeginPopupModal(
        id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(8)});
    text(title, theme::text, Font::heading);
    return true;
}

inline void end_modal(bool stays_open) {
    ImGui::PopStyleVar();
    if (!stays_open) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

inline bool escape_pressed() {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
}

}  // namespace undercroft::sandbox
