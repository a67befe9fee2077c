#pragma once

#include "render/overlays/regions/overlap.hpp"

namespace undercroft::regions {

/// The level as the view needs it. For a query its rooms have their roles, even if the map stores none, and with
/// `view.roles` a region for each role follows its own. The dungeon keeps the answer, so asking again is cheap.
std::shared_ptr<const Level> viewed_level(const Dungeon& dungeon, int level, const RegionView& view);

RegionOverlaps::LayerLook look_of(RoleLayer layer);

}  // namespace undercroft::regions
