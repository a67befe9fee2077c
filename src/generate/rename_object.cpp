#include "generate/rename_object.hpp"

#include <nlohmann/json.hpp>

#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "model/object_catalog.hpp"

namespace undercroft {
namespace {

/// The fields that name objects are those that suggest them, and the items of a list that does.
void rename_within(Json& value, const FieldDescription& field, bool names_objects, const Json& from, const Json& to) {
    names_objects |= field.suggestions == furniture_names;
    if (names_objects && value == from) value = to;
    if (!value.is_structured() || field.parts.empty() || field.kind == FieldKind::tuple) return;
    for (const auto& item : value.items()) {
        const FieldDescription* part = field.kind == FieldKind::record ? field.part(item.key()) : &field.parts.front();
        if (part) rename_within(item.value(), *part, names_objects, from, to);
    }
}

}  // namespace

void rename_placed_objects(Recipe& recipe, const std::string& from, const std::string& to) {
    for (const TableDescription* described : tables_read_with(technique_named(recipe.technique))) {
        const auto table = recipe.tables.find(described->name);
        if (table == recipe.tables.end()) continue;
        Json renamed = *table->second;
        rename_within(renamed, *described, false, from, to);
        table->second = SharedJson(std::move(renamed));
    }
    for (SharedJson& edit : recipe.edits) {
        Json renamed = *edit;
        if (renamed.contains("kind") && renamed["kind"] == from) renamed["kind"] = to;
        edit = SharedJson(std::move(renamed));
    }
}

}  // namespace undercroft
