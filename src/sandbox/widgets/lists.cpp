#include <fmt/core.h>
#include <imgui_internal.h>

#include "base/wording.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {

bool list_row(int id, std::string_view words, std::string_view detail, bool selected) {
    const Vec at = cursor();
    const float width = width_left();
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable("", selected, ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopID();
    tab_stop(StopKind::button, words);
    if (selected) mark_chosen();
    if (tracing()) trace_item(fmt::format("row {}", words));
    draw_with_detail(words, detail, at, width);
    return clicked;
}

bool begin_dropdown(const std::string& id, std::string_view shown, float width, float list_width) {
    const Vec at = cursor();
    const std::string popup = fmt::format("{} list", id);
    if (button(id, {.width = width})) ImGui::OpenPopup(popup.c_str());
    draw_clipped(shown, at + vec(ImGui::GetStyle().FramePadding), width - px(32));
    draw_arrow(at + Vec{width - px(22), ImGui::GetStyle().FramePadding.y + px(3)}, true);
    if (!ImGui::IsPopupOpen(popup.c_str())) return false;
    const float least = std::max(width, list_width);
    ImGui::SetNextWindowSizeConstraints({least, 0}, {least, ImGui::GetIO().DisplaySize.y * 0.8F});
    return ImGui::BeginComboPopup(ImGui::GetID(popup.c_str()),
                                  {to_imgui(at), to_imgui(at + Vec{width, ImGui::GetFrameHeight()})}, 0);
}

std::optional<std::string> search_list(std::string_view id, std::vector<std::string> options, bool takes_new,
                                       std::string_view chosen) {
    // Only one popup has the keyboard at a time.
    static std::string typed;
    if (ImGui::IsWindowAppearing()) {
        typed.clear();
        ImGui::SetKeyboardFocusHere();
    }
    const float width = px(220);
    const bool entered = text_box(id, typed, width, ImGuiInputTextFlags_EnterReturnsTrue,
                                  takes_new ? "Type, or Tab to pick below" : "Type to search");
    const float height =
        static_cast<float>(std::min<size_t>(options.size(), 12)) * ImGui::GetTextLineHeightWithSpacing();
    const auto place_in = [](const std::string& option) {
        return ascii_lower(as_title(option)).find(ascii_lower(as_title(typed)));
    };
    std::erase_if(options, [&](const std::string& option) { return place_in(option) == std::string::npos; });
    std::ranges::stable_sort(options, {}, place_in);

    std::optional<std::string> picked;
    if (entered && takes_new && !typed.empty()) picked = typed;
    if (entered && !takes_new && !options.empty()) picked = options.front();
    if (height > 0) {
        ImGui::BeginChild("options", {width, height});
        for (int i = 0; i < std::ssize(options); ++i) {
            if (list_row(i, takes_new ? options[i] : as_title(options[i]), {}, options[i] == chosen))
                picked = options[i];
        }
        ImGui::EndChild();
    }
    if (picked) ImGui::CloseCurrentPopup();
    return picked;
}

void for_rows_in_sight(size_t count, const std::function<void(int)>& row) {
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(count));
    while (visible.Step()) {
        for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) row(i);
    }
}

void for_first_rows(size_t count, const std::function<void(int)>& row, size_t most) {
    for (size_t i = 0; i < std::min(count, most); ++i) row(static_cast<int>(i));
    if (count > most) text(fmt::format("and {} more", with_commas(count - most)), theme::dim);
}

void close_lists_on_escape() {
    if (!key_pressed(ImGuiKey_Escape)) return;
    // All at once, since a submenu under the pointer would open again.
    const auto& open = GImGui->OpenPopupStack;
    int kept = open.size();
    while (kept > 0 && open[kept - 1].Window && !(open[kept - 1].Window->Flags & ImGuiWindowFlags_Modal)) --kept;
    if (kept < open.size()) ImGui::ClosePopupToLevel(kept, true);
}

}  // namespace undercroft::sandbox
