#pragma once

#include "model/object_catalog.hpp"
#include "sandbox/gl/texture.hpp"
#include "sandbox/widgets/file_choice.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox {

/// The form of the recipe's own objects. It shows their art, and whatever places an object follows its name.
class ObjectsForm : public TableForm {
public:
    ObjectsForm() : TableForm(objects_table()) {}

protected:
    void apply(Recipe& recipe, const TableEdit& edit) const override;
    void draw_header(AppState& app, const TablePath& page) override;
    bool draw_field(AppState& app, const TableNode& node, const std::string& id, float column) override;

private:
    FileChoice picture_file_;
    /// The object as it was last painted, and at what size.
    std::pair<ObjectKind, Point> previewed_;
    std::optional<Texture> preview_;
};

}  // namespace undercroft::sandbox
