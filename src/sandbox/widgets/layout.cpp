#include <fmt/core.h>

#include <map>

#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

void begin_pane(const char* id, Vec size, ImGuiWindowFlags flags, std::optional<Vec> padding) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding ? to_imgui(*padding) : ImGui::GetStyle().WindowPadding);
    begin_padded_child(id, to_imgui(size), flags);
    ImGui::PopStyleVar();
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - width));
}

bool any_popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void trace_item(std::string_view name) {
    if (tracing() && ImGui::IsItemVisible())
        trace_place(name, vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectSize()));
}

void trace_place(std::string_view name, Vec corner, Vec size) {
    struct TracedItem {
        std::string line;
        int frame = 0;
    };
    static std::map<std::string, TracedItem> traced;
    static int frame = 0;
    if (const int last = std::exchange(frame, ImGui::GetFrameCount()); last != frame) {
        std::erase_if(traced, [&](const auto& item) {
            if (item.second.frame != last) trace("gone " + item.first);
            return item.second.frame != last;
        });
    }
    const std::string line =
        fmt::format("item {}: {:.0f} {:.0f} {:.0f} {:.0f}", name, corner.x, corner.y, size.x, size.y);
    if (std::exchange(traced[std::string(name)], {line, frame}).line != line) trace(line);
}

}  // namespace undercroft::sandbox
