#include "sandbox/shell/recipe_panel.hpp"

#include <random>

#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "params/seed.hpp"
#include "render/page/draw.hpp"
#include "render/page/print.hpp"
#include "render/page/tile_settings.hpp"
#include "render/styles/styles.hpp"
#include "sandbox/shell/objects_form.hpp"
#include "sandbox/state/discovery.hpp"
#include "sandbox/widgets/param_control.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

void preset_line(const AppState& app, PresetPicker& picker) {
    if (button("preset", {Icon::pictures, "Browse the presets…", "Ready-made maps to start from (Ctrl+P)", Emphasis::on,
                          true, width_left()}))
        picker.ask(app);
}

void technique_line(Workspace& workspace) {
    const std::string current = workspace.recipe().technique;
    const auto row_of = [&](const Technique& one) {
        return ListRow{as_title(one.name), {}, one.name == current, one.summary};
    };
    if (const Technique* chosen =
            dropdown("technique", as_title(current), captioned("Technique"), techniques(), row_of))
        workspace.switch_technique(chosen->name);
    tooltip(technique_named(current).summary);
}

void seed_line(AppState& app) {
    const float gap = px(2);
    const float width = captioned("Seed") - 3 * (ImGui::GetFrameHeight() + gap);
    const auto typed = entry("seed", std::to_string(app.workspace.recipe().seed), width);
    if (const auto seed = typed ? seed_of(*typed) : std::nullopt) {
        app.workspace.set_seed(*seed);
    } else if (const auto number = whole_number(typed, "A seed that is not a word", 0, UINT32_MAX, app.notices)) {
        app.workspace.set_seed(static_cast<uint32_t>(*number));
    }
    tooltip("A number or a word. The same seed and settings always give the same map.",
            app.workspace.recipe().text ? "A text decides its own map, so here the seed changes the decoration." : "");
    if (next_button("previous seed", {Icon::previous, "", "Previous seed (Shift+F5)"})) app.workspace.step_seed(-1);
    if (next_button("next seed", {Icon::next, "", "Next seed (F5)"})) app.workspace.step_seed(1);
    // Six digits can be read out across a table.
    if (next_button("random seed", {Icon::shuffle, "", "A random seed"}))
        app.workspace.set_seed(std::random_device()() % 1'000'000);
}

/// Those that no tool's tab takes.
std::vector<Param> unclaimed(std::vector<Param> params, const AppState& app, const Tools& tools) {
    std::erase_if(params, [&](const Param& param) {
        return std::ranges::any_of(tools, [&](const auto& tool) { return tool->claims(app, param); });
    });
    return params;
}

/// A row of buttons for a choice of the view, with these captions in the order of its choices.
void view_buttons(AppState& app, const std::string& name, const std::vector<std::string>& captions) {
    const Param& param = *find_param(view_params(), name);
    const Values& view = app.workspace.recipe().view;
    const size_t current =
        std::ranges::find(param.choices, std::get<std::string>(view.at(name))) - param.choices.begin();
    const auto clicked = segments(name, captions, current, width_left());
    if (clicked && *clicked != current) app.workspace.set_view(name, param.choices[*clicked]);
}

/// What is changed most often comes first, and takes one click.
void look_tab(AppState& app, std::vector<Param> params) {
    std::vector<std::string> styles = style_names();
    for (std::string& style : styles) style = as_title(style);
    view_buttons(app, "style", styles);
    view_buttons(app, "audience", {"Game master", "Player"});
    std::erase_if(params, [](const Param& param) { return param.name == "style" || param.name == "audience"; });
    // These change nothing on screen. They come first where files are written.
    for (Param& param : params) {
        if (find_param(print_schema().params(), param.name) || find_param(tile_schema().params(), param.name))
            param.essential = false;
    }
    grouped_param_controls(app, params, &Recipe::view);
}

}  // namespace

void RecipePanel::draw(AppState& app, const Tools& tools, PresetPicker& picker) {
    const ImGuiStyle& style = ImGui::GetStyle();
    std::vector<std::string> tabs{"Map", "Look"};
    for (const auto& tool : tools) {
        if (std::string caption = tool->tab(app); !caption.empty()) tabs.push_back(std::move(caption));
    }
    std::string& tab = app.selection.tab;
    if (std::ranges::count(tabs, tab) == 0) tab = tabs.front();
    // The tabs reach into the padding, since six would not fit otherwise.
    const float tabs_width = width_left() - px(12);
    const float tabs_height = tab_bar_height(tabs, tabs_width) + px(10);
    begin_pane("head", {0, 3 * ImGui::GetFrameHeightWithSpacing() + style.WindowPadding.y + tabs_height}, no_scrolling);
    preset_line(app, picker);
    technique_line(app.workspace);
    seed_line(app);
    ImGui::SetCursorPos({px(6), ImGui::GetCursorPosY() + px(2)});
    if (const auto clicked = tab_bar(tabs, std::ranges::find(tabs, tab) - tabs.begin(), tabs_width))
        tab = tabs[*clicked];
    ImGui::EndChild();

    const std::string technique = app.workspace.recipe().technique;
    begin_pane((technique + tab + (form_ ? " table" : "")).c_str(), {0, 0}, 0, Vec{style.WindowPadding.x, 0});
    if (tab == "Map") map_tab(app, tools);
    if (tab == "Look") look_tab(app, unclaimed(view_params(), app, tools));
    for (const auto& tool : tools) {
        if (tool->tab(app) == tab) tool->draw_tab(app);
    }
    ImGui::EndChild();
}

void RecipePanel::map_tab(AppState& app, const Tools& tools) {
    TableDescriptions tables = tables_read_by(app.workspace.recipe());
    // They hold the story, the secret rooms and the places not yet found.
    if (is_for_players(app.workspace)) tables.clear();
    for (const auto& tool : tools)
        std::erase_if(tables, [&](const TableDescription* table) { return tool->claims_table(*table); });
    if (form_ && std::ranges::count(tables, &form_->table()) == 0) form_.reset();
    if (form_) {
        if (!form_->draw(app, "Map")) form_.reset();
        return;
    }
    if (offers(app.workspace.recipe(), Capability::blank_paper) && !is_for_players(app.workspace))
        paragraph("This map is drawn by hand, in the Edit tab.", theme::dim);
    grouped_param_controls(app, unclaimed(technique_named(app.workspace.recipe().technique).params, app, tools),
                           &Recipe::params);
    table_rows(app.workspace.recipe(), tables);
}

void RecipePanel::table_rows(const Recipe& recipe, const TableDescriptions& tables) {
    const Tables& usual = technique_named(recipe.technique).tables;
    const auto is_changed = [&](const TableDescription* table) {
        const std::optional<SharedJson> own = recipe.shared_table(table->name);
        return own && (!usual.contains(table->name) || own != usual.at(table->name));
    };
    if (tables.empty() || !section("Tables", false, std::ranges::count_if(tables, is_changed))) return;
    for (int i = 0; i < std::ssize(tables); ++i) {
        if (list_row(i, tables[i]->label + "…"))
            form_ = tables[i] == &objects_table() ? std::make_unique<ObjectsForm>()
                                                  : std::make_unique<TableForm>(*tables[i]);
        tooltip(tables[i]->help);
    }
    ImGui::Dummy({0, px(4)});
}

}  // namespace undercroft::sandbox
