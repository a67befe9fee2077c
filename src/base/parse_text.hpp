#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <type_traits>

#include <vector>

namespace undercroft {

/// For parse_number, since libc++ has no std::from_chars for these. One that is too large is infinite.
std::optional<double> parse_real(std::string_view text, std::chars_format format = std::chars_format::general);

/// Empty unless the whole text is one number. `format` is what std::from_chars takes: a base or a std::chars_format.
template <class Number, class... Format>
std::optional<Number> parse_number(std::string_view text, Format... format) {
    if constexpr (std::is_same_v<Number, double>) {
        return parse_real(text, format...);
    } else {
        Number number{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, format...);
        return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
    }
}

/// The parts between any of these characters, empty parts too.
inline std::vector<std::string_view> split_text(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    return parts;
}

}  // namespace undercroft
