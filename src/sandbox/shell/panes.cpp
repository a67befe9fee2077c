#include "generate/techniques.hpp"
#include "sandbox/shell/shell.hpp"
#include "sandbox/shell/tile_panel.hpp"
#include "sandbox/widgets/pane_splitter.hpp"

namespace undercroft::sandbox {
namespace {

/// A remembered length in pixels, no less than its least and no more than its share of the whole.
float length_of(int remembered, double least, float most) {
    return std::floor(std::min(std::max(px(remembered), px(least)), most));
}

int unscaled(float pixels) {
    return static_cast<int>(std::max(0.0F, pixels) * 100 / px(100));
}

}  // namespace

void Shell::panes() {
    PaneSplitter columns(SplitAxis::x);
    const float left = length_of(app_.preferences.left_width, 230, columns.length() * 0.33F);
    columns.pane("left", left, [&] { recipe_.draw(app_, tools_, preset_picker_); });
    if (const auto held = columns.divider("left edge")) app_.preferences.left_width = unscaled(*held);
    columns.pane("rest", columns.rest(), [&] { docked_panes(); });
}

void Shell::docked_panes() {
    const auto docked =
        std::ranges::find_if(tools_, [](const auto& one) { return one->dock() != DockPlacement::shut; });
    if (docked == tools_.end()) return map_panes();
    PaneSplitter rows(SplitAxis::y);
    float height = rows.length();
    if ((*docked)->dock() == DockPlacement::under_map) {
        int& percent = app_.preferences.dock_percent;
        height = std::floor(rows.length() * static_cast<float>(std::clamp(percent, 30, 75)) / 100);
        rows.pane("above", rows.length() - height - PaneSplitter::divider_thickness(), [&] { map_panes(); });
        if (const auto held = rows.divider("dock edge"))
            percent = std::clamp(100 - static_cast<int>(*held * 100 / rows.length()), 0, 100);
    } else {
        map_.suspend();
        graph_.suspend();
        const Point corner = cell_at(vec(ImGui::GetWindowPos()));
        dock_area_ = {corner.x, corner.y, static_cast<int>(ImGui::GetWindowWidth()), static_cast<int>(height)};
    }
    rows.pane("dock", height, [&] { (*docked)->draw_dock(app_, file_dialog_); });
}

void Shell::map_panes() {
    Preferences& preferences = app_.preferences;
    PaneSplitter columns(SplitAxis::x);
    const int percent = graph_editor_shown() ? 35 : 23;
    const int wanted = preferences.right_width > 0
                           ? preferences.right_width
                           : std::max(300, unscaled(ImGui::GetIO().DisplaySize.x) * percent / 100);
    // The toolbar must stay whole.
    const float right =
        length_of(wanted, 180, std::max(px(180), columns.length() + PaneSplitter::divider_thickness() - px(540)));
    columns.pane("middle", columns.length() - right - PaneSplitter::divider_thickness(), [&] { middle_pane(); });
    if (const auto held = columns.divider("right edge"))
        preferences.right_width = std::max(1, unscaled(columns.length() - *held - PaneSplitter::divider_thickness()));
    columns.pane("right", right, [&] { right_pane(); });
}

void Shell::middle_pane() {
    PaneSplitter rows(SplitAxis::y);
    const bool has_text = !for_players_ && app_.workspace.recipe().text.has_value();
    const bool has_timeline = timeline_.mode() != TimelineMode::nothing;
    // Above a docked pane there is little height, and the map needs most of it.
    const float text_share = rows.length() < px(400) ? 0.22F : 0.6F;
    const float text_height = length_of(app_.preferences.text_height, 40, rows.length() * text_share);
    const float below =
        (has_timeline ? Timeline::height() : 0) + (has_text ? text_height + PaneSplitter::divider_thickness() : 0);
    rows.pane("toolbar", bar_height(), [&] { toolbar(); });
    trail_bar(rows);
    rows.pane("viewport", rows.rest() - below, [&] {
        if (map_is_withheld()) return;
        // Until there is a map, the growing graph is all there is to see.
        if (timeline_.graph_nodes()) {
            map_.suspend();
            return graph_.draw(app_, timeline_.graph_nodes());
        }
        map_.draw(app_, timeline_.unfinished_dungeon(),
                  [&](const PageView& page_view) { timeline_.draw_over_map(page_view, app_.selection.level); });
    });
    if (has_timeline) rows.pane("timeline", Timeline::height(), [&] { timeline_.draw(); }, {.padded = true});
    if (!has_text) return;
    if (const auto held = rows.divider("text edge"))
        app_.preferences.text_height = unscaled(rows.length() - *held - PaneSplitter::divider_thickness());
    rows.pane("typing", text_height, [&] { text_.draw(app_, map_.page_view().clicked()); });
}

void Shell::right_pane() {
    PaneSplitter rows(SplitAxis::y);
    if (for_players_)
        return rows.pane("players", rows.length(),
                         [&] {
                             if (map_.view == MapView::tiles) tile_panel(app_, map_.tile_preview());
                             players_tool::players_pane(app_, at_table_);
                         },
                         {.padded = true, .scrolls = true});

    const bool graph_is_elsewhere = timeline_.graph_nodes().has_value();
    if (graph_shown() && !graph_is_elsewhere) {
        int& percent = app_.preferences.graph_percent;
        const bool gives_way =
            !graph_editor_shown() && rows.length() < px(900) &&
            std::ranges::any_of(tools_, [&](const auto& tool) { return tool->needs_inspector(app_); });
        const float height =
            std::floor(rows.length() * static_cast<float>(std::clamp(percent, 15, gives_way ? 20 : 90)) / 100);
        rows.pane("chart", height, [&] {
            if (!graph_editor_shown()) return graph_.draw(app_, std::nullopt);
            graph_.suspend();
            graph_editor_.draw();
        });
        if (const auto held = rows.divider("graph edge"))
            percent = static_cast<int>(std::max(0.0F, *held) * 100 / rows.length());

    } else if (!graph_is_elsewhere) {
        graph_.suspend();
    }
    const float lower_height = levels_and_notes_.height(app_, rows.rest());
    rows.pane("inspector", rows.rest() - lower_height,
              [&] {
                  graph_editor_.draw_form();
                  if (map_.view == MapView::tiles) tile_panel(app_, map_.tile_preview());
                  inspector_.draw(app_);
              },
              {.padded = true, .scrolls = true});
    if (lower_height > 0) rows.pane("levels and notes", lower_height, [&] { levels_and_notes_.draw(app_); });
}

bool Shell::map_hidden() const {
    return std::ranges::any_of(tools_, [](const auto& tool) { return tool->dock() == DockPlacement::in_place_of_map; });
}

bool Shell::graph_shown() const {
    if (for_players_) return false;
    const Recipe& recipe = app_.workspace.recipe();
    if (const auto choice = graph_choices_.find(recipe.technique); choice != graph_choices_.end())
        return choice->second;
    return technique_named(recipe.technique).graph || offers(recipe, Capability::room_graph);
}

bool Shell::graph_editor_shown() const {
    return graph_shown() && !map_hidden() && !timeline_.graph_nodes() &&
           offers(app_.workspace.recipe(), Capability::room_graph);
}
}  // namespace undercroft::sandbox
