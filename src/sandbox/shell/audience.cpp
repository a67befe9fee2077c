#include <GLFW/glfw3.h>

#include "sandbox/shell/shell.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/widgets/level_picker.hpp"

namespace undercroft::sandbox {

void Shell::apply_audience() {
    Workspace& workspace = app_.workspace;
    // A file that opens or reloads just now must not lay its secrets on the table.
    if (at_table_) show_to_players(workspace, true);
    const bool changed = for_players_ != is_for_players(workspace);
    if (changed) {
        for_players_ = !for_players_;
        tools_.swap(other_audience_tools_);
        graph_.suspend();
        if (for_players_) app_.notices.keep_only_failures();
        trace(for_players_ ? "audience: player" : "audience: gm");
    }
    if (session_.has_value() != at_table_) {
        map_.fit();
        session_ = at_table_ ? std::optional(TableSession{workspace.step()}) : std::nullopt;
    }
    if (session_) session_->furthest = std::max(session_->furthest, workspace.step());
    if (!for_players_) return;
    if (timeline_.mode() != TimelineMode::nothing) timeline_.toggle(timeline_.mode());
    leave_unknown_places();
    const int level = app_.selection.level;
    app_.selection = {.level = level, .tab = app_.selection.tab};
    go_to_level(app_, level);
    if (changed && !at_table_ && app_.selection.level != level)
        app_.notices.post(Severity::success, "The players have not found that level.");
}

void Shell::leave_unknown_places() {
    PlacePath path = app_.workspace.place();
    while (!path.empty() && !places_.find(app_.workspace, path)) path.pop_back();
    if (path == app_.workspace.place()) return;
    app_.go_to_place(path);
    if (!at_table_) app_.notices.post(Severity::success, "The players have not found that place.");
}

bool Shell::map_is_withheld() {
    const auto& built = app_.workspace.built();
    return is_for_players(app_.workspace) && built && !built->path.empty() &&
           !places_.find(app_.workspace, built->path);
}

Tools Shell::for_any_audience(Tools tools) {
    return places_tool::with_places_tool(players_tool::with_players_tool(std::move(tools), at_table_), places_);
}

/// Only what cannot change the map or show more of it.
std::vector<Menu> Shell::table_menus() {
    Workspace& workspace = app_.workspace;
    const size_t step = workspace.step();
    const TableSession session = session_.value_or(TableSession{step, step});
    std::vector<Command> undo_and_redo = edit_menu().groups.front();
    undo_and_redo[0].enabled &= step > session.first;
    undo_and_redo[1].enabled &= step < session.furthest;
    std::vector<Menu> all{view_menu(), {"Edit", {undo_and_redo}}};
    for (const auto& tool : tools_) all.push_back(tool->menu(app_));
    all.push_back({"Table",
                   {{{"Leave", {{GLFW_KEY_ESCAPE}}, [this] { at_table_ = false; }},
                     {"Save", {{'S', GLFW_MOD_CONTROL}}, [this] { save(); }},
                     {"Screenshot", {{GLFW_KEY_F12}}, [this] { screenshot_ = ScreenshotKind::viewport; }},
                     {"Quit", {{'Q', GLFW_MOD_CONTROL}}, [this] { ask_to_quit(); }}}}});
    return all;
}

}  // namespace undercroft::sandbox
