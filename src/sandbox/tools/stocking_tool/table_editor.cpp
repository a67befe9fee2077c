#include "sandbox/tools/stocking_tool/table_editor.hpp"

#include "base/error.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/theme.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/modal.hpp"

namespace undercroft::sandbox::stocking_tool {

std::string_view table_help(std::string_view table) {
    static const std::map<std::string_view, std::string_view> help{
        {"purposes", "What rooms are for, the size in cells and the place that suit each, and its furniture."},
        {"monsters", "Lists of monsters, from the mildest to the worst."},
        {"masters", "Who waits in the goal."},
        {"doings", "What a room's monster is doing."},
        {"roaming", "What a wandering monster is doing."},
        {"traps", "Lists of traps, from the mildest to the worst."},
        {"treasure", "Lists of treasure, from the poorest to the richest."},
        {"hiding", "Where treasure lies."},
        {"dressing", "Rubble, pools and the like, which any room may have."},
        {"air", "A sight, sound or smell for each room."},
        {"empty", "Why an empty room is empty."},
        {"oddities", "Things to talk to, read or meddle with."},
        {"names", "Names for a dungeon that has none."},
        {"stories", "The line under the title."},
        {"lore", "Names picked once for a dungeon, which any phrase can use in braces."}};
    const auto found = help.find(table);
    return found == help.end() ? "" : found->second;
}

void TableEditor::open(const Recipe& recipe, stocking::ThemeName theme, const std::string& table) {
    typed_ = as_opened_ = stocking::table_text(recipe, theme, table);
    theme_ = theme;
    table_ = table;
    error_.clear();
}

bool TableEditor::apply(AppState& app, const std::optional<std::string>& typed) {
    try {
        Recipe recipe = app.workspace.recipe();
        stocking::set_table(recipe, theme_, table_, typed);
        std::vector<std::string> warnings;
        stocking::vet_theme(recipe, warnings);
        app.notices.warn(warnings);
        app.workspace.edit(std::move(recipe));
        return true;
    } catch (const Error& error) {
        error_ = error.what();
        trace("table refused: " + error_);
        return false;
    }
}

void TableEditor::draw(AppState& app) {
    if (table_.empty()) return;
    if (!begin_modal("stock table", fmt::format("{}: {}", as_title(name_of(theme_)), table_), 980)) return;
    paragraph(
        fmt::format("{} In a phrase, {{this|that}} is either, and {{foe}} comes from the lore.", table_help(table_)),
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
