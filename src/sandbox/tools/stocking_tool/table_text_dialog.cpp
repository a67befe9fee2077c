#include "sandbox/tools/stocking_tool/table_text_dialog.hpp"

#include "base/error.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/theme.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox::stocking_tool {

void TableTextDialog::open(const Recipe& recipe, stocking::ThemeName theme, const std::string& table) {
    typed_ = as_opened_ = stocking::table_text(recipe, theme, table);
    theme_ = theme;
    table_ = table;
    error_.clear();
}

bool TableTextDialog::apply(AppState& app, const std::optional<std::string>& typed) {
    try {
        Recipe recipe = app.workspace.recipe();
        stocking::set_table(recipe, theme_, table_, typed);
        std::vector<std::string> warnings;
        stocking::theme_table().read(recipe, &warnings);
        app.notices.warn(warnings);
        app.workspace.edit(std::move(recipe));
        return true;
    } catch (const Error& error) {
        error_ = error.what();
        trace("table refused: " + error_);
        return false;
    }
}

void TableTextDialog::draw(AppState& app) {
    if (table_.empty()) return;
    if (!begin_modal("stock table", fmt::format("{}: {}", as_title(name_of(theme_)), table_), 980)) return;
    paragraph(fmt::format("{} In a phrase, {{this|that}} is either, and {{foe}} comes from the lore.",
                          stocking::theme_table().part(table_)->help),
              theme::dim);
    const float height = std::max(px(80), ImGui::GetIO().DisplaySize.y - px(270));
    // ImGui takes Escape to mean that all the typing should be thrown away.
    const std::string before = typed_;
    text_area("table text", typed_, height);
    if (escape_pressed()) typed_ = before;
    if (!error_.empty()) paragraph(error_, theme::bad);
    bool closing = escape_pressed() && typed_ == as_opened_;
    if (button("built-in table", {Icon::undo, "Use the built-in table", "", Emphasis::plain,
                                  stocking::is_own_table(app.workspace.recipe(), table_)}))
        closing = apply(app, std::nullopt);
    const DialogAnswer answer = dialog_buttons("Apply", true, " table");
    closing |= answer == DialogAnswer::cancel;
    if (answer == DialogAnswer::confirm) closing = typed_ == as_opened_ || apply(app, typed_);
    if (closing) table_.clear();
    end_modal(!closing);
}

}  // namespace undercroft::sandbox::stocking_tool
