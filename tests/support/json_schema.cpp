#include "support/json_schema.hpp"

#include <nlohmann/json.hpp>

namespace undercroft::test {
namespace {

Json with_length(Json schema, const FieldDescription& field, const std::string& unit) {
    if (field.min > 0) schema["min" + unit] = field.min;
    if (field.max < INT32_MAX) schema["max" + unit] = field.max;
    return schema;
}

Json tuple_schema(const FieldDescription& tuple) {
    Json schema{{"type", "array"}, {"minItems", tuple.parts.size()}, {"maxItems", tuple.parts.size()}};
    for (const FieldDescription& part : tuple.parts) {
        schema["prefixItems"].push_back(json_schema_of(part));
        schema["prefixItems"].back()["title"] = part.name;
    }
    return schema;
}

Json record_schema(const FieldDescription& record) {
    Json schema{{"type", "object"}};
    for (const FieldDescription& part : record.parts) {
        if (part.presence == FieldPresence::required) schema["required"].push_back(part.name);
    }
    for (const FieldDescription& part : record.parts) schema["properties"][part.name] = json_schema_of(part);
    if (record.refuses_others) schema["additionalProperties"] = false;
    return schema;
}

Json schema_of_values(const FieldDescription& field) {
    switch (field.kind) {
    case FieldKind::whole: return {{"type", "integer"}, {"minimum", field.min}, {"maximum", field.max}};
    case FieldKind::flag: return {{"type", "boolean"}};
    case FieldKind::choice: return {{"enum", field.choices}};
    case FieldKind::text: return with_length({{"type", "string"}}, field, "Length");
    case FieldKind::colour: return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    case FieldKind::list:
        return with_length({{"type", "array"}, {"items", json_schema_of(field.parts[0])}}, field, "Items");
    case FieldKind::tuple: return tuple_schema(field);
    case FieldKind::map: return {{"type", "object"}, {"additionalProperties", json_schema_of(field.parts[0])}};
    case FieldKind::object: return {{"type", "object"}};
    case FieldKind::record: return record_schema(field);
    }
    return {};
}

/// An empty default goes without saying, and one out of range only stands for "not given".
bool is_worth_stating(const Json& initial, const FieldDescription& field) {
    return !initial.empty() && initial != Json("") && initial != false && !(initial.is_number() && initial < field.min);
}

}  // namespace

Json json_schema_of(const FieldDescription& field) {
    Json schema = schema_of_values(field);
    if (field.initial && is_worth_stating(**field.initial, field)) schema["default"] = **field.initial;
    if (!field.help.empty()) schema["description"] = field.help;
    return schema;
}

}  // namespace undercroft::test
