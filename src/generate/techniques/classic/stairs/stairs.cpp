#include "generate/techniques/classic/stairs/stairs.hpp"

namespace undercroft::classic {
namespace {

/// Corridors aim for the centre, so stairs keep to a corner.
Point free_corner(const LevelInProgress& state, RoomId room, Random& random) {
    const Rect largest = state.level.rooms[room].largest_rect();
    const Point last{largest.right() - 1, largest.bottom() - 1};
    std::array<Point, 4> corners{{largest.corner(), {last.x, largest.y}, {largest.x, last.y}, last}};
    random.shuffle(corners);
    return std::ranges::min(corners, {}, [&](Point at) { return state.map.marks[at] & CellMap::furnished; });
}

Landing add_landing(LevelInProgress& state, RoomId room, Point at) {
    state.map.marks[at] |= CellMap::furnished;
    return {{state.index, room}, at};
}

}  // namespace

Stairs place_way_in(LevelInProgress& state, const std::optional<Landing>& above, Random random) {
    const auto is_free = [&](Point at) {
        return state.map.owner[at] == 0 && !(state.map.marks[at] & CellMap::furnished);
    };
    const Landing way_in =
        add_landing(state, 0, above && is_free(above->at) ? above->at : free_corner(state, 0, random));
    if (above) return {.from = *above, .to = way_in};
    const Point foot = way_in.at + Point{0, way_in.at.y == state.level.rooms[0].largest_rect().y ? 1 : -1};
    state.level.features.push_back({.kind = "entrance", .at = is_free(foot) ? foot : way_in.at});
    return {.direction = StairsDirection::up, .from = way_in};
}

Landing place_way_down(LevelInProgress& state, Random random) {
    const Point start = state.planned[0].centre();
    const auto furthest = std::ranges::max_element(state.planned, {}, [&](const PlannedRoom& planned) {
        return planned.special ? -2 : planned.room.drawn ? -1 : manhattan(planned.centre(), start);
    });
    const RoomId room = state.first_rooms[furthest - state.planned.begin()];
    return add_landing(state, room, free_corner(state, room, random));
}

}  // namespace undercroft::classic
