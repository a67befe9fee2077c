#include "sandbox/panels/level_picker.hpp"

#include <charconv>

#include "base/wording.hpp"
#include "dungeon/describe.hpp"
#include "sandbox/panels/widgets.hpp"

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

std::string total_of(const Dungeon& dungeon) {
    return "of " + with_commas(dungeon.level_count());
}

void level_list(Desk& desk, const Dungeon& dungeon) {
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(static_cast<float>(desk.attention.level - 6) * row_height);
    ImGuiListClipper visible;
    visible.Begin(dungeon.level_count(), row_height);
    while (visible.Step()) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
            const Level& level = dungeon.level(index);
            if (list_row(index, fmt::format("{} {}", index + 1, first_labels(level)),
                         counted(std::ranges::count(level.rooms, RoomKind::room, &Room::kind), "room"),
                         index == desk.attention.level))
                go_to_level(desk, index);
        }
    }
}

}  // namespace

void level_picker(Desk& desk) {
    const Dungeon& dungeon = *desk.dungeon();
    const int level = desk.attention.level;
    const std::string count = std::to_string(dungeon.level_count());
    if (button("previous level", {Icon::previous, "", "The level above (Page Up)", Emphasis::plain, level > 0}))
        go_to_level(desk, level - 1);
    ImGui::SameLine(0, px(2));
    if (const auto typed = entry("level", std::to_string(level + 1), width_of(count) + px(22))) {
        int number = 0;
        const auto [end, error] = std::from_chars(typed->data(), typed->data() + typed->size(), number);
        if (error == std::errc() && *end == 0) {
            go_to_level(desk, int64_t{number} - 1);
        } else {
            desk.notices.post(Severity::failure,
                              fmt::format("There is no level '{}'. Type 1 to {}.", shortened(*typed), count));
        }
    }
    tooltip("Type a level's number.");
    ImGui::SameLine(0, px(2));
    const std::string total = total_of(dungeon);
    if (begin_dropdown("levels", total, width_of(total) + px(34), px(340))) {
        level_list(desk, dungeon);
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, px(2));
    if (button("next level",
               {Icon::next, "", "The level below (Page Down)", Emphasis::plain, level + 1 < dungeon.level_count()}))
        go_to_level(desk, level + 1);
}

float level_picker_width(const Desk& desk) {
    return 2 * ImGui::GetFrameHeight() + width_of(total_of(*desk.dungeon())) +
           width_of(std::to_string(desk.dungeon()->level_count())) + px(62);
}

void go_to_level(Desk& desk, int64_t level) {
    if (!desk.has_map()) return;
    level = std::clamp<int64_t>(level, 0, desk.dungeon()->level_count() - 1);
    if (std::exchange(desk.attention.level, static_cast<int>(level)) != level) desk.attention.selected.reset();
}

}  // namespace undercroft::sandbox
