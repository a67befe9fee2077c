#pragma once

#include "generate/techniques/shorthand/notation/notation.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox::shorthand_tool {

/// Edits the recipe's compass letters and its table of door marks and symbols.
class SymbolsPage : private TableForm {
public:
    SymbolsPage() : TableForm(shorthand::described_symbols()) {}

    void draw(AppState& app);

private:
    void apply(Recipe& recipe, const TableEdit& edit) const override;
    std::optional<SharedJson> new_item(const TablePath& list) const override;
    std::string new_name(const std::string& noun) const override;
    bool draw_row(AppState& app, const TablePath& item, const std::string& title, const std::string& detail) override;

    /// As this frame began. Empty if the table has a mistake.
    NamedValues<shorthand::SymbolMeaning> symbols_;
};

}  // namespace undercroft::sandbox::shorthand_tool
