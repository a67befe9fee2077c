#pragma once

#include "generate/passes/stocking/theme.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox::stocking_tool {

/// The theme that the recipe names, or else the one that suits the map on show.
stocking::ThemeName theme_on_show(const AppState& app);

/// The theme's tables. The first change to one gives the recipe its own copy.
class ThemeForm : public TableForm {
public:
    ThemeForm() : TableForm(stocking::theme_table()) {}

private:
    std::optional<SharedJson> inherited(const AppState& app) override;
    void apply(Recipe& recipe, const TableEdit& edit) const override;

    std::optional<stocking::ThemeName> theme_;
    std::optional<SharedJson> tables_of_theme_;
};

}  // namespace undercroft::sandbox::stocking_tool
