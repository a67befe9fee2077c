#include "sandbox/shell/shell.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include "generate/techniques.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/level_picker.hpp"
#include "sandbox/shell/status_line.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

struct PaneStyle {
    ImGuiWindowFlags flags = 0;
    bool padded = false;
};

constexpr PaneStyle fixed{ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse};
constexpr PaneStyle padded{.padded = true};

/// Panes meet edge to edge, whatever the spacing of the controls within them.
class PaneSplitter {
public:
    explicit PaneSplitter(SplitAxis axis)
        : axis_(axis), next_(vec(ImGui::GetCursorScreenPos())), whole_(vec(ImGui::GetContentRegionAvail())) {}

    float length() const { return static_cast<float>(axis_ == SplitAxis::x ? whole_.x : whole_.y); }

    void pane(const char* id, float length, PaneStyle kind, const std::function<void()>& fill) {
        length = std::max(1.0F, length);
        ImGui::SetCursorScreenPos(to_imgui(next_));
        const Vec size = axis_ == SplitAxis::x ? Vec{length, whole_.y} : Vec{whole_.x, length};
        if (kind.padded)
            begin_pane(id, size, kind.flags);
        else
            ImGui::BeginChild(id, to_imgui(size), false, kind.flags);
        fill();
        ImGui::EndChild();
        advance(length);
    }

    /// While it is dragged, returns how far along the whole it is held.
    std::optional<float> split(const char* id) {
        ImGui::SetCursorScreenPos(to_imgui(next_));
        const auto held = divider(id, axis_, static_cast<float>(axis_ == SplitAxis::x ? whole_.y : whole_.x));
        const auto start = static_cast<float>(axis_ == SplitAxis::x ? next_.x : next_.y) - used_;
        advance(divider_thickness());
        return held ? std::optional(*held - start - divider_thickness() / 2) : std::nullopt;
    }

private:
    void advance(float by) {
        (axis_ == SplitAxis::x ? next_.x : next_.y) += by;
        used_ += by;
    }

    SplitAxis axis_;
    Vec next_;
    Vec whole_;
    float used_ = 0;
};

/// A remembered length in pixels, no less than its least and no more than its share of the whole.
float length_of(int remembered, double least, float most) {
    return std::floor(std::min(std::max(px(remembered), px(least)), most));
}

int unscaled(float pixels) {
    return static_cast<int>(std::max(0.0F, pixels) * 100 / px(100));
}

float bar_height() {
    return ImGui::GetFrameHeight() + px(12);
}

void start_bar() {
    ImGui::SetCursorPos({px(8), px(6)});
}

}  // namespace

void Shell::draw(const std::vector<KeyChord>& pressed) {
    // A screenshot waits a frame for the menu that asked for it to close.
    const std::optional<ScreenshotKind> shot = std::exchange(screenshot_, std::nullopt);
    if (shot || !pressed.empty()) GImGui->HoveredIdNotActiveTimer = 0;  // No tooltip in a screenshot.
    const bool in_dialog = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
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
                 fixed.flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    PaneSplitter rows(SplitAxis::y);
    if (at_table_) {
        rows.pane("table bar", bar_height(), fixed, [&] { table_bar(); });
        rows.pane("table", rows.length() - bar_height(), fixed,
                  [&] { map_.draw(app_, nullptr, [](const PageView&) {}); });
    } else {
        rows.pane("panes", rows.length() - ImGui::GetFrameHeight(), fixed, [&] { panes(); });
        rows.pane("status", ImGui::GetFrameHeight(), fixed, [&] {
            ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, screen, packed(theme::ground));
            ImGui::SetCursorPosX(px(12));
            status_line(app_);
        });
    }
    ImGui::End();

    const Rect viewport = map_hidden() ? dock_area_ : map_.page_view().area();
    if (!shot) notice_stack(app_, viewport);
    dialogs(pressed);
    if (current_gesture() == Gesture::none && !text_.has_caret() &&
        std::ranges::none_of(tools_, &Tool::holds_gesture))
        app_.workspace.end_gesture();
    screenshot_area_.reset();
    if (shot) screenshot_area_ = shot == ScreenshotKind::viewport ? viewport : Rect{0, 0, INT32_MAX, INT32_MAX};
}

bool Shell::busy() const {
    return app_.workspace.busy() || map_.busy() || graph_.busy() || timeline_.busy() || text_.busy() ||
           (levels_and_notes_.busy() && !map_hidden() && !for_players_) || export_dialog_.busy() ||
           std::ranges::any_of(tools_, &Tool::busy);
}

bool Shell::map_hidden() const {
    return std::ranges::any_of(tools_, [](const auto& tool) { return tool->dock() == DockPlacement::in_place_of_map; });
}

void Shell::panes() {
    PaneSplitter columns(SplitAxis::x);
    const float left = length_of(app_.preferences.left_width, 230, columns.length() * 0.33F);
    columns.pane("left", left, fixed, [&] { recipe_.draw(app_, tools_); });
    if (const auto held = columns.split("left edge")) app_.preferences.left_width = unscaled(*held);
    columns.pane("rest", columns.length() - left - divider_thickness(), fixed, [&] { docked_panes(); });
}

void Shell::docked_panes() {
    const auto docked = std::ranges::find_if(tools_, [](const auto& one) { return one->dock() != DockPlacement::shut; });
    if (docked == tools_.end()) return map_panes();
    PaneSplitter rows(SplitAxis::y);
    float height = rows.length();
    if ((*docked)->dock() == DockPlacement::under_map) {
        int& percent = app_.preferences.dock_percent;
        height = std::floor(rows.length() * static_cast<float>(std::clamp(percent, 30, 75)) / 100);
        rows.pane("above", rows.length() - height - divider_thickness(), fixed, [&] { map_panes(); });
        if (const auto held = rows.split("dock edge"))
            percent = std::clamp(100 - static_cast<int>(*held * 100 / rows.length()), 0, 100);
    } else {
        map_.suspend();
        graph_.suspend();
        const Point corner = cell_at(vec(ImGui::GetWindowPos()));
        dock_area_ = {corner.x, corner.y, static_cast<int>(ImGui::GetWindowWidth()), static_cast<int>(height)};
    }
    rows.pane("dock", height, fixed, [&] { (*docked)->draw_dock(app_, file_dialog_); });
}

void Shell::map_panes() {
    Preferences& preferences = app_.preferences;
    PaneSplitter columns(SplitAxis::x);
    const int wanted = preferences.right_width > 0 ? preferences.right_width
                                                   : std::max(300, unscaled(ImGui::GetIO().DisplaySize.x) * 23 / 100);
    // The toolbar must stay whole.
    const float right = length_of(wanted, 180, std::max(px(180), columns.length() + divider_thickness() - px(540)));
    columns.pane("middle", columns.length() - right - divider_thickness(), fixed, [&] { middle_pane(); });
    if (const auto held = columns.split("right edge"))
        preferences.right_width = std::max(1, unscaled(columns.length() - *held - divider_thickness()));
    columns.pane("right", right, fixed, [&] { right_pane(); });
}

void Shell::middle_pane() {
    PaneSplitter rows(SplitAxis::y);
    const bool has_text = !for_players_ && app_.workspace.recipe().text.has_value();
    const bool has_timeline = timeline_.mode() != TimelineMode::nothing;
    // Above a docked pane there is little height, and the map needs most of it.
    const float text_share = rows.length() < px(400) ? 0.22F : 0.6F;
    const float text_height = length_of(app_.preferences.text_height, 40, rows.length() * text_share);
    const float below = (has_timeline ? Timeline::height() : 0) + (has_text ? text_height + divider_thickness() : 0);
    rows.pane("toolbar", bar_height(), fixed, [&] { toolbar(); });
    rows.pane("viewport", rows.length() - bar_height() - below, fixed, [&] {
        // Until there is a map, the growing graph is all there is to see.
        if (timeline_.graph_nodes()) {
            map_.suspend();
            return graph_.draw(app_, timeline_.graph_nodes());
        }
        map_.draw(app_, timeline_.unfinished_dungeon(),
                  [&](const PageView& page_view) { timeline_.draw_over_map(page_view, app_.selection.level); });
    });
    if (has_timeline) rows.pane("timeline", Timeline::height(), {fixed.flags, true}, [&] { timeline_.draw(); });
    if (!has_text) return;
    if (const auto held = rows.split("text edge"))
        app_.preferences.text_height = unscaled(rows.length() - *held - divider_thickness());
    rows.pane("typing", text_height, fixed, [&] { text_.draw(app_, map_.page_view().clicked()); });
}

void Shell::toolbar() {
    start_bar();
    const bool several_levels = has_levels_to_pick(app_);
    const float space = ImGui::GetContentRegionAvail().x - (several_levels ? level_picker_width(app_) + px(8) : 0);
    std::vector<ToolbarButton> more;
    for (const auto& tool : tools_) {
        if (auto shortcut = tool->toolbar_button(app_)) more.push_back(std::move(*shortcut));
    }
    float captions = 0;
    for (const ToolbarButton& shortcut : more) captions += width_of(shortcut.name) + px(22);
    const bool labelled = space > px(482) + captions;
    const bool with_icon = !labelled || space > px(600) + captions + px(22) * static_cast<float>(more.size());
    const auto bar_button = [&](const char* name, Icon icon, const char* tip, bool on, bool named = false) {
        ImGui::SameLine(0, px(2));
        return button(name, {with_icon ? icon : Icon::none, labelled || named ? name : "", tip,
                             on ? Emphasis::on : Emphasis::quiet, app_.has_map()});
    };
    if (const auto view = segments("view", {"Map", "Grid", "Heat"}, static_cast<size_t>(map_.view)))
        map_.view = static_cast<MapView>(*view);
    ImGui::SameLine(0, px(10));
    if (several_levels) {
        level_picker(app_);
        ImGui::SameLine(0, px(8));
    }
    ImGui::Dummy({0, 0});
    if (bar_button("Fit", Icon::fit, "Fit the level to the view (F)", false)) map_.fit();
    if (!for_players_ && bar_button("Graph", Icon::graph, "Show the dungeon's graph (G)", graph_shown())) toggle_graph();
    if (!for_players_ &&
        bar_button("Steps", Icon::film, "Watch this level being made (S)", timeline_.mode() == TimelineMode::generation))
        timeline_.toggle(TimelineMode::generation);
    if (!for_players_ &&
        bar_button("Walk", Icon::walker, "Watch a player walk the dungeon (W)", timeline_.mode() == TimelineMode::walk))
        timeline_.toggle(TimelineMode::walk);
    for (const ToolbarButton& shortcut : more) {
        // Nobody would guess these from their icons, so they are the last to lose their names.
        const bool named = space > px(400) + captions + px(22) * static_cast<float>(more.size());
        if (bar_button(shortcut.name, shortcut.icon, shortcut.tip, shortcut.on, named)) shortcut.run();
    }
    const float width =
        ImGui::GetContentRegionMax().x - ImGui::GetItemRectMax().x + ImGui::GetWindowPos().x > px(104) ? px(88) : 0;
    align_right((width > 0 ? width : ImGui::GetFrameHeight()) + px(8));
    if (button("export", {Icon::download, width > 0 ? "Export" : "", "Write a picture or a file (Ctrl+E)",
                          Emphasis::primary, app_.has_map(), width}))
        export_dialog_.ask();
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

void Shell::right_pane() {
    PaneSplitter rows(SplitAxis::y);
    if (for_players_) return rows.pane("players", rows.length(), padded, [&] { players_tool::players_pane(app_, at_table_); });
    float inspector_height = rows.length();
    const bool graph_is_elsewhere = timeline_.graph_nodes().has_value();
    if (graph_shown() && !graph_is_elsewhere) {
        int& percent = app_.preferences.graph_percent;
        const float height = std::floor(rows.length() * static_cast<float>(std::clamp(percent, 15, 90)) / 100);
        rows.pane("chart", height, fixed, [&] { graph_.draw(app_, std::nullopt); });
        if (const auto held = rows.split("graph edge"))
            percent = static_cast<int>(std::max(0.0F, *held) * 100 / rows.length());
        inspector_height -= height + divider_thickness();
    } else if (!graph_is_elsewhere) {
        graph_.suspend();
    }
    const float lower_height = levels_and_notes_.height(app_, inspector_height);
    rows.pane("inspector", inspector_height - lower_height, padded, [&] { inspector_.draw(app_); });
    if (lower_height > 0) rows.pane("drawer", lower_height, fixed, [&] { levels_and_notes_.draw(app_); });
}

bool Shell::graph_shown() const {
    if (for_players_) return false;
    const std::string& technique = app_.workspace.recipe().technique;
    const auto choice = graph_choices_.find(technique);
    return choice != graph_choices_.end() ? choice->second : technique_named(technique).graph != nullptr;
}

}  // namespace undercroft::sandbox
