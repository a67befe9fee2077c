#include "sandbox/widgets/object_control.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "sandbox/state/table_node.hpp"
#include "sandbox/widgets/modal.hpp"
#include "sandbox/widgets/param_control.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace undercroft::sandbox {
namespace {

std::string text_member(const Json& object, const char* name) {
    return object.contains(name) && object.at(name).is_string() ? object.at(name).get<std::string>() : "";
}

/// Without what a world decides for its places, and what the technique has anyway.
SharedJson as_recipe_of_place(Recipe recipe) {
    const Technique& technique = technique_named(recipe.technique);
    std::erase_if(recipe.params, [&](const auto& value) {
        const Param* param = find_param(technique.params, value.first);
        return param && param->initial == value.second;
    });
    std::erase_if(recipe.tables, [&](const auto& table) {
        const auto usual = technique.tables.find(table.first);
        return usual != technique.tables.end() && usual->second == table.second;
    });
    Json json = to_json(recipe);
    json.erase("view");
    // Hand edits fit one seed alone.
    if (recipe.edits.empty()) json.erase("seed");
    return SharedJson(std::move(json));
}

void value_lines(const Json& object) {
    for (const auto& member : object.items())
        paragraph(shortened(member.key(), 40) + ": " + shortened(member.value().dump(), 60), theme::dim);
}

/// Nothing is shown of a recipe with a mistake, which the workspace reports.
std::optional<SharedJson> recipe_sliders(AppState& app, const Json& json) {
    Recipe recipe;
    try {
        std::vector<std::string> warnings;
        recipe = completed(read_recipe(Field(json), warnings));
    } catch (const Error&) {
        return std::nullopt;
    }
    std::optional<SharedJson> changed;
    std::string group;
    bool is_open = false;
    const std::vector<Param>& params = technique_named(recipe.technique).params;
    for (const Param& param : params) {
        if (std::exchange(group, param.group) != param.group) is_open = group_section(group, params, recipe.params);
        if (!is_open) continue;
        if (const auto value = param_control(param, recipe.params.at(param.name), "", app.notices, {})) {
            Json copy = json;
            copy["params"][param.name] = to_json(*value);
            changed = SharedJson(std::move(copy));
        }
    }
    return changed;
}

}  // namespace

std::string summary_of_object(const TableNode& node) {
    if (!node.value() || node.value()->empty()) return "Empty";
    const std::string technique = text_member(*node.value(), "technique");
    const std::string name = text_member(*node.value(), "name");
    if (technique.empty()) return counted(std::ssize(*node.value()), "value");
    return as_title(technique) + (name.empty() ? "" : ": " + name);
}

std::optional<SharedJson> ObjectControl::draw(AppState& app, const TableNode& node, const std::string& id,
                                              bool is_recipe) {
    const Json none = Json::object();
    const Json& value = node.value() ? *node.value() : none;
    std::optional<SharedJson> changed;
    if (is_recipe) {
        paragraph(summary_of_object(node));
        changed = recipe_buttons(app, node, id);
    } else {
        value_lines(value);
    }
    if (button(id + " edit", {Icon::pencil, "Edit as text…"})) typed_ = {node.path(), pretty(value), pretty(value)};
    if (auto slid = is_recipe ? recipe_sliders(app, value) : std::nullopt) changed = std::move(slid);
    if (auto typed = text_dialog(node)) changed = std::move(typed);
    return changed;
}

std::optional<SharedJson> ObjectControl::recipe_buttons(AppState& app, const TableNode& node, const std::string& id) {
    std::optional<SharedJson> chosen = file_.take(node.path());
    if (button(id + " preset", {.label = "Choose a preset…"})) ImGui::OpenPopup("presets");
    if (ImGui::BeginPopup("presets")) {
        const std::optional<std::string> name = search_list("find preset", built_in_names(), false);
        if (const auto recipe = name ? built_in(*name) : std::nullopt) chosen = as_recipe_of_place(*recipe);
        ImGui::EndPopup();
    }
    if (next_button(id + " file",
                    {.label = "From a file…", .tip = "A preset, a saved dungeon, a text or a DOT graph"})) {
        file_.ask(app, node.path(), "Take the recipe from a file", {},
                  [](const std::filesystem::path& file) { return as_recipe_of_place(open_file(file).recipe); });
    }
    return chosen;
}

std::optional<SharedJson> ObjectControl::text_dialog(const TableNode& node) {
    if (!typed_ || typed_->path != node.path() || !begin_modal("object", shortened(node.title()), 980))
        return std::nullopt;
    // ImGui takes Escape to mean that all the typing should be thrown away.
    const std::string before = typed_->text;
    ImGui::PushFont(font(Font::fixed_width));
    text_area("object text", typed_->text, std::max(px(80), ImGui::GetIO().DisplaySize.y - px(270)));
    ImGui::PopFont();
    if (escape_pressed()) typed_->text = before;
    if (!typed_->error.empty()) paragraph(typed_->error, theme::bad);
    ImGui::Dummy({0, 0});
    const DialogAnswer answer = dialog_buttons("Apply", true, " object");
    std::optional<SharedJson> value;
    try {
        if (answer == DialogAnswer::confirm) value = parse_json(typed_->text);
        if (value && !(**value).is_object()) throw Error("This must be names and values in {{ }}.");
    } catch (const Error& error) {
        value.reset();
        typed_->error = capitalised(error.what());
    }
    if (value || answer == DialogAnswer::cancel || (escape_pressed() && before == typed_->as_opened)) typed_.reset();
    end_modal(typed_.has_value());
    return value;
}

}  // namespace undercroft::sandbox
