#include "io/export/place_file_names.hpp"

#include "base/wording.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <memory>
#include <regex>

namespace undercroft {
namespace {

std::string hyphenated_words(std::string_view title) {
    constexpr size_t longest = 48;
    const std::unique_ptr<char, decltype(&g_free)> ascii(g_str_to_ascii(shortened(title, 4 * longest).c_str(), "C"),
                                                         &g_free);
    std::string words;
    for (const char c : ascii_lower(ascii.get())) {
        if (g_ascii_isalnum(c)) {
            words += c;
        } else if (c != '\'' && !words.empty() && words.back() != '-') {
            words += '-';
        }
    }
    if (words.size() > longest) words.resize(std::min(longest, words.rfind('-', longest)));
    if (words.ends_with('-')) words.pop_back();
    return words;
}

}  // namespace

std::string PlaceFileNames::next(std::string_view title) {
    // What exports put before and after a place's words.
    static const std::regex starts_like_audience("player(-.*)?");
    static const std::regex ends_like_part("(.*-)?([0-9]+|r[0-9]+c[0-9]+|tiles|doors)");
    std::string words = hyphenated_words(title);
    if (words.empty()) words = "place";
    if (std::regex_match(words, starts_like_audience)) words.insert(0, "the-");
    if (std::regex_match(words, ends_like_part)) words += "-map";
    std::string unique = words;
    for (int copy = 2; !taken_.insert(unique).second; ++copy) unique = fmt::format("{}-no{}", words, copy);
    return unique;
}

}  // namespace undercroft
