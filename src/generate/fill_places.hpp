#pragma once

#include "generate/common/technique.hpp"

#include <memory>

namespace undercroft {

/// Makes the dungeon behind each of a map's entrances. It comes after the hand edits, which may move a key or take an
/// entrance away, and again after any more. A place that the map or the run's cache already has is not made again.
void fill_places(Dungeon& dungeon, const RunContext& run);

/// The same map with the changes that `wanted` has in its places, if their recipes differ in nothing else but the view
/// and the map's own hand edits. Otherwise the map as it is. It generates those places, so it takes time.
std::shared_ptr<const Dungeon> with_place_edits_of(std::shared_ptr<const Dungeon> map, const Recipe& wanted,
                                                   const RunContext& run = {});

}  // namespace undercroft
