#pragma once

#include <memory>

#include "model/dungeon.hpp"
#include "model/room_graph.hpp"

namespace undercroft {

/// A recipe that builds this dungeon's rooms and doors, hand edits and all, from a graph that the user can change. It
/// has the same seed and look, and whatever else the two techniques share. An Error gives the limit that it passes.
Recipe graph_recipe_of(const Dungeon& dungeon);

/// With no `drawn_at`.
RoomGraph without_places(RoomGraph graph);

/// How far most of a graph's rooms have moved. All do when a level grows to the north or west.
Point common_shift(const Level& before, const Level& after);

/// The same map as one of the wanted recipe, if their graphs differ only in where the pane draws the rooms. Otherwise
/// the map as it is.
std::shared_ptr<const Dungeon> with_drawn_places(std::shared_ptr<const Dungeon> map, const Recipe& wanted);

}  // namespace undercroft
