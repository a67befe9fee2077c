#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace undercroft::sandbox {

/// Empty unless all that was typed is one whole number that the type can hold.
template <class Whole>
std::optional<Whole> typed_number(std::string_view typed, int base = 10) {
    Whole number = 0;
    const char* last = typed.data() + typed.size();
    const auto [end, error] = std::from_chars(typed.data(), last, number, base);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace undercroft::sandbox
