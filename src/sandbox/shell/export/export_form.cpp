#include "sandbox/shell/export/export_form.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "sandbox/widgets/param_control.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

constexpr double caption_column = 92;

void choose_formats(ExportChoices& choices) {
    constexpr size_t columns = 5;
    const float width = std::floor((captioned("Formats", caption_column) + px(2)) / columns) - px(2);
    const float left = ImGui::GetCursorPosX();
    const std::vector<const Format*> chosen = choices.chosen_formats();
    size_t index = 0;
    for (const Format& format : formats()) {
        // Its other spelling is for a name that is typed.
        if (format.ending == ".jpeg" && std::ranges::count(chosen, &format) == 0) continue;
        const size_t span = width_of(format.ending) + px(8) > width ? 2 : 1;
        if (index % columns + span > columns) ++index;
        if (index % columns > 0) {
            ImGui::SameLine(0, px(2));
        } else if (index > 0) {
            ImGui::SetCursorPos({left, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + px(2)});
        }
        index += span;
        if (button("format " + format.ending,
                   {.label = format.ending,
                    .tip = format.name + ". Several formats can be on at once.",
                    .emphasis = std::ranges::count(chosen, &format) > 0 ? Emphasis::on : Emphasis::plain,
                    .width = span == 1 ? width : 2 * width + px(2)}))
            choices.toggle(format);
    }
}

void choose_preset(ExportChoices& choices, const Values& view) {
    const std::string unchanged = "The map's own settings";
    const ExportPreset* current = choices.preset(view);
    const std::string shown = current ? current->caption : choices.changes.empty() ? unchanged : "Custom";
    if (!begin_dropdown("made for", shown, captioned("Made for", caption_column))) return;
    int index = 0;
    if (list_row(index++, unchanged, {}, shown == unchanged)) choices.take(nullptr);
    for (const ExportPreset& preset : export_presets()) {
        if (!list_row(index++, preset.caption, {}, &preset == current)) continue;
        choices.take(&preset);
        choices.prefer_small_pictures(view);
    }
    ImGui::EndCombo();
}

void choose_levels(ExportChoices& choices) {
    const float width = captioned("Levels", caption_column);
    const std::vector<std::string> scopes{
        choices.has_places ? "On screen" : fmt::format("Level {}", choices.level_on_screen + 1),
        choices.has_places && choices.place().empty() ? "All places" : "All " + counted(choices.level_count, "level"),
        "Range"};
    if (const auto clicked = segments("export", scopes, static_cast<size_t>(choices.chosen_scope()), width))
        choices.scope = static_cast<LevelScope>(*clicked);
    if (choices.scope != LevelScope::range) return;
    const auto choose_end = [&](const char* id, int& end) {
        const auto typed = entry(id, std::to_string(end + 1), px(64));
        if (!typed) return;
        end = static_cast<int>(std::clamp<long>(std::strtol(typed->c_str(), nullptr, 10), 1, choices.level_count)) - 1;
        choices.range = {std::min(choices.range.first, end), std::max(choices.range.last, end)};
    };
    captioned("From", caption_column);
    choose_end("first level", choices.range.first);
    ImGui::SameLine();
    text("to", theme::dim);
    ImGui::SameLine();
    choose_end("last level", choices.range.last);
}

/// Where 0 is no size but a choice, the caption says which.
Param worded(Param param, const Value& value) {
    static const std::map<std::string, std::string> zeros{
        {"pixels_per_cell", "automatic"}, {"dpi", "automatic"}, {"tile_pixels", "no tiles"}, {"upload_limit", "none"}};
    if (const auto zero = zeros.find(param.name); zero != zeros.end() && value == Value(0)) {
        param.label += ": " + zero->second;
        param.unit.clear();
    }
    return param;
}

const Value& value_of(const Param& param, const ExportChoices& choices, const Values& view) {
    const auto changed = choices.changes.find(param.name);
    return changed != choices.changes.end() ? changed->second : view.at(param.name);
}

void choose_setting(ExportChoices& choices, const Param& param, const Values& view, const ExportDryRun& dry_run,
                    Notices& errors) {
    const auto unused = dry_run.unused.find(param.name);
    const Value& value = value_of(param, choices, view);
    const std::optional<Value> wanted =
        param_control(worded(param, value), value, "view.", errors,
                      unused == dry_run.unused.end() ? std::string_view() : unused->second);
    if (!wanted) return;
    choices.changes[param.name] = *wanted;
    // Whichever way of giving the size was touched last is the one meant.
    if (param.name == "pixels_per_cell") choices.changes["dpi"] = 0;
    if (param.name == "dpi") choices.changes["pixels_per_cell"] = 0;
    std::erase_if(choices.changes, [&](const auto& change) { return view.at(change.first) == change.second; });
    if (param.name == "style") choices.prefer_small_pictures(view);
}

}  // namespace

void export_form(ExportChoices& choices, const Values& view, const ExportDryRun& dry_run, Notices& errors) {
    choose_preset(choices, view);
    choose_formats(choices);
    const float width = captioned("Audience", caption_column);
    if (const auto clicked = segments("audience", {"Game master", "Players", "Under fog", "Both"},
                                      static_cast<size_t>(choices.chosen_audiences(view)), width))
        choices.audiences = static_cast<ExportAudience>(*clicked);
    if (!choices.place_on_screen.empty())
        choose_segment("export", {"This place", "Whole world"}, choices.whole_world, captioned("Of", caption_column));
    if (choices.level_count > 1) choose_levels(choices);
    std::vector<const Param*> settings = choices.settings();
    if (!settings.empty()) ImGui::Separator();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(2)});
    const auto rest = std::stable_partition(settings.begin(), settings.end(), std::mem_fn(&Param::essential));
    const auto show = [&](const Param* param) { choose_setting(choices, *param, view, dry_run, errors); };
    const auto is_changed = [&](const Param* param) { return value_of(*param, choices, view) != param->initial; };
    std::for_each(settings.begin(), rest, show);
    ImGui::Dummy({0, px(4)});
    if (rest != settings.end() && section("More settings", false, std::count_if(rest, settings.end(), is_changed)))
        std::for_each(rest, settings.end(), show);
    ImGui::PopStyleVar();
}

}  // namespace undercroft::sandbox
