#pragma once

#include "generate/passes/stocking/settings.hpp"
#include "sandbox/state/desk.hpp"

namespace undercroft::sandbox {

/// A dialog that edits one of the theme's tables as text.
class TableEditor {
public:
    void open(const Recipe& recipe, stocking::ThemeName theme, const std::string& table);
    void draw(Desk& desk);

private:
    /// Whether the recipe took it.
    bool apply(Desk& desk, const std::optional<std::string>& typed);

    stocking::ThemeName theme_ = stocking::ThemeName::tomb;
    /// Empty while closed.
    std::string table_;
    std::string typed_;
    std::string as_opened_;
    std::string complaint_;
};

/// What one of the tables holds, in a line.
std::string_view table_help(std::string_view table);

}  // namespace undercroft::sandbox
