#include "sandbox/exporting/order_form.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "sandbox/panels/param_control.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

constexpr double caption_column = 92;

void choose_formats(ExportOrder& order) {
    constexpr size_t columns = 5;
    const float width = std::floor((captioned("Formats", caption_column) + px(2)) / columns) - px(2);
    const float left = ImGui::GetCursorPosX();
    const std::vector<const Format*> chosen = order.chosen_formats();
    size_t index = 0;
    for (const Format& format : formats()) {
        if (index % columns > 0) {
            ImGui::SameLine(0, px(2));
        } else if (index > 0) {
            ImGui::SetCursorPos({left, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + px(2)});
        }
        ++index;
        if (button(("format " + format.ending).c_str(),
                   {.label = format.ending,
                    .tip = format.name + ". Several formats can be on at once.",
                    .emphasis = std::ranges::count(chosen, &format) > 0 ? Emphasis::on : Emphasis::plain,
                    .width = width}))
            order.toggle(format);
    }
}

void choose_preset(ExportOrder& order, const Values& view) {
    const std::string unchanged = "The map's own settings";
    const ExportPreset* current = order.preset(view);
    const std::string shown = current ? current->caption : order.changes.empty() ? unchanged : "Custom";
    if (!begin_dropdown("made for", shown, captioned("Made for", caption_column))) return;
    int index = 0;
    if (list_row(index++, unchanged, {}, shown == unchanged)) order.take(nullptr);
    for (const ExportPreset& preset : export_presets()) {
        if (list_row(index++, preset.caption, {}, &preset == current)) order.take(&preset);
    }
    ImGui::EndCombo();
}

void choose_levels(ExportOrder& order) {
    const float width = captioned("Levels", caption_column);
    const std::vector<std::string> scopes{fmt::format("Level {}", order.level_on_screen + 1),
                                          "All " + counted(order.level_count, "level"), "Range"};
    if (const auto clicked = segments("export", scopes, static_cast<size_t>(order.chosen_scope()), width))
        order.scope = static_cast<LevelScope>(*clicked);
    if (order.scope != LevelScope::range) return;
    const auto choose_end = [&](const char* id, int& end) {
        const auto typed = entry(id, std::to_string(end + 1), px(64));
        if (!typed) return;
        end = static_cast<int>(std::clamp<long>(std::strtol(typed->c_str(), nullptr, 10), 1, order.level_count)) - 1;
        order.range = {std::min(order.range.first, end), std::max(order.range.last, end)};
    };
    captioned("From", caption_column);
    choose_end("first level", order.range.first);
    ImGui::SameLine();
    text("to", theme::dim);
    ImGui::SameLine();
    choose_end("last level", order.range.last);
}

/// Where 0 is no size but a choice, the caption says which.
Param worded(Param param, const Value& value) {
    static const std::map<std::string, std::string> zeros{
        {"pixels_per_cell", "automatic"}, {"dpi", "automatic"}, {"tile_pixels", "no tiles"}};
    if (const auto zero = zeros.find(param.name); zero != zeros.end() && value == Value(0)) {
        param.label += ": " + zero->second;
        param.unit.clear();
    }
    return param;
}

void choose_setting(ExportOrder& order, const Param& param, const Values& view, const Forecast& forecast,
                    Notices& complaints) {
    const auto unused = forecast.unused.find(param.name);
    const auto changed = order.changes.find(param.name);
    const Value& value = changed != order.changes.end() ? changed->second : view.at(param.name);
    const std::optional<Value> wanted =
        param_control(worded(param, value), value, "view.", complaints,
                      unused == forecast.unused.end() ? std::string_view() : unused->second);
    if (!wanted) return;
    order.changes[param.name] = *wanted;
    // Whichever way of giving the size was touched last is the one meant.
    if (param.name == "pixels_per_cell") order.changes["dpi"] = 0;
    if (param.name == "dpi") order.changes["pixels_per_cell"] = 0;
    std::erase_if(order.changes, [&](const auto& change) { return view.at(change.first) == change.second; });
}

}  // namespace

void order_form(ExportOrder& order, const Values& view, const Forecast& forecast, Notices& complaints) {
    choose_formats(order);
    choose_preset(order, view);
    const float width = captioned("Audience", caption_column);
    if (const auto clicked = segments("audience", {"Game master", "Players", "Under fog", "Both"},
                                      static_cast<size_t>(order.chosen_audiences(view)), width))
        order.audiences = static_cast<Audiences>(*clicked);
    if (order.level_count > 1) choose_levels(order);
    const std::vector<const Param*> settings = order.settings();
    if (!settings.empty()) ImGui::Separator();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(2)});
    for (const Param* param : settings) choose_setting(order, *param, view, forecast, complaints);
    ImGui::PopStyleVar();
}

}  // namespace undercroft::sandbox
