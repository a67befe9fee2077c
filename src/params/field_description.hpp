#pragma once

#include "params/json.hpp"

namespace undercroft {

/// A colour is "#rrggbb". A tuple is a list of fixed length, such as [x, y]. A map is an object whose names the user
/// chooses, and a record one whose names are fixed. An object is any JSON in { }, such as a recipe, which its user
/// checks.
enum class FieldKind : uint8_t { whole, flag, choice, text, colour, list, tuple, map, record, object };

/// An optional field is left out when it holds its default. One that is always written may still be absent when read.
enum class FieldPresence : uint8_t { optional, always_written, required };

/// Holds while a choice has one of these values. The choice is a field of the same record or of one round it.
struct FieldCondition {
    std::string field;
    std::vector<std::string> values;
};

/// One field of a table, or a whole table, without its C++ type: enough to make a form or a JSON Schema.
struct FieldDescription {
    std::string name;
    /// The control's caption. Empty means the name, tidied.
    std::string label;
    std::string help;
    FieldPresence presence = FieldPresence::optional;
    /// Ready-made values for a text, or for the items of a list. It may read the recipe's tables, and so throw.
    std::vector<std::string> (*suggestions)(const Recipe&) = nullptr;
    /// It has an effect only if all of these hold, and in a recipe for which `applies_to` is null or true.
    std::vector<FieldCondition> only_if;
    bool (*applies_to)(const Recipe&) = nullptr;
    // Its FieldType fills in the rest.
    FieldKind kind = FieldKind::text;
    /// The range of a whole number, or of the length of a text or a list.
    int64_t min = 0;
    int64_t max = INT32_MAX;
    std::vector<std::string> choices;
    /// The fields of a record or a tuple. A list or a map has one, for its items.
    std::vector<FieldDescription> parts;
    bool refuses_others = false;
    /// Set for a text that is a run of parts, which a form shows one to a line.
    std::optional<char> separator;
    /// Set for a text that holds a PNG as a data URI, which a form fills from a file and never shows as text.
    bool is_picture = false;
    /// What it stands for when it is absent. Nothing if it is required, or may be unset.
    std::optional<SharedJson> initial;

    /// Null if it has no field of that name.
    const FieldDescription* part(std::string_view part_name) const;
    /// Its value in a record. Fails if it is required and absent.
    std::optional<Field> find_in(const Field& record) const;
    /// Whether it is left out of a record when it has this value.
    bool omits(const SharedJson& value) const { return presence == FieldPresence::optional && initial == value; }
};

/// The field's name, label and so on, with what its type says of its values.
FieldDescription with_type(FieldDescription field, const FieldDescription& type);

}  // namespace undercroft
