#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft {

/// The known name closest to a misspelt one, if any is close.
std::optional<std::string> nearest_name(std::string_view name, const std::vector<std::string>& known);
/// Whether one letter is wrong, missing, extra or swapped with the next.
bool is_one_slip_from(std::string_view typed, std::string_view name);

/// "Did you mean 'x'?" when a name is close, or else "Choose from a, b or c."
std::string suggestion(std::string_view name, const std::vector<std::string>& known);

/// "a, b or c"
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "or");

/// "1,200"
std::string with_commas(int64_t number);

/// "1 room", "1,200 rooms"
std::string counted(int64_t count, std::string_view noun);

/// "a small key", "an iron key"
std::string with_article(std::string_view noun);

/// "low_wall" gives "Low wall".
std::string as_title(std::string_view name);

std::string capitalised(std::string text);
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

/// Cut between two characters, and ended with an ellipsis, if it is longer.
std::string truncated(std::string_view text, size_t most_bytes);

/// The user's text as one printable line, cut to a length that a message can quote.
std::string shortened(std::string_view text, size_t most_bytes = 40);

}  // namespace undercroft
