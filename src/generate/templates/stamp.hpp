#pragma once

#include <optional>
#include <span>

#include "geometry/grid_pose.hpp"
#include "model/room_template.hpp"

namespace undercroft {

/// The ways in which it may stand, with no shift: all eight, or only as it was drawn. That one comes first.
std::span<const GridPose> turns_of(const RoomTemplate& design);

/// The pose, turned so, that puts the north-west corner of the template's bounds on this cell.
GridPose pose_at(const RoomTemplate& design, const GridPose& turn, Point corner);

inline Edge posed(Edge edge, const GridPose& pose) {
    return {pose(edge.cell), pose(edge.side)};
}

/// Builds the template on a level, where the pose carries its plan's cells, and returns the id of its first room. That
/// fills the slot `into`, which keeps its label, node and roles, and any name; the others are appended. Each has the
/// template's name as its `design`, and must be given no keywords: see `is_from_template`.
/// The caller opens such of the template's doors as it needs, and then calls `trace_outlines` on the level.
RoomId stamp_template(Level& level, const RoomTemplate& design, const GridPose& pose,
                      std::optional<RoomId> into = std::nullopt);

}  // namespace undercroft
