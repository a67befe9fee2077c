#pragma once

#include <set>
#include <string>
#include <string_view>

namespace undercroft {

/// Gives places the words that stand for them in files' names, such as "the-drowned-barrow": a few ASCII letters,
/// digits and hyphens in lower case. No two are the same, whatever an export adds to them, such as a level's number.
class PlaceFileNames {
public:
    std::string next(std::string_view title);

private:
    std::set<std::string> taken_;
};

}  // namespace undercroft
