#include "generate/regions/keywords.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "base/wording.hpp"

namespace undercroft::regions {
namespace {

/// How many pairs of neighbouring letters of one are found in the other.
int likeness(std::string_view a, std::string_view b) {
    int shared = 0;
    for (size_t i = 0; i + 1 < std::min<size_t>(a.size(), 100); ++i) shared += b.find(a.substr(i, 2)) != b.npos;
    return shared;
}

}  // namespace

std::string as_keyword(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    std::string keyword;
    for (size_t at = 0; at < text.size();) {
        const DecodedCharacter next = decode(text, at);
        keyword += next.code == ' ' ? "_" : encode(to_upper(next.code));
        at += next.length;
    }
    return keyword;
}

std::string keyword_title(std::string_view keyword) {
    std::string title;
    for (size_t at = 0; at < keyword.size();) {
        const DecodedCharacter next = decode(keyword, at);
        title += next.code == '_' ? " " : encode(at == 0 ? next.code : to_lower(next.code));
        at += next.length;
    }
    return title;
}

std::string formula_of(const Keywords& keywords) {
    std::string formula;
    for (const std::string& keyword : keywords) formula += (formula.empty() ? "" : " + ") + keyword;
    return formula;
}

std::string nearest_keyword_hint(std::string_view keyword, const Keywords& known) {
    if (known.empty()) return "No keyword is known yet.";
    const auto near = nearest_name(keyword, known);
    const auto alike = [&](const std::string& other) { return likeness(keyword, other); };
    return fmt::format("The nearest known keyword is {}.", near ? *near : *std::ranges::max_element(known, {}, alike));
}

}  // namespace undercroft::regions
