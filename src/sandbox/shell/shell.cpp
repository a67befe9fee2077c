#include "sandbox/shell/shell.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include "sandbox/shell/status_line.hpp"
#include "sandbox/widgets/pane_splitter.hpp"

namespace undercroft::sandbox {

void Shell::draw(const std::vector<KeyChord>& pressed) {
    // A screenshot waits a frame for the menu that asked for it to close.
    const std::optional<ScreenshotKind> shot = std::exchange(screenshot_, std::nullopt);
    if (shot || !pressed.empty()) GImGui->HoveredIdNotActiveTimer = 0;  // No tooltip in a screenshot.
    graph_editor_.update(graph_editor_shown());
    const bool in_dialog = any_popup_open();
    std::vector<KeyChord> untaken;
    for (const KeyChord chord : pressed) {
        const auto takes_it = [&](const auto& tool) { return tool->takes_key(app_, chord); };
        if (!in_dialog && !is_typing() && std::ranges::any_of(tools_, takes_it)) continue;
        untaken.push_back(chord);
        if (!in_dialog || chord.key == GLFW_KEY_F12)
            run_shortcut(at_table_ ? table_menus() : menus(), chord, is_typing());
    }
    apply_audience();
    // A text that is out of sight gives up the caret.
    text_.update(app_, map_hidden() || for_players_ ? std::vector{KeyChord{GLFW_KEY_ESCAPE}} : untaken);
    timeline_.update(app_);
    graph_editor_.update(graph_editor_shown());
    for (const auto& tool : tools_) tool->update(app_);

    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float top = at_table_ ? 0 : ImGui::GetFrameHeight();
    if (!at_table_ && ImGui::BeginMainMenuBar()) {
        draw_menus(menus());
        ImGui::EndMainMenuBar();
    }
    ImGui::SetNextWindowPos({0, top});
    ImGui::SetNextWindowSize({screen.x, screen.y - top});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    // The frame is cleared to this window's colour, which spares software OpenGL filling the screen again.
    ImGui::Begin("shell", nullptr,
                 no_scrolling | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    PaneSplitter rows(SplitAxis::y);
    if (at_table_) {
        rows.pane("table bar", bar_height(), [&] { table_bar(); });
        trail_bar(rows);
        rows.pane("table", rows.rest(), [&] {
            if (!map_is_withheld()) map_.draw(app_, nullptr, [](const PageView&) {});
        });
    } else {
        rows.pane("panes", rows.length() - ImGui::GetFrameHeight(), [&] { panes(); });
        rows.pane("status", ImGui::GetFrameHeight(), [&] {
            fill_box({}, vec(screen), theme::ground);
            ImGui::SetCursorPosX(px(12));
            status_line(app_);
        });
    }
    ImGui::End();

    const Rect viewport = map_hidden() ? dock_area_ : map_.page_view().area();
    if (!shot) notice_stack(app_, viewport);
    dialogs(pressed);
    if (current_gesture() == UndoGroup::none && !text_.has_caret() &&
        std::ranges::none_of(tools_, &Tool::holds_gesture))
        app_.workspace.end_gesture();
    screenshot_area_.reset();
    if (shot) screenshot_area_ = shot == ScreenshotKind::viewport ? viewport : Rect{0, 0, INT32_MAX, INT32_MAX};
}

void Shell::take_dropped_file(const std::filesystem::path& file) {
    if (!is_tileset_file(file)) return app_.file_actions.open(file);
    choose_tileset(app_, file);
    map_.view = MapView::tiles;
}

bool Shell::busy() const {
    return app_.workspace.busy() || map_.busy() || graph_.busy() || graph_editor_.busy() || timeline_.busy() ||
           text_.busy() || (levels_and_notes_.busy() && !map_hidden() && !for_players_) || export_dialog_.busy() ||
           preset_picker_.busy() || std::ranges::any_of(tools_, &Tool::busy);
}

}  // namespace undercroft::sandbox
