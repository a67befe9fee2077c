#pragma once

#include <fmt/core.h>

#include <charconv>

#include "params/json.hpp"

namespace undercroft {

/// "#rrggbb"
inline std::string colour_text(uint32_t colour) {
    return fmt::format("#{:06x}", colour & 0xffffffU);
}

inline uint32_t read_colour(const Field& field) {
    const std::string text = field.text();
    uint32_t colour = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, colour, 16).ptr != end) {
        field.fail("must be a colour such as \"#3a7bd5\".");
    }
    return colour;
}

}  // namespace undercroft
