#include "sandbox/widgets/level_picker.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/page/audience.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/state/typed_number.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

std::string first_labels(const Level& level) {
    std::string words;
    for (const Room& room : level.rooms) {
        if (words.size() > 40) break;
        if (const std::string name = given_name(room); !name.empty()) words += " " + shortened(name);
    }
    return words;
}

/// Players are offered only the levels that they have found. There is always one.
std::vector<int> levels_on_offer(const AppState& app) {
    std::vector<int> levels = known_levels(*app.dungeon(), app.workspace.view());
    if (levels.empty()) levels.push_back(0);
    return levels;
}

/// Players are not told how many levels there are.
std::string caption_of_list(const AppState& app, const std::vector<int>& levels) {
    return is_for_players(app.workspace) ? "Level" : "of " + with_commas(levels.back() + 1);
}

void level_list(AppState& app, const std::vector<int>& levels) {
    const bool for_players = is_for_players(app.workspace);
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(static_cast<float>(app.selection.level - 6) * row_height);
    for_rows_in_sight(levels.size(), [&](int row) {
        const int index = levels[row];
        const Level& level = app.dungeon()->level(index);
        const std::string rooms = counted(std::ranges::count(level.rooms, RoomKind::room, &Room::kind), "room");
        if (list_row(index, fmt::format("{} {}", index + 1, for_players ? "" : first_labels(level)),
                     for_players ? "" : rooms, index == app.selection.level))
            go_to_level(app, index);
    });
}

}  // namespace

bool has_levels_to_pick(const AppState& app) {
    return app.has_map() && levels_on_offer(app).size() > 1;
}

void level_picker(AppState& app) {
    const std::vector<int> levels = levels_on_offer(app);
    const int level = app.selection.level;
    const std::string count = std::to_string(levels.back() + 1);
    if (button("previous level",
               {Icon::previous, "", "The level above (Page Up)", Emphasis::plain, level > levels.front()}))
        climb_levels(app, -1);
    ImGui::SameLine(0, px(2));
    if (const auto typed = entry("level", std::to_string(level + 1), width_of(count) + px(22))) {
        if (const auto number = typed_number<int>(*typed)) {
            go_to_level(app, int64_t{*number} - 1);
        } else {
            app.notices.post(Severity::failure,
                             fmt::format("There is no level '{}'. Type 1 to {}.", shortened(*typed), count));
        }
    }
    tooltip("Type a level's number.");
    ImGui::SameLine(0, px(2));
    const std::string total = caption_of_list(app, levels);
    if (begin_dropdown("levels", total, width_of(total) + px(34), px(340))) {
        level_list(app, levels);
        ImGui::EndCombo();
    }
    if (next_button("next level",
                    {Icon::next, "", "The level below (Page Down)", Emphasis::plain, level < levels.back()}))
        climb_levels(app, 1);
}

void go_to_level(AppState& app, int64_t level) {
    if (!app.has_map()) return;
    const std::vector<int> levels = levels_on_offer(app);
    level = *(std::upper_bound(levels.begin() + 1, levels.end(), level) - 1);
    if (std::exchange(app.selection.level, static_cast<int>(level)) != level) app.selection.selected.reset();
}

void climb_levels(AppState& app, int by) {
    if (!app.has_map()) return;
    const std::vector<int> levels = levels_on_offer(app);
    const int64_t place = std::ranges::lower_bound(levels, app.selection.level) - levels.begin();
    go_to_level(app, levels[std::clamp<int64_t>(place + by, 0, std::ssize(levels) - 1)]);
}

}  // namespace undercroft::sandbox
