#include <GLFW/glfw3.h>

#include "sandbox/panels/level_picker.hpp"
#include "sandbox/panels/shell.hpp"
#include "sandbox/players/finding.hpp"

namespace undercroft::sandbox {

void Shell::meet_audience() {
    Workspace& workspace = desk_.workspace;
    // A file that opens or reloads just now must not lay its secrets on the table.
    if (at_table_) finding::show_to_players(workspace, true);
    const bool changed = for_players_ != finding::is_for_players(workspace);
    if (changed) {
        for_players_ = !for_players_;
        stations_.swap(resting_);
        graph_.rest();
        if (for_players_) desk_.notices.keep_only_failures();
        trace(for_players_ ? "audience: player" : "audience: gm");
    }
    if (sitting_.has_value() != at_table_) {
        map_.fit();
        sitting_ = at_table_ ? std::optional(Sitting{workspace.step()}) : std::nullopt;
    }
    if (sitting_) sitting_->furthest = std::max(sitting_->furthest, workspace.step());
    if (!for_players_) return;
    if (timeline_.showing() != Showing::nothing) timeline_.toggle(timeline_.showing());
    const int level = desk_.attention.level;
    desk_.attention = {.level = level, .tab = desk_.attention.tab};
    go_to_level(desk_, level);
    if (changed && !at_table_ && desk_.attention.level != level)
        desk_.notices.post(Severity::news, "The players have not found that level.");
}

/// Only what cannot change the map or show more of it.
std::vector<Menu> Shell::table_menus() {
    Workspace& workspace = desk_.workspace;
    const size_t step = workspace.step();
    const Sitting sitting = sitting_.value_or(Sitting{step, step});
    std::vector<Command> undo_and_redo = edit_menu().groups.front();
    undo_and_redo[0].enabled &= step > sitting.first;
    undo_and_redo[1].enabled &= step < sitting.furthest;
    std::vector<Menu> all{view_menu(), {"Edit", {undo_and_redo}}};
    for (const auto& station : stations_) all.push_back(station->menu(desk_));
    all.push_back({"Table",
                   {{{"Leave", {{GLFW_KEY_ESCAPE}}, [this] { at_table_ = false; }},
                     {"Save", {{'S', GLFW_MOD_CONTROL}}, [this] { save(); }},
                     {"Screenshot", {{GLFW_KEY_F12}}, [this] { shot_ = Shot::viewport; }},
                     {"Quit", {{'Q', GLFW_MOD_CONTROL}}, [this] { ask_to_quit(); }}}}});
    return all;
}

}  // namespace undercroft::sandbox
