#pragma once

#include "generate/techniques/regions/rooms/build_level.hpp"
#include "geometry/grid_pose.hpp"
#include "model/room_template.hpp"

#include <map>

namespace undercroft::regions {

/// A template as it stands in one slot.
struct StandingTemplate {
    const RoomTemplate* design = nullptr;
    GridPose pose;
};

/// By the room.
using StandingTemplates = std::map<RoomId, StandingTemplate>;

/// The cells of a slot that its room covers whatever its neighbours are, unless it is built to a template.
Rect core_of(const Lattice& lattice, Point slot);

/// Turns slots into a building. Rooms that lay open to each other share a wall with a door in it. Any others stand
/// back from each other, and a link between them is a corridor. Each room keeps its id, and corridors come last.
Level build_indoors(const LatticeLevel& slots, const StandingTemplates& templates, const RegionRules& rules);

}  // namespace undercroft::regions
