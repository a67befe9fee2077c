#include "sandbox/panels/level_picker.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/page/audience.hpp"
#include "sandbox/panels/widgets.hpp"
#include "sandbox/players/finding.hpp"
#include "sandbox/state/typed_number.hpp"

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
std::vector<int> levels_on_offer(const Desk& desk) {
    std::vector<int> levels = known_levels(*desk.dungeon(), desk.workspace.view());
    if (levels.empty()) levels.push_back(0);
    return levels;
}

/// Players are not told how many levels there are.
std::string caption_of_list(const Desk& desk, const std::vector<int>& levels) {
    return finding::is_for_players(desk.workspace) ? "Level" : "of " + with_commas(levels.back() + 1);
}

void level_list(Desk& desk, const std::vector<int>& levels) {
    const bool for_players = finding::is_for_players(desk.workspace);
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(static_cast<float>(desk.attention.level - 6) * row_height);
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(levels.size()), row_height);
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            const int index = levels[row];
            const Level& level = desk.dungeon()->level(index);
            const std::string rooms = counted(std::ranges::count(level.rooms, RoomKind::room, &Room::kind), "room");
            if (list_row(index, fmt::format("{} {}", index + 1, for_players ? "" : first_labels(level)),
                         for_players ? "" : rooms, index == desk.attention.level))
                go_to_level(desk, index);
        }
    }
}

}  // namespace

bool has_levels_to_pick(const Desk& desk) {
    return desk.has_map() && levels_on_offer(desk).size() > 1;
}

void level_picker(Desk& desk) {
    const std::vector<int> levels = levels_on_offer(desk);
    const int level = desk.attention.level;
    const std::string count = std::to_string(levels.back() + 1);
    if (button("previous level",
               {Icon::previous, "", "The level above (Page Up)", Emphasis::plain, level > levels.front()}))
        climb_levels(desk, -1);
    ImGui::SameLine(0, px(2));
    if (const auto typed = entry("level", std::to_string(level + 1), width_of(count) + px(22))) {
        if (const auto number = typed_number<int>(*typed)) {
            go_to_level(desk, int64_t{*number} - 1);
        } else {
            desk.notices.post(Severity::failure,
                              fmt::format("There is no level '{}'. Type 1 to {}.", shortened(*typed), count));
        }
    }
    tooltip("Type a level's number.");
    ImGui::SameLine(0, px(2));
    const std::string total = caption_of_list(desk, levels);
    if (begin_dropdown("levels", total, width_of(total) + px(34), px(340))) {
        level_list(desk, levels);
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, px(2));
    if (button("next level", {Icon::next, "", "The level below (Page Down)", Emphasis::plain, level < levels.back()}))
        climb_levels(desk, 1);
}

float level_picker_width(const Desk& desk) {
    const std::vector<int> levels = levels_on_offer(desk);
    return 2 * ImGui::GetFrameHeight() + width_of(caption_of_list(desk, levels)) +
           width_of(std::to_string(levels.back() + 1)) + px(62);
}

void go_to_level(Desk& desk, int64_t level) {
    if (!desk.has_map()) return;
    const std::vector<int> levels = levels_on_offer(desk);
    level = *(std::upper_bound(levels.begin() + 1, levels.end(), level) - 1);
    if (std::exchange(desk.attention.level, static_cast<int>(level)) != level) desk.attention.selected.reset();
}

void climb_levels(Desk& desk, int by) {
    if (!desk.has_map()) return;
    const std::vector<int> levels = levels_on_offer(desk);
    const int64_t place = std::ranges::lower_bound(levels, desk.attention.level) - levels.begin();
    go_to_level(desk, levels[std::clamp<int64_t>(place + by, 0, std::ssize(levels) - 1)]);
}

}  // namespace undercroft::sandbox
