#pragma once

#include "sandbox/shell/presets/preset_picker.hpp"
#include "sandbox/tools/tool.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox {

/// The left pane: presets, technique, seed and parameters.
class RecipePanel {
public:
    void draw(AppState& app, const Tools& tools, PresetPicker& picker);

private:
    void map_tab(AppState& app, const Tools& tools);
    void table_rows(const Recipe& recipe, const TableDescriptions& tables);

    /// The table that has taken the place of the sliders, if any.
    std::unique_ptr<TableForm> form_;
};

}  // namespace undercroft::sandbox
