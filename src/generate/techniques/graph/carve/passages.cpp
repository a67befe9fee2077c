#include "generate/techniques/graph/carve/passages.hpp"

#include "generate/layout/place/route_corridor.hpp"

namespace undercroft::graph {
namespace {

layout::DoorSpots sides_of(Point cell) {
    layout::DoorSpots sides;
    for (const Side side : all_sides) sides.add({cell, side});
    return sides;
}

}  // namespace

layout::LayoutSpace& PassageDigger::space_on(int level) {
    if (const auto found = spaces_.find(level); found != spaces_.end()) return found->second;
    levels_.resize(std::max<size_t>(levels_.size(), level + 1));
    layout::RoomLayout taken;
    for (const Room& room : levels_[level].rooms) {
        if (room.kind == RoomKind::room) taken.cover(room.bounds());
        for (const Rect rect : room.rects) taken.cover(rect);
    }
    // Corridors are searched for only round what a space covers.
    taken.bounds = united(taken.bounds, levels_[level - 1].floor_bounds());
    return spaces_.emplace(level, taken).first->second;
}

Point PassageDigger::reserve(int level, Point under) {
    layout::LayoutSpace& space = space_on(level);
    const Point cell = space.nearest_space(cell_rect(under).grown(1)).centre();
    space.set_taken(cell_rect(cell), true);
    return cell;
}

PassageDigger::Passage PassageDigger::dig(int level, Point first, Point last) {
    layout::LayoutSpace& space = space_on(level);
    const layout::DoorSpots from = sides_of(first);
    const std::optional<layout::ConnectorCorridor> way =
        route_corridor({space, from, {}}, sides_of(last), manhattan(first, last) + 30);
    if (!way) {
        space.set_taken(cell_rect(first), false);
        return dig_landing(level, first);
    }
    std::vector<Rect> cells{cell_rect(first), cell_rect(last)};
    for (int leg = 0; leg < way->leg_count(); ++leg) cells.push_back(way->leg(leg));
    return add_corridor(level, cells, first, last);
}

PassageDigger::Passage PassageDigger::dig_landing(int level, Point near) {
    const Rect cells = space_on(level).nearest_space({near.x, near.y, 4, 1});
    return add_corridor(level, {cells}, cells.corner(), {cells.right() - 1, cells.y});
}

PassageDigger::Passage PassageDigger::add_corridor(int level, const std::vector<Rect>& cells, Point first, Point last) {
    for (const Rect rect : cells) space_on(level).set_taken(rect, true);
    const RoomRef room{level, static_cast<RoomId>(levels_[level].rooms.size())};
    levels_[level].rooms.push_back({.kind = RoomKind::corridor, .rects = cells});
    return {{room, first}, {room, last}};
}

}  // namespace undercroft::graph
