#pragma once

#include "model/object_catalog.hpp"
#include "sandbox/widgets/table_form.hpp"

namespace undercroft::sandbox {

/// The form of the recipe's own objects. It shows their art, and whatever places an object follows its name.
class ObjectsForm : public TableForm {
public:
    ObjectsForm() : TableForm(objects_table()) {}

protected:
    void apply(Recipe& recipe, const TableEdit& edit) const override;
    void draw_header(AppState& app, const TablePath& page) override;
};

}  // namespace undercroft::sandbox
