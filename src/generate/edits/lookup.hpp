#pragma once

#include "generate/edits/edit.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::edits {

inline constexpr RoomId rock = FloorPlan::rock;

/// Only the floor, without the openings.
inline FloorPlan floor_within(const Level& level, Rect area) {
    return {level, area, nullptr};
}

std::optional<RoomId> room_at(const Level& level, Point cell);
std::optional<RoomId> room_bounded_by(const Level& level, Rect bounds);

/// The opening over an edge, if there is one.
const Opening* opening_on(const Level& level, Edge edge);
/// The cells of the topmost thing of this sort on a cell.
std::optional<Rect> thing_at(const Dungeon& dungeon, int level, EditableItemKind thing, Point cell);
/// Null if there is none.
const Feature* topmost_object(const Level& level, Point cell);

}  // namespace undercroft::edits
