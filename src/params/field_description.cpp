#include "params/field_description.hpp"

#include "base/wording.hpp"

namespace undercroft {

const FieldDescription* FieldDescription::part(std::string_view part_name) const {
    const auto found = std::ranges::find(parts, part_name, &FieldDescription::name);
    return found == parts.end() ? nullptr : &*found;
}

std::optional<Field> FieldDescription::find_in(const Field& record) const {
    return presence == FieldPresence::required ? record[name] : record.find(name);
}

FieldDescription with_type(FieldDescription field, const FieldDescription& type) {
    if (field.label.empty()) field.label = as_title(field.name);
    if (!field.suggestions) field.suggestions = type.suggestions;
    field.kind = type.kind;
    field.min = type.min;
    field.max = type.max;
    field.choices = type.choices;
    field.parts = type.parts;
    field.refuses_others = type.refuses_others;
    field.separator = type.separator;
    field.is_picture = type.is_picture;
    // A list offers what its items do.
    if (!field.suggestions && field.kind == FieldKind::list) field.suggestions = field.parts[0].suggestions;
    return field;
}

}  // namespace undercroft
