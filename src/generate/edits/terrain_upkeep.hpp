#pragma once

#include <functional>

#include "generate/edits/level_editor.hpp"
#include "model/terrain_plan.hpp"

// Keeps terrain, and what stands near it, sound through any edit.
namespace undercroft::edits {

/// Whether terrain must keep clear of it. Whatever else was stocked can make way.
inline bool is_fixed(const Feature& feature) {
    return !feature.stocked || feature.key || feature.is(ObjectRole::entrance) || feature.is(ObjectRole::reward);
}

/// Lets `change` alter the terrain of an area, cell by cell.
void change_terrain(Level& level, Rect area, const std::function<void(TerrainPlan&)>& change);

/// A dais is one rectangle, so it goes whole if `is_lost` says that of its cells.
void remove_daises(Level& level, const std::function<bool(Rect)>& is_lost);

/// Takes terrain off the rock in an area, and lays that of the locks again.
void fit_terrain_to_floor(Level& level, Rect changed);

/// Moves the monsters, traps and treasure that stand in deep water, lava or a chasm to free floor of their room, and
/// removes stocked furniture from it. Under anything else the terrain gives way.
void clear_hazards(const LevelEditor& editor, Rect area);

}  // namespace undercroft::edits
