#include "sandbox/shell/shell.hpp"
#include "sandbox/widgets/level_picker.hpp"

namespace undercroft::sandbox {
namespace {

void start_bar() {
    ImGui::SetCursorPos({px(8), px(6)});
}

}  // namespace

float Shell::bar_height() {
    return ImGui::GetFrameHeight() + px(12);
}

void Shell::toolbar() {
    start_bar();
    const bool several_levels = has_levels_to_pick(app_);
    const float space = width_left() - (several_levels ? level_picker_width(app_) + px(8) : 0);
    std::vector<ToolbarButton> more;
    for (const auto& tool : tools_) {
        if (auto extra = tool->toolbar_button(app_)) more.push_back(std::move(*extra));
    }
    float captions = 0;
    for (const ToolbarButton& extra : more) captions += width_of(extra.name) + px(22);
    const bool labelled = space > px(530) + captions;
    const bool with_icon = !labelled || space > px(648) + captions + px(22) * static_cast<float>(more.size());
    const auto bar_button = [&](const char* name, Icon icon, const char* tip, bool on, bool named = false) {
        ImGui::SameLine(0, px(2));
        return button(name, {with_icon ? icon : Icon::none, labelled || named ? name : "", tip,
                             on ? Emphasis::on : Emphasis::quiet, app_.has_map()});
    };
    choose_segment("view", {"Map", "Grid", "Heat", "Tiles"}, map_.view, 0);
    ImGui::SameLine(0, px(10));
    if (several_levels) {
        level_picker(app_);
        ImGui::SameLine(0, px(8));
    }
    ImGui::Dummy({0, 0});
    if (bar_button("Fit", Icon::fit, "Fit the level to the view (F)", false)) map_.fit();
    if (!for_players_ && bar_button("Graph", Icon::graph, "Show the dungeon's graph (G)", graph_shown()))
        toggle_graph();
    if (!for_players_ && bar_button("Steps", Icon::film, "Watch this level being made (S)",
                                    timeline_.mode() == TimelineMode::generation))
        timeline_.toggle(TimelineMode::generation);
    if (!for_players_ &&
        bar_button("Walk", Icon::walker, "Watch a player walk the dungeon (W)", timeline_.mode() == TimelineMode::walk))
        timeline_.toggle(TimelineMode::walk);
    for (const ToolbarButton& extra : more) {
        // Nobody would guess these from their icons, so they are the last to lose their names.
        const bool named = space > px(448) + captions + px(22) * static_cast<float>(more.size());
        if (bar_button(extra.name, extra.icon, extra.tip, extra.on, named)) extra.run();
    }
    const float width =
        ImGui::GetContentRegionMax().x - ImGui::GetItemRectMax().x + ImGui::GetWindowPos().x > px(104) ? px(88) : 0;
    align_right((width > 0 ? width : ImGui::GetFrameHeight()) + px(8));
    if (button("export", {Icon::download, width > 0 ? "Export" : "", "Write a picture or a file (Ctrl+E)",
                          Emphasis::primary, app_.has_map(), width}))
        export_dialog_.ask();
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
