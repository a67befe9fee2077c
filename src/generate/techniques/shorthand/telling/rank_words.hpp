#pragma once

#include <stop_token>
#include <string_view>
#include <vector>

#include "model/level.hpp"

namespace undercroft::shorthand {

/// Where each of a text's most telling words first stands, the most telling first. Those are the words that come often,
/// follow an article as nouns do, have a capital as names do, or open the text. The common words of a language are
/// given only if there are no others.
std::vector<TextRange> rank_words(std::string_view text, size_t most, const std::stop_token& stop);

}  // namespace undercroft::shorthand
