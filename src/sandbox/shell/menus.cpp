#include <GLFW/glfw3.h>

#include "generate/regions/edit.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "sandbox/gl/characters.hpp"
#include "sandbox/shell/file_requests.hpp"
#include "sandbox/shell/shell.hpp"
#include "sandbox/tools/edit_tool/edit_tool.hpp"
#include "sandbox/tools/graph_tool/graph_tool.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/level_picker.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;

void start_list(bool is_empty) {
    const ImVec2 top = ImGui::GetCursorPos();
    ImGui::Dummy({px(520), 0});
    ImGui::SetCursorPos(top);
    if (is_empty) text("None yet", theme::dim);
}

void start_blank_map(AppState& app) {
    app.workspace.open_world(
        {.content = {.recipe = completed({.technique = technique_offering(Capability::blank_paper).name})}});
    app.selection.tab = edit_tool::tab_name;
}

void start_world(AppState& app) {
    app.workspace.open_world({.content = {.recipe = completed(regions::new_world())}});
    app.has_begun_world = true;
}

void recent_list(AppState& app) {
    start_list(app.preferences.recent_files.empty());
    int index = 0;
    for (const fs::path& file : app.preferences.recent_files) {
        if (list_row(index++, file.filename().string(), file.parent_path().string())) app.file_actions.open(file);
    }
}

void unsaved_list(AppState& app) {
    const std::vector<UnsavedCopy> copies = app.autosave.copies();
    start_list(copies.empty());
    int index = 0;
    for (const UnsavedCopy& copy : copies) {
        if (list_row(index++, copy.name, copy.time)) app.file_actions.recover(copy);
    }
}

void scale_list(Preferences& preferences) {
    for (const int percent : {0, 75, 100, 125, 150, 200, 250, 300}) {
        const std::string name = percent == 0 ? "Follow the screen" : fmt::format("{}%", percent);
        if (ImGui::MenuItem(name.c_str(), nullptr, preferences.scale_percent == percent))
            preferences.scale_percent = percent;
        tab_stop(StopKind::button, name);
    }
}

void encoding_list(AppState& app) {
    for (const auto& [caption, encoding] : encoding_choices()) {
        if (ImGui::MenuItem(caption, encoding.name.c_str(), app.workspace.origin().content.encoding == encoding))
            app.file_actions.reread(encoding);
        trace_item(fmt::format("encoding {}", caption));
        tab_stop(StopKind::button, caption);
    }
}

bool is_text_file(const DocumentOrigin& origin) {
    return is_typed(origin.content.kind) && origin.content.stamp && !origin.recovered;
}

void select_next_room(AppState& app, int direction) {
    Selection& selection = app.selection;
    const int count = static_cast<int>(app.dungeon()->level(selection.level).rooms.size());
    if (count == 0) return;
    const bool here = selection.selected && selection.selected->level == selection.level;
    selection.go_to({selection.level, here ? (selection.selected->room + direction + count) % count : 0});
}

}  // namespace

std::vector<Menu> Shell::menus() {
    std::vector<Menu> all{file_menu(), edit_menu(), graph_menu(), view_menu(), play_menu()};
    for (const auto& tool : tools_) {
        const Menu more = tool->menu(app_);
        if (more.groups.empty()) continue;
        auto same = std::ranges::find(all, more.name, &Menu::name);
        if (same == all.end()) same = all.insert(all.end(), {more.name});
        same->groups.insert(same->groups.end(), more.groups.begin(), more.groups.end());
    }
    all.push_back({"Help", {{{"Shortcuts", {{GLFW_KEY_F1}}, [this] { help_open_ = true; }}}}});
    return all;
}

Menu Shell::file_menu() {
    const auto asking = [this](FileRequest (*request)(AppState&)) {
        return [this, request] { file_dialog_.ask(request(app_)); };
    };
    return {"File",
            {{{"New blank map", {{'N', ctrl}}, [this] { start_blank_map(app_); }},
              {"New world", {{'N', ctrl | shift}}, [this] { start_world(app_); }},
              {"Presets…", {{'P', ctrl}}, [this] { preset_picker_.ask(app_); }},
              {"Open…", {{'O', ctrl}}, asking(open_request)},
              {.name = "Recent files", .items = [this] { recent_list(app_); }},
              {.name = "Unsaved work", .items = [this] { unsaved_list(app_); }},
              {.name = "Text encoding",
               .enabled = is_text_file(app_.workspace.origin()),
               .items = [this] { encoding_list(app_); }}},
             {{"Save", {{'S', ctrl}}, [this] { save(); }},
              {"Save as…", {{'S', ctrl | shift}}, asking(save_request)},
              {"Save as preset…", {{'P', ctrl | shift}}, asking(preset_request)},
              {"Export…", {{'E', ctrl}}, [this] { ask_to_export(); }, app_.has_map()}},
             {{"Screenshot of the map", {{GLFW_KEY_F12}}, [this] { screenshot_ = ScreenshotKind::viewport; }},
              {"Screenshot of the window", {{GLFW_KEY_F12, shift}}, [this] { screenshot_ = ScreenshotKind::window; }}},
             {{"Quit", {{'Q', ctrl}}, [this] { ask_to_quit(); }}}}};
}

Menu Shell::edit_menu() {
    Workspace& workspace = app_.workspace;
    return {"Edit",
            {{{"Undo", {{'Z', ctrl}}, [&workspace] { workspace.undo(); }, workspace.can_undo()},
              {"Redo", {{'Y', ctrl}, {'Z', ctrl | shift}}, [&workspace] { workspace.redo(); }, workspace.can_redo()}},
             {{"Next seed", {{GLFW_KEY_F5}}, [&workspace] { workspace.step_seed(1); }},
              {"Previous seed", {{GLFW_KEY_F5, shift}}, [&workspace] { workspace.step_seed(-1); }}},
             {{"Select the next room", {chord_typing(']')}, [this] { select_next_room(app_, 1); }, app_.has_map()},
              {"Select the previous room", {chord_typing('[')}, [this] { select_next_room(app_, -1); }, app_.has_map()},
              {"Select nothing",
               {{GLFW_KEY_ESCAPE}},
               [this] { app_.selection.selected.reset(); },
               app_.selection.selected.has_value()}}}};
}

Menu Shell::view_menu() {
    const auto view = [this](const char* name, char digit, MapView which) {
        return Command{name, {chord_typing(digit)}, [this, which] { map_.view = which; }, true, map_.view == which};
    };
    const auto zoom = [this](double factor) { return [this, factor] { map_.page_view().camera.zoom(factor); }; };
    const auto climb = [this](int by) { return [this, by] { climb_levels(app_, by); }; };
    bool& keep_fitted = app_.preferences.keep_fitted;
    return {
        "View",
        {{view("Finished map", '1', MapView::finished),
          view("Live grid", '2', MapView::grid),
          view("Heat map of distance", '3', MapView::distance),
          view("Tiles", '4', MapView::tiles),
          {"Graph", {{'G'}}, [this] { toggle_graph(); }, !for_players_, graph_shown()}},
         {{"Fit", {{'F'}}, [this] { map_.fit(); }},
          {"Zoom in", {chord_typing('+'), chord_typing('=')}, zoom(1.3)},
          {"Zoom out", {chord_typing('-')}, zoom(1 / 1.3)},
          {"Stay fitted as the map changes", {}, [&keep_fitted] { keep_fitted = !keep_fitted; }, true, keep_fitted}},
         {{"Level above", {{GLFW_KEY_PAGE_UP}}, climb(-1)},
          {"Level below", {{GLFW_KEY_PAGE_DOWN}}, climb(1)},
          {"First level", {{GLFW_KEY_HOME}}, climb(-INT32_MAX)},
          {"Last level", {{GLFW_KEY_END}}, climb(INT32_MAX)}},
         {{.name = "Size of the interface", .items = [this] { scale_list(app_.preferences); }}}}};
}

Menu Shell::play_menu() {
    const auto show = [this](const char* name, int key, TimelineMode what) {
        return Command{name,
                       {{key}},
                       [this, what] { timeline_.toggle(what); },
                       app_.has_map() && !for_players_,
                       timeline_.mode() == what};
    };
    const bool open = timeline_.mode() != TimelineMode::nothing;
    return {
        "Play",
        {{show("Steps of generation", 'S', TimelineMode::generation), show("A player's walk", 'W', TimelineMode::walk)},
         {{"Play or pause", {{GLFW_KEY_SPACE}}, [this] { timeline_.play_or_pause(); }, open},
          {"Back one", {chord_typing(',')}, [this] { timeline_.step(-1); }, open},
          {"On one", {chord_typing('.')}, [this] { timeline_.step(1); }, open}}}};
}

Menu Shell::graph_menu() {
    const auto convert = [this] {
        graph_tool::edit_as_graph(app_);
        graph_choices_.erase(app_.workspace.recipe().technique);
    };
    return {"Graph",
            {{{"Edit this graph", {{'G', shift}}, convert, !for_players_ && graph_tool::can_become_graph(app_)}},
             graph_editor_.commands()}};
}

}  // namespace undercroft::sandbox
