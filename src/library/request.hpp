#pragma once

#include <undercroft/undercroft.h>

#include <string>
#include <vector>

#include "model/dungeon.hpp"

namespace undercroft::library {

/// Generates the dungeon, or reads it if the request is a saved one with no changes. Throws an Error for a bad request.
Dungeon requested_dungeon(const undercroft_request& request, std::vector<std::string>& warnings);

}  // namespace undercroft::library
