#pragma once

#include "params/table.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/table_edit.hpp"
#include "sandbox/widgets/object_control.hpp"

namespace undercroft::sandbox {

class TableNode;

/// Edits any table of the recipe from its description, a page at a time. Each change is a step of undo. One that the
/// table refuses is held back, since the next may make it right.
class TableForm {
public:
    /// The noun is what an item of the table is called, if that is not the singular of its name.
    explicit TableForm(const TableDescription& table, std::string noun = {}) : table_(table), noun_(std::move(noun)) {}
    virtual ~TableForm() = default;

    /// With a `home`, the first page has a way back there. Returns false when that is taken.
    bool draw(AppState& app, std::string_view home = {});
    void open(TablePath page) { pages_ = {{}, std::move(page)}; }
    const TableDescription& table() const { return table_; }

protected:
    // For what a description cannot say.

    /// What stands in for the table when the recipe lacks it.
    virtual std::optional<SharedJson> built_in(const Recipe& recipe) const;
    /// What stands in for each field that the table lacks.
    virtual std::optional<SharedJson> inherited(const AppState&) { return std::nullopt; }
    /// Throws an Error to refuse the edit.
    virtual void apply(Recipe& recipe, const TableEdit& edit) const;
    /// What the list's Add button adds, in place of a blank.
    virtual std::optional<SharedJson> new_item(const TablePath&) const { return std::nullopt; }
    virtual std::string new_name(const std::string& noun) const { return "new " + noun; }
    /// Draws an item's row, and returns whether it was clicked.
    virtual bool draw_row(AppState& app, const TablePath& item, const std::string& title, const std::string& detail);
    /// Over a page's fields, and under them.
    virtual void draw_header(AppState&, const TablePath&) {}
    virtual void draw_footer(AppState&, const TablePath&) {}
    /// May draw a field in place of its usual control, and returns whether it did. `column` is the captions' width.
    virtual bool draw_field(AppState&, const TableNode&, const std::string& /*id*/, float /*column*/) { return false; }

    /// Returns whether the recipe took it.
    bool change(AppState& app, const TableNode& node, const std::optional<Json>& value);
    void draw_lines(AppState& app, const TableNode& list, const std::string& id);

private:
    struct RefusedEdit {
        SharedJson table;
        std::string error;
        /// The recipe's table when it was made. If that changes, the edit is dropped.
        std::optional<SharedJson> made_on;
    };

    bool draw_page(AppState& app, const TableNode& node, size_t depth, std::string_view home);
    void page_buttons(AppState& app, const TableNode& node);
    void draw_fields(AppState& app, const TableNode& record, const std::string& subject);
    void draw_control(AppState& app, const TableNode& node, const std::string& id, float width);

    void draw_parted_text(AppState& app, const TableNode& node, const std::string& id);
    void draw_items(AppState& app, const TableNode& list, const std::string& id);
    void add_item(AppState& app, const TableNode& list, const TableNode* original);
    bool accepts(Recipe recipe, const TableEdit& edit) const;

    std::string noun_for(const TableNode& list) const;

    const TableDescription& table_;
    std::string noun_;
    /// The way to the page on show, which is the last.
    std::vector<TablePath> pages_{{}};
    std::string sought_;
    /// The list that is open in a dialog, and what has been typed there.
    std::optional<std::pair<TablePath, std::string>> dialog_text_;
    std::optional<RefusedEdit> refused_;
    ObjectControl objects_;
};

/// The described tables that this recipe's technique and passes read.
TableDescriptions tables_read_by(const Recipe& recipe);

}  // namespace undercroft::sandbox
