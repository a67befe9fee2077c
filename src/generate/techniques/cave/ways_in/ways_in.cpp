#include "generate/techniques/cave/ways_in/ways_in.hpp"

#include "generate/common/openings.hpp"

namespace undercroft::cave {

RoomId room_holding(const Level& level, Point cell) {
    return static_cast<RoomId>(std::ranges::find_if(level.rooms, [&](const Room& room) { return room.holds(cell); }) -
                               level.rooms.begin());
}

RoomId open_mouth(Level& level, Point cell, Side side) {
    const RoomId room = room_holding(level, cell);
    const bool is_wide = level.rooms[room].holds(cell + along(side)) && level.rooms[room].holds(cell - along(side));
    level.openings.push_back(opening_at({cell, side}, OpeningKind::open, room, std::nullopt, is_wide));
    level.features.push_back({.kind = "entrance", .room = room, .at = cell, .facing = opposite(side)});
    return room;
}

Landing way_down(const Level& level, int index, const CaveNetwork& network) {
    // Off the centre, where the number goes. Stairs from above arrive to its north-west, or at the map's rim beside it.
    const Point at = std::ranges::max(network.chambers, {}, &Chamber::depth).centre + Point{1, -1};
    return {{index, room_holding(level, at)}, at};
}

}  // namespace undercroft::cave
