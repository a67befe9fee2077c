#pragma once

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// The last layer whose keywords the queries for the start and the goal name, or -1. Throws an Error at a mistake in
/// one.
int last_layer_asked_for(const RegionRules& rules);

/// Moves the start to a room that matches its query, and lists the rooms that may hold the goal. Notes a query that no
/// room matches.
void follow_queries(RegionLayout& layout, const RegionRules& rules);

}  // namespace undercroft::regions
