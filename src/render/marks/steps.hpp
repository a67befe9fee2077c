#pragma once

#include <algorithm>
#include <string_view>

namespace undercroft {

/// Symbols and models are written as steps: words parted by spaces, and steps by semicolons. This cuts the next word or
/// step, up to `end`, from the front of such a text.
inline std::string_view take_word(std::string_view& text, char end) {
    text.remove_prefix(std::min(text.find_first_not_of(" ;"), text.size()));
    const std::string_view word = text.substr(0, text.find(end));
    text.remove_prefix(word.size());
    return word;
}

}  // namespace undercroft
