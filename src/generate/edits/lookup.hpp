#pragma once

#include "generate/edits/edit.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::edits {

inline constexpr RoomId rock = FloorPlan::rock;

/// Whether its walls are traced, and do not just follow its cells.
inline bool is_outlined(const Room& room) {
    return room.is_cave() || !room.guides.empty();
}

/// Only the floor, without the openings.
inline FloorPlan floor_within(const Level& level, Rect area) {
    return {level, area, nullptr};
}

std::optional<RoomId> room_at(const Level& level, Point cell);
/// A cell of the room whose true floor holds a place: the cell under it, unless the wall there bulges beyond its cells.
std::optional<Point> floor_cell_at(const Level& level, Vec place);
/// That room.
std::optional<RoomId> room_shown_at(const Level& level, Vec place);
std::optional<RoomId> room_bounded_by(const Level& level, Rect bounds);

/// The deep water, lava or chasm among these cells that no bridge covers.
std::optional<TerrainKind> hazard_within(const Level& level, Rect cells);
/// The opening over an edge, if there is one.
const Opening* opening_on(const Level& level, Edge edge);
/// The cells of the topmost thing of this sort on a cell.
std::optional<Rect> thing_at(const Dungeon& dungeon, int level, EditableItemKind thing, Point cell);
/// Null if there is none.
const Feature* topmost_object(const Level& level, Point cell);

}  // namespace undercroft::edits
