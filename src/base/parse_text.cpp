#include "base/parse_text.hpp"

#include <fast_float/fast_float.h>

namespace undercroft {

std::optional<double> parse_real(std::string_view text, std::chars_format format) {
    double number = 0;
    const auto [end, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number,
                               format == std::chars_format::fixed ? fast_float::fixed : fast_float::general);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace undercroft
