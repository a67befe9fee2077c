#pragma once

#include "generate/common/long_run.hpp"
#include "model/places.hpp"

#include <map>
#include <optional>
#include <stop_token>

namespace undercroft::sandbox {

/// The places that are not as their world would make them, each with the recipe that it would give, if it has one.
/// A place's title, what the players have found there and the places within it make no difference.
using ChangedPlaces = std::map<PlacePath, std::optional<Recipe>>;

/// Keeps the unchanged places from one world to the next, so that a slider does not make them again.
class PlaceComparer {
public:
    ChangedPlaces changes_in(const Dungeon& world, const std::stop_token& stop);

private:
    /// By the path of the map that they lie in.
    std::map<PlacePath, GeneratorCache> unchanged_;
};

}  // namespace undercroft::sandbox
