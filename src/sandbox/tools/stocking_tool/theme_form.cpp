#include "sandbox/tools/stocking_tool/theme_form.hpp"

#include <nlohmann/json.hpp>

#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/settings.hpp"

namespace undercroft::sandbox::stocking_tool {

stocking::ThemeName theme_on_show(const AppState& app) {
    const stocking::ThemeName chosen = stocking::schema().read(app.workspace.recipe().params).theme;
    return chosen == stocking::ThemeName::fitting ? stocking::theme_name_of(*app.dungeon()) : chosen;
}

std::optional<SharedJson> ThemeForm::inherited(const AppState& app) {
    if (const stocking::ThemeName theme = theme_on_show(app); std::exchange(theme_, theme) != theme) {
        Json tables;
        for (const FieldDescription& part : table().parts) {
            if (const auto found = stocking::table_of({}, theme, part.name)) tables[part.name] = found->json();
        }
        tables_of_theme_.emplace(std::move(tables));
    }
    return tables_of_theme_;
}

void ThemeForm::apply(Recipe& recipe, const TableEdit& edit) const {
    const std::string& name = edit.path.at(0);
    const Json& own = *edit.table;
    stocking::set_table(recipe, *theme_, name, own.contains(name) ? std::optional(own.at(name).dump()) : std::nullopt);
}

}  // namespace undercroft::sandbox::stocking_tool
