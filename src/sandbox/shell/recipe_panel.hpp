#pragma once

#include "sandbox/tools/tool.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox {

/// The left pane: technique, presets, seed and parameters.
class RecipePanel {
public:
    void draw(AppState& app, const Tools& tools);

private:
    void presets(AppState& app);
    void map_tab(AppState& app, const Tools& tools);
    void table_rows(const TableDescriptions& tables);

    /// Read each time the list opens.
    std::vector<std::filesystem::path> own_presets_;
    /// The table that has taken the place of the sliders, if any.
    std::unique_ptr<TableForm> form_;
};

}  // namespace undercroft::sandbox
