#include "sandbox/shell/shell.hpp"
#include "sandbox/widgets/level_picker.hpp"

namespace undercroft::sandbox {
namespace {

void start_bar() {
    ImGui::SetCursorPos({px(8), px(6)});
}

/// Nobody would guess most of these from their icons, so as the room shrinks the icons go first, and the names last.
void draw_buttons(const std::vector<ToolbarButton>& buttons, float room, bool enabled) {
    for (const ToolbarButton& one : buttons) room -= width_of(one.name) + px(2);
    const float padding = std::floor(room / static_cast<float>(buttons.size()));
    const bool named = padding >= px(8);
    const bool with_icon = !named || padding >= px(44);
    ImGui::Dummy({0, 0});
    for (const ToolbarButton& one : buttons) {
        if (next_button(one.name, {with_icon ? one.icon : Icon::none, named ? one.name : "", one.tip,
                                   one.on ? Emphasis::on : Emphasis::quiet, enabled,
                                   with_icon ? 0 : width_of(one.name) + std::min(padding, px(20))}))
            one.run();
    }
}

}  // namespace

float Shell::bar_height() {
    return ImGui::GetFrameHeight() + px(12);
}

void Shell::toolbar() {
    start_bar();
    choose_segment("view", {"Map", "Grid", "Heat", "Tiles"}, map_.view, 0);
    if (has_levels_to_pick(app_)) {
        ImGui::SameLine(0, px(10));
        level_picker(app_);
    }
    ImGui::SameLine(0, px(4));

    std::vector<ToolbarButton> buttons{
        {"Fit", Icon::fit, "Fit the level to the view (F)", false, [this] { map_.fit(); }}};
    const auto timeline_button = [&](const char* name, Icon icon, const char* tip, TimelineMode mode) {
        buttons.push_back({name, icon, tip, timeline_.mode() == mode, [this, mode] { timeline_.toggle(mode); }});
    };
    if (!for_players_) {
        buttons.push_back(
            {"Graph", Icon::graph, "Show the dungeon's graph (G)", graph_shown(), [this] { toggle_graph(); }});
        timeline_button("Steps", Icon::film, "Watch this level being made (S)", TimelineMode::generation);
        timeline_button("Walk", Icon::walker, "Watch a player walk the dungeon (W)", TimelineMode::walk);
    }
    for (const auto& tool : tools_) {
        if (auto extra = tool->toolbar_button(app_)) buttons.push_back(std::move(*extra));
    }
    const float export_width = px(88);
    draw_buttons(buttons, width_left() - export_width - px(14), app_.has_map());

    ImGui::SameLine(0, 0);
    const bool named = width_left() >= export_width + px(12);
    const float width = named ? export_width : ImGui::GetFrameHeight();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(px(2), width_left() - width - px(8)));
    if (button("export", {Icon::download, named ? "Export" : "", "Write a picture or a file (Ctrl+E)",
                          Emphasis::primary, app_.has_map(), width}))
        ask_to_export();
}

void Shell::trail_bar(PaneSplitter& rows) {
    if (places_.of(app_.workspace).size() < 2) return;
    rows.pane("trail", bar_height() - px(6), [&] {
        ImGui::SetCursorPos({px(8), 0});
        places_tool::trail_line(app_, places_);
    });
}

void Shell::table_bar() {
    start_bar();
    if (has_levels_to_pick(app_)) {
        level_picker(app_);
        ImGui::SameLine(0, px(8));
    }
    if (button("Fit", {Icon::fit, "Fit", "Fit the level to the view (F)", Emphasis::quiet})) map_.fit();
    ImGui::SameLine(0, px(2));
    players_tool::table_buttons(app_, at_table_);
}

}  // namespace undercroft::sandbox
