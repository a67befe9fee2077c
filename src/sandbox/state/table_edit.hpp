#pragma once

#include "params/recipe.hpp"

namespace undercroft::sandbox {

/// The names and indices that lead to a value of a table.
using TablePath = std::vector<std::string>;

/// One change made in a form.
struct TableEdit {
    TablePath path;
    /// Empty if the value was removed.
    std::optional<SharedJson> value;
    /// The whole table afterwards.
    SharedJson table;
};

/// The stem, or the stem and the lowest number that makes it new, whatever the letter case.
std::string fresh_name(const std::string& stem, const std::vector<std::string>& taken);

}  // namespace undercroft::sandbox
