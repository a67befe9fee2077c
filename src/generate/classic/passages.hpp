#pragma once

#include "dungeon/dungeon.hpp"

namespace undercroft::classic {

/// While a level has a pinned room, each corridor drawn on it has a pin that keeps generated rooms off it. This adds
/// and drops those pins to suit the recipe's edits. A new one takes only cells that are no room's on `unedited`, the
/// map that the corridor was drawn on, so that map stays as it is.
Recipe with_passages_reserved(Recipe recipe, const Dungeon& unedited);

/// If the recipe has pins and drawn corridors, the seed that they were most likely drawn on.
std::optional<uint32_t> seed_of_pinned_drawing(const Recipe& recipe);

}  // namespace undercroft::classic
