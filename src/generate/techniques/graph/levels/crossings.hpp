#pragma once

#include <vector>

#include "generate/techniques/graph/quest/graph_quest.hpp"

namespace undercroft::graph {

inline constexpr int most_crossings = 200;
/// One for each level that a door passes by.
inline constexpr int most_landings = 2000;

/// How a door of the graph is built.
enum class DoorRoute : uint8_t { on_level, between_levels, under_level };

/// For each door. As few as is easy go under their level, so that the rest can lie on it without crossing; of two that
/// would cross, the later does. Throws a UsageError beyond the limits above.
std::vector<DoorRoute> routes_of_doors(const GraphQuest& quest);

}  // namespace undercroft::graph
