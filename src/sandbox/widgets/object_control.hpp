#pragma once

#include "sandbox/widgets/file_choice.hpp"

#include <optional>
#include <string>

namespace undercroft::sandbox {

class TableNode;

/// A form's control for a value that may be any JSON object, such as a whole recipe.
class ObjectControl {
public:
    /// Returns a new value. A recipe can also be taken from a preset or a file, and has its technique's sliders.
    std::optional<SharedJson> draw(AppState& app, const TableNode& node, const std::string& id, bool is_recipe);

private:
    struct TypedObject {
        TablePath path;
        std::string as_opened;
        std::string text;
        std::string error;
    };

    std::optional<SharedJson> recipe_buttons(AppState& app, const TableNode& node, const std::string& id);
    std::optional<SharedJson> text_dialog(const TableNode& node);

    FileChoice file_;
    std::optional<TypedObject> typed_;
};

/// A recipe's technique and name, or else how many values it has.
std::string summary_of_object(const TableNode& node);

}  // namespace undercroft::sandbox
