#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft::regions {

using Keywords = std::vector<std::string>;

/// The one spelling of a keyword: "Throne room" gives THRONE_ROOM.
std::string as_keyword(std::string_view text);

/// THRONE_ROOM gives "Throne room".
std::string keyword_title(std::string_view keyword);

/// "CASTLE + MUSEUM + LINK_RIGHT"
std::string formula_of(const Keywords& keywords);

/// "The nearest known keyword is LIBRARY."
std::string nearest_keyword_hint(std::string_view keyword, const Keywords& known);

inline bool has(const Keywords& keywords, std::string_view keyword) {
    return std::ranges::find(keywords, keyword) != keywords.end();
}

inline void add_once(Keywords& keywords, const std::string& keyword) {
    if (!keyword.empty() && !has(keywords, keyword)) keywords.push_back(keyword);
}

}  // namespace undercroft::regions
