#pragma once

#include "model/places.hpp"
#include "sandbox/state/place_changes.hpp"

#include <string>
#include <vector>

namespace undercroft::sandbox {

/// A world or one of its places, as the audience is told of it.
struct KnownPlace {
    PlacePath path;
    std::string name;
    /// Its technique and size. Empty for players.
    std::string detail;
    /// Whether the user has changed it. Never for players.
    bool changed = false;
};

/// The world, and each of its places followed by those within it. The game master has them in the order of play.
/// Players have only those whose entrances they have seen, in an order that tells them nothing.
std::vector<KnownPlace> known_places(const Dungeon& world, const Values& view, const ChangedPlaces& changed = {});

}  // namespace undercroft::sandbox
