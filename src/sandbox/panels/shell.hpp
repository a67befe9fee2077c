#pragma once

#include "sandbox/exporting/export_dialog.hpp"
#include "sandbox/panels/commands.hpp"
#include "sandbox/panels/file_dialog.hpp"
#include "sandbox/panels/graph_panel.hpp"
#include "sandbox/panels/inspector.hpp"
#include "sandbox/panels/map_panel.hpp"
#include "sandbox/panels/recipe_panel.hpp"
#include "sandbox/panels/text_panel.hpp"
#include "sandbox/panels/timeline.hpp"
#include "sandbox/players/station.hpp"
#include "sandbox/shorthand/drawer.hpp"

namespace undercroft::sandbox {

enum class Shot : uint8_t { viewport, window };

/// The whole interface: the menus, and the panes side by side.
class Shell {
public:
    Shell(Desk& desk, const Wake& wake)
        : desk_(desk),
          stations_(with_players_station(make_stations(wake), at_table_)),
          map_(stations_, wake),
          graph_(wake),
          inspector_(stations_),
          drawer_(text_, wake),
          timeline_(wake),
          exporting_(desk, wake) {}

    void draw(const std::vector<Chord>& pressed);

    /// The part of the frame just drawn that the user wants a screenshot of.
    const std::optional<Rect>& screenshot_area() const { return screenshot_area_; }
    /// If there is unsaved work, the user is asked first.
    void ask_to_quit();
    bool quitting() const { return leaving_ == Leaving::now; }
    bool animating() const { return timeline_.playing() || shot_; }
    /// Whether what is on screen is behind the recipe.
    bool busy() const;

private:
    enum class Leaving : uint8_t { no, asking, once_saved, now };

    // In menus.cpp.
    std::vector<Menu> menus();
    Menu file_menu();
    Menu edit_menu();
    Menu view_menu();
    Menu play_menu();

    // In dialogs.cpp.
    void save();
    void dialogs(const std::vector<Chord>& pressed);
    void ask_about_quitting();
    void ask_about_changed_file();
    void ask_about_interrupted_work();

    // In audience.cpp.
    /// Puts away whatever would spoil the game for players, or brings it back.
    void meet_audience();
    std::vector<Menu> table_menus();

    void panes();
    void docked_panes();
    void map_panes();
    void middle_pane();
    void toolbar();
    void right_pane();
    bool map_hidden() const;
    void table_bar();
    bool graph_shown() const;
    void toggle_graph() { graph_choices_[desk_.workspace.recipe().technique] = !graph_shown(); }

    Desk& desk_;
    bool for_players_ = false;
    /// The window shows the player's map alone.
    bool at_table_ = false;
    /// The steps of the history that were taken at the table. Any others might show what the players should not see.
    struct Sitting {
        size_t first = 0;
        size_t furthest = 0;
    };
    std::optional<Sitting> sitting_;
    /// Those of the present audience, and those of the other.
    Stations stations_;
    Stations resting_ = with_players_station({}, at_table_);
    RecipePanel recipe_;
    MapPanel map_;
    TextPanel text_;
    GraphPanel graph_;
    Inspector inspector_;
    Drawer drawer_;
    Timeline timeline_;
    FileDialog files_;
    ExportDialog exporting_;
    /// By technique, where the user has said.
    std::map<std::string, bool> graph_choices_;
    /// Where a station's pane is, while it has the map's place.
    Rect dock_area_;
    bool helping_ = false;
    Leaving leaving_ = Leaving::no;
    std::optional<Shot> shot_;
    std::optional<Rect> screenshot_area_;
};

}  // namespace undercroft::sandbox
