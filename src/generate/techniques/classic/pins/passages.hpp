#pragma once

#include "model/dungeon.hpp"

namespace undercroft::classic {

/// While a level has a pinned room, each corridor drawn on it has a pin that keeps generated rooms off it. This adds
/// and drops those pins to suit the recipe's edits. A new one takes only cells that are no room's on `unedited`, the
/// map that the corridor was drawn on, so that map stays as it is.
Recipe with_passages_reserved(Recipe recipe, const Dungeon& unedited);

/// Drops the pins of corridors that are no longer among the edits.
Recipe without_stale_passages(Recipe recipe);

}  // namespace undercroft::classic
