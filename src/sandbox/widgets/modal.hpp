#pragma once

#include "base/wording.hpp"
#include "sandbox/widgets/widgets.hpp"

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
    return key_pressed(ImGuiKey_Escape);
}

/// A dialog with a button for each answer. Escape gives the first answer, and the last is the one recommended.
inline std::optional<size_t> ask(const char* title, std::string_view question,
                                 const std::vector<const char*>& answers) {
    if (!begin_modal(title, title, 500)) return std::nullopt;
    paragraph(question);
    ImGui::Dummy({0, px(2)});
    ImGui::Dummy({0, 0});
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const char* caption : answers) width += width_of(caption) + px(32) + ImGui::GetStyle().ItemSpacing.x;
    align_right(width);
    std::optional<size_t> answer;
    if (escape_pressed()) answer = 0;
    for (size_t i = 0; i < answers.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        const Emphasis emphasis = i + 1 == answers.size() ? Emphasis::primary : Emphasis::plain;
        if (button(answers[i], {.label = answers[i], .emphasis = emphasis, .width = width_of(answers[i]) + px(32)}))
            answer = i;
    }
    end_modal(!answer);
    return answer;
}

enum class DialogAnswer : uint8_t { none, cancel, confirm };

/// Cancel, and the button that goes ahead, at the right of the line. The suffix ends both their ids.
inline DialogAnswer dialog_buttons(const std::string& verb, bool enabled = true, const std::string& id_suffix = {}) {
    align_right(px(206));
    const bool cancelled = button("cancel" + id_suffix, {.label = "Cancel", .width = px(100)});
    ImGui::SameLine();
    const std::string id = id_suffix.empty() ? "confirm" : ascii_lower(verb) + id_suffix;
    if (button(id, {.label = verb, .emphasis = Emphasis::primary, .enabled = enabled, .width = px(100)}))
        return DialogAnswer::confirm;
    return cancelled ? DialogAnswer::cancel : DialogAnswer::none;
}

}  // namespace undercroft::sandbox
