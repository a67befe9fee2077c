#pragma once

#include "generate/passes/places/place_tables.hpp"
#include "model/dungeon.hpp"

#include <vector>

namespace undercroft::places {

struct PlannedPlace {
    /// They point into the dungeon.
    const Stairs* stairs = nullptr;
    /// Without what the rules for its keywords add.
    Surroundings surroundings;
};

/// The places behind a map's entrances, in an order in which they can be played, and the goal's last. Each may need
/// only the items of those before it. `item_locks` is by an item's keyword.
std::vector<PlannedPlace> plan_places(const Dungeon& dungeon, const NamedValues<Barrier>& item_locks);

}  // namespace undercroft::places
