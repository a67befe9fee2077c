#pragma once

#include "sandbox/shell/export/export_dialog.hpp"
#include "sandbox/shell/graph_panel.hpp"
#include "sandbox/shell/inspector.hpp"
#include "sandbox/shell/map_panel.hpp"
#include "sandbox/shell/recipe_panel.hpp"
#include "sandbox/shell/timeline.hpp"
#include "sandbox/shell/tool_list.hpp"
#include "sandbox/tools/graph_tool/graph_editor.hpp"
#include "sandbox/tools/places_tool/places_tool.hpp"
#include "sandbox/tools/players_tool/players_tool.hpp"
#include "sandbox/tools/shorthand_tool/levels_and_notes.hpp"
#include "sandbox/tools/shorthand_tool/text_panel.hpp"
#include "sandbox/widgets/commands.hpp"
#include "sandbox/widgets/file_dialog.hpp"
#include "sandbox/widgets/pane_splitter.hpp"

namespace undercroft::sandbox {

enum class ScreenshotKind : uint8_t { viewport, window };

/// The whole interface: the menus, and the panes side by side.
class Shell {
public:
    Shell(AppState& app, const WakeCallback& wake)
        : app_(app),
          tools_(for_any_audience(make_tools(wake))),
          map_(tools_, wake),
          graph_(wake),
          graph_editor_(app, wake),
          inspector_(tools_),
          levels_and_notes_(text_, wake),
          timeline_(wake),
          export_dialog_(app, wake),
          preset_picker_(wake) {}

    void draw(const std::vector<KeyChord>& pressed);

    /// A tileset is for the map on show. Anything else is opened.
    void take_dropped_file(const std::filesystem::path& file);

    /// The part of the frame just drawn that the user wants a screenshot of.
    const std::optional<Rect>& screenshot_area() const { return screenshot_area_; }
    /// If there is unsaved work, the user is asked first.
    void ask_to_quit();
    bool quitting() const { return quit_stage_ == QuitStage::now; }
    bool animating() const { return timeline_.playing() || screenshot_; }
    /// Whether what is on screen is behind the recipe.
    bool busy() const;

private:
    enum class QuitStage : uint8_t { no, asking, once_saved, now };

    // In menus.cpp.
    std::vector<Menu> menus();
    Menu file_menu();
    Menu edit_menu();
    Menu view_menu();
    Menu play_menu();
    Menu graph_menu();

    // In dialogs.cpp.
    void save();
    void ask_to_export();
    void dialogs(const std::vector<KeyChord>& pressed);
    void ask_about_quitting();
    void ask_about_changed_file();
    void ask_about_interrupted_work();

    // In audience.cpp.
    /// Puts away whatever would spoil the game for players, or brings it back.
    void apply_audience();
    std::vector<Menu> table_menus();
    /// Adds the tools that players have too.
    Tools for_any_audience(Tools tools);
    void leave_unknown_places();
    /// Whether players would see a place that they have not found, in the frame before it is left.
    bool map_is_withheld();

    // In toolbar.cpp.
    static float bar_height();
    void toolbar();
    void table_bar();
    void trail_bar(PaneSplitter& rows);

    // In panes.cpp.
    void panes();
    void docked_panes();
    void map_panes();
    void middle_pane();
    void right_pane();
    bool map_hidden() const;
    bool graph_shown() const;
    bool graph_editor_shown() const;
    void toggle_graph() { graph_choices_[app_.workspace.recipe().technique] = !graph_shown(); }

    AppState& app_;
    bool for_players_ = false;
    /// The window shows the player's map alone.
    bool at_table_ = false;
    /// The steps of the history that were taken at the table. Any others might show what the players should not see.
    struct TableSession {
        size_t first = 0;
        size_t furthest = 0;
    };
    std::optional<TableSession> session_;
    places_tool::PlaceList places_;
    /// Those of the present audience, and those of the other.
    Tools tools_;
    Tools other_audience_tools_ = for_any_audience({});
    RecipePanel recipe_;
    MapPanel map_;
    shorthand_tool::TextPanel text_;
    GraphPanel graph_;
    graph_tool::GraphEditor graph_editor_;
    Inspector inspector_;
    shorthand_tool::LevelsAndNotesPanel levels_and_notes_;
    Timeline timeline_;
    FileDialog file_dialog_;
    ExportDialog export_dialog_;
    PresetPicker preset_picker_;
    /// By technique, where the user has said.
    std::map<std::string, bool> graph_choices_;
    /// Where a tool's pane is, while it has the map's place.
    Rect dock_area_;
    bool help_open_ = false;
    QuitStage quit_stage_ = QuitStage::no;
    std::optional<ScreenshotKind> screenshot_;
    std::optional<Rect> screenshot_area_;
};

}  // namespace undercroft::sandbox
