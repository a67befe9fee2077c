#pragma once

#include "params/recipe.hpp"

#include <string_view>

namespace undercroft {

/// Whether a view parameter belongs to one map of a world, as its title or what the players have found there do. The
/// others are the world's look, which all its places share.
bool is_per_map(std::string_view param);

/// The complete view that a place is drawn by: the world's look, and the place's own value or else the default for each
/// parameter that is per map.
Values place_view(const Values& world_view, const Recipe& place);

}  // namespace undercroft
