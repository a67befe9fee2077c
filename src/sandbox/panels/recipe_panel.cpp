#include "sandbox/panels/recipe_panel.hpp"

#include <random>

#include "base/folder_listing.hpp"
#include "base/wording.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/export/unused_settings.hpp"
#include "render/page/draw.hpp"
#include "sandbox/panels/param_control.hpp"
#include "sandbox/panels/widgets.hpp"
#include "sandbox/state/typed_number.hpp"

namespace undercroft::sandbox {
namespace {

void technique_line(Workspace& workspace) {
    const std::string current = workspace.recipe().technique;
    if (!begin_dropdown("technique", as_title(current), captioned("Technique")))
        return tooltip(technique_named(current).summary);
    int index = 0;
    for (const Technique& technique : techniques()) {
        if (list_row(index++, as_title(technique.name), {}, technique.name == current))
            workspace.switch_technique(technique.name);
        tooltip(technique.summary);
    }
    ImGui::EndCombo();
}

void set_seed(Workspace& workspace, uint32_t seed) {
    Recipe recipe = workspace.recipe();
    recipe.seed = seed;
    workspace.edit(std::move(recipe));
}

void seed_line(Desk& desk) {
    const float gap = px(2);
    const float width = captioned("Seed") - 3 * (ImGui::GetFrameHeight() + gap);
    if (const auto typed = entry("seed", std::to_string(desk.workspace.recipe().seed), width)) {
        if (const auto seed = typed_number<uint32_t>(*typed)) {
            set_seed(desk.workspace, *seed);
        } else {
            desk.notices.post(Severity::failure, fmt::format("The seed is a whole number from 0 to {}, not '{}'.",
                                                             UINT32_MAX, shortened(*typed)));
        }
    }
    tooltip("The same seed and settings always give the same map.",
            desk.workspace.recipe().text ? "A text decides its own map, so here the seed changes the decoration." : "");
    ImGui::SameLine(0, gap);
    if (button("previous seed", {Icon::previous, "", "Previous seed (Shift+F5)"})) step_seed(desk.workspace, -1);
    ImGui::SameLine(0, gap);
    if (button("next seed", {Icon::next, "", "Next seed (F5)"})) step_seed(desk.workspace, 1);
    ImGui::SameLine(0, gap);
    // Six digits can be read out across a table.
    if (button("random seed", {Icon::shuffle, "", "A random seed"}))
        set_seed(desk.workspace, std::random_device()() % 1'000'000);
}

/// Those that no station's tab takes.
std::vector<Param> unclaimed(std::vector<Param> params, const Desk& desk, const Stations& stations) {
    std::erase_if(params, [&](const Param& param) {
        return std::ranges::any_of(stations, [&](const auto& station) { return station->claims(desk, param); });
    });
    return params;
}

/// A row of buttons for a choice of the view, with these captions in the order of its choices.
void view_buttons(Desk& desk, const std::string& name, const std::vector<std::string>& captions) {
    const Param& param = *find_param(view_params(), name);
    const Values& view = desk.workspace.recipe().view;
    const size_t current =
        std::ranges::find(param.choices, std::get<std::string>(view.at(name))) - param.choices.begin();
    const auto clicked = segments(name.c_str(), captions, current, ImGui::GetContentRegionAvail().x);
    if (clicked && *clicked != current) desk.workspace.set_view(name, param.choices[*clicked]);
}

/// What is changed most often comes first, and takes one click.
void look_tab(Desk& desk, std::vector<Param> params) {
    std::vector<std::string> styles = all_names<Style>();
    for (std::string& style : styles) style = as_title(style);
    view_buttons(desk, "style", styles);
    view_buttons(desk, "audience", {"Game master", "Player"});
    const Param& isometric = *find_param(view_params(), "isometric");
    const Recipe& recipe = desk.workspace.recipe();
    if (const auto changed = param_control(isometric, recipe.view.at(isometric.name), "view.", desk.notices,
                                           why_view_is_unused(isometric, recipe, {})))
        desk.workspace.set_view(isometric.name, *changed);
    std::erase_if(params, [](const Param& param) {
        return param.name == "style" || param.name == "audience" || param.name == "isometric";
    });
    param_controls(desk, params, &Recipe::view);
}

}  // namespace

void param_controls(Desk& desk, const std::vector<Param>& params, Values Recipe::*values) {
    // An edit replaces the workspace's recipe, so the controls read a copy.
    Recipe recipe = desk.workspace.recipe();
    std::vector<std::string> groups;
    std::vector<const Param*> shown;
    for (const Param& param : params) {
        if (param.choices.size() == 1) continue;
        shown.push_back(&param);
        // A group in which nothing has an effect is left out.
        if (std::ranges::count(groups, param.group) == 0 && param.unmet_need(recipe).empty())
            groups.push_back(param.group);
    }
    const bool of_view = values == &Recipe::view;
    for (const std::string& group : groups) {
        if (!section(group.empty() ? "Settings" : group)) continue;
        for (const Param* param : shown) {
            if (param->group != group) continue;
            Value& value = (recipe.*values).at(param->name);
            const auto changed =
                param_control(*param, value, of_view ? "view." : "", desk.notices,
                              of_view ? why_view_is_unused(*param, recipe, {}) : why_unused(*param, recipe));
            if (!changed || *changed == value) continue;
            value = *changed;
            desk.workspace.edit(recipe, current_gesture());
        }
    }
}

void RecipePanel::draw(Desk& desk, const Stations& stations) {
    const ImGuiStyle& style = ImGui::GetStyle();
    begin_pane("head", {0, 4 * ImGui::GetFrameHeightWithSpacing() + style.WindowPadding.y + px(6)},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    technique_line(desk.workspace);
    presets(desk);
    seed_line(desk);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
    std::vector<std::string> tabs{"Map", "Look"};
    for (const auto& station : stations) {
        if (std::string caption = station->tab(desk); !caption.empty()) tabs.push_back(std::move(caption));
    }
    std::string& tab = desk.attention.tab;
    if (std::ranges::count(tabs, tab) == 0) tab = tabs.front();
    if (const auto clicked =
            segments("tab", tabs, std::ranges::find(tabs, tab) - tabs.begin(), ImGui::GetContentRegionAvail().x))
        tab = tabs[*clicked];
    ImGui::EndChild();

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {style.WindowPadding.x, 0});
    const std::string technique = desk.workspace.recipe().technique;
    begin_pane((technique + tab).c_str(), {0, 0});
    ImGui::PopStyleVar();
    if (tab == "Map")
        param_controls(desk, unclaimed(technique_named(technique).params, desk, stations), &Recipe::params);
    if (tab == "Look") look_tab(desk, unclaimed(view_params(), desk, stations));
    for (const auto& station : stations) {
        if (station->tab(desk) == tab) station->draw_tab(desk);
    }
    ImGui::EndChild();
}

void RecipePanel::presets(Desk& desk) {
    const std::string name = desk.workspace.document_name(desk.workspace.document());
    if (!begin_dropdown("preset", name, captioned("Preset"), px(250)))
        return tooltip(desk.workspace.recipe().description);
    if (ImGui::IsWindowAppearing()) own_presets_ = files_in(desk.presets_folder(), ".json");
    int index = 0;
    if (!own_presets_.empty()) text("Your own", theme::accent, Font::strong);
    for (const std::filesystem::path& file : own_presets_) {
        if (list_row(index++, file.stem().string(), {}, file == desk.workspace.origin().file)) desk.filing.open(file);
    }
    for (const Technique& technique : techniques()) {
        text(as_title(technique.name), theme::accent, Font::strong);
        for (const Preset& preset : built_in_presets()) {
            if (preset.recipe.technique != technique.name) continue;
            if (list_row(index++, preset.recipe.name, {}, preset.recipe.name == name))
                desk.workspace.open({.content = {.recipe = completed(preset.recipe)}});
            tooltip(preset.recipe.description);
        }
    }
    ImGui::EndCombo();
}

void step_seed(Workspace& workspace, int by) {
    set_seed(workspace, workspace.recipe().seed + static_cast<uint32_t>(by));
}

}  // namespace undercroft::sandbox
