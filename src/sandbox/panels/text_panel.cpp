#include "sandbox/panels/text_panel.hpp"

#include "base/unicode.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {

void TextPanel::draw(Workspace& workspace) {
    if (workspace.recipe().text != agreed_) {
        // ImGui keeps its own copy while the caret is in the box, and would write the old text back.
        stop_typing();
        typed_ = workspace.recipe().text_or_nothing();
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(12), px(8)});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, 0.0F);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(theme::pane));
    const Vec corner = vec(ImGui::GetCursorScreenPos()) + vec(ImGui::GetStyle().FramePadding);
    const bool changed = ImGui::InputTextMultiline("##text", &typed_, {-FLT_MIN, -FLT_MIN});
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    trace_item("text");
    if (typed_.empty()) {
        ImGui::GetForegroundDrawList()->AddText(to_imgui(corner), packed(theme::dim),
                                                "Type here. A word is a room, a line a row, a paragraph a level.");
    }
    if (changed && !first_bad_byte(typed_)) {
        // A pause in the typing starts a new step of undo.
        if (std::exchange(since_last_key_, {}).milliseconds() > 1500) workspace.end_gesture();
        Recipe recipe = workspace.recipe();
        recipe.text = SharedText(normalised(typed_));
        workspace.edit(std::move(recipe), current_gesture());
    }
    agreed_ = workspace.recipe().text;
}

}  // namespace undercroft::sandbox
