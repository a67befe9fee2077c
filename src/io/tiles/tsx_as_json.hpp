#pragma once

#include <string_view>

#include "params/json.hpp"

namespace undercroft::tiles {

/// What a .tsx says, in the form of a .tsj, so that one reader serves both. An Error's message is a clause.
SharedJson tsx_as_json(std::string_view utf8);

}  // namespace undercroft::tiles
