#pragma once

#include <span>

#include "generate/techniques/classic/pins/pins.hpp"
#include "generate/templates/stamp.hpp"

namespace undercroft::classic {

/// How a room's template stands on the level. Nothing if no template of that name has such a room.
std::optional<PinnedTemplate> placement_of(const Level& level, RoomId room, std::span<const RoomTemplate> templates);

/// The pose in which this template gives the pinned room. Nothing if it has been changed so that it does not.
std::optional<GridPose> pose_of(const RoomPin& pin, const RoomTemplate& design);

}  // namespace undercroft::classic
