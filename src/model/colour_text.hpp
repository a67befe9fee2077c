#pragma once

#include <fmt/core.h>

#include <charconv>

#include "params/table.hpp"

namespace undercroft {

/// "#rrggbb"
inline std::string colour_text(uint32_t colour) {
    return fmt::format("#{:06x}", colour & 0xffffffU);
}

inline std::optional<uint32_t> parse_colour(std::string_view text) {
    uint32_t colour = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, colour, 16).ptr != end)
        return std::nullopt;
    return colour;
}

inline uint32_t read_colour(const Field& field) {
    if (const std::optional<uint32_t> colour = parse_colour(field.text())) return *colour;
    field.fail("must be a colour such as \"#3a7bd5\".");
}

inline FieldType<uint32_t> colour_type() {
    return {{.kind = FieldKind::colour}, read_colour, [](uint32_t colour) { return json_scalar(colour_text(colour)); }};
}

}  // namespace undercroft
