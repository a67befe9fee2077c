#pragma once

#include "model/colour_text.hpp"
#include "model/furniture.hpp"
#include "params/table.hpp"

// The types of field that several tables share.
namespace undercroft {

inline FieldType<uint32_t> colour_type() {
    return {{.kind = FieldKind::colour}, read_colour, [](uint32_t colour) { return json_scalar(colour_text(colour)); }};
}

inline std::vector<std::string> suggest_furniture(const Recipe&) {
    return furniture_kinds();
}

/// A kind of feature. One that has no symbol is warned of.
inline FieldType<std::string> feature_kind_type(std::string_view advice_if_empty = {}) {
    FieldType<std::string> type = text_type(advice_if_empty);
    type.description.suggestions = suggest_furniture;
    return type.then([](const Field& field, const std::string&) { read_kind(field); });
}

}  // namespace undercroft
