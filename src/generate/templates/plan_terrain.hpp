#pragma once

#include <map>

#include "generate/templates/written_template.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

/// The terrain that the marks of a template's `plan` and `ground` lay on its floor. Steps that are given no facing
/// rise to the raised floor beside them, and a bridge runs from bank to bank.
TerrainPlan terrain_of_marks(const Field& entry, const Level& floor, const std::map<char, LegendTerrain>& legend,
                             const Grid<char>& plan, const Grid<char>& ground);

}  // namespace undercroft
