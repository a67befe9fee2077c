#pragma once

#include "generate/passes/stocking/settings.hpp"
#include "sandbox/state/app_state.hpp"

namespace undercroft::sandbox::stocking_tool {

/// A dialog that edits one of the theme's tables as text.
class TableTextDialog {
public:
    void open(const Recipe& recipe, stocking::ThemeName theme, const std::string& table);
    void draw(AppState& app);

private:
    /// Whether the recipe took it.
    bool apply(AppState& app, const std::optional<std::string>& typed);

    stocking::ThemeName theme_ = stocking::ThemeName::tomb;
    /// Empty while closed.
    std::string table_;
    std::string typed_;
    std::string as_opened_;
    std::string error_;
};

}  // namespace undercroft::sandbox::stocking_tool
