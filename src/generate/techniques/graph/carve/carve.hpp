#pragma once

#include "generate/techniques/graph/levels/crossings.hpp"
#include "generate/techniques/graph/levels/kept_layout.hpp"

namespace undercroft::graph {

/// Each node's room: on each level they are numbered in the graph's order, and the corridors come after them.
std::vector<RoomRef> rooms_of(const GraphQuest& quest);

/// Turns the levels' layouts into rooms, doors, keys and stairs.
Dungeon carve(const GraphQuest& quest, const std::vector<DoorRoute>& routes, const LevelLayouts& layouts,
              Random random);

}  // namespace undercroft::graph
