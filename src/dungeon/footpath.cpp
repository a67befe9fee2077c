#include "dungeon/footpath.hpp"

namespace undercroft {

Threshold threshold_of(const Dungeon& dungeon, RoomRef from, const Way& way) {
    if (way.stairs) {
        const Threshold down{way.stairs->from.at, way.stairs->to->at};
        return way.stairs->from.room == from ? down : Threshold{down.far, down.near};
    }
    const Edge edge = way.opening->edge(way.opening->width() / 2);
    const Point beyond = edge.flipped().cell;
    return dungeon.room(from).holds(edge.cell) ? Threshold{edge.cell, beyond} : Threshold{beyond, edge.cell};
}

Point middle_of(const Room& room) {
    const Point middle = room.bounds().centre();
    if (room.rects.empty()) return room.halves.empty() ? middle : room.halves.front().at;
    return room.heart().centre();
}

bool Footpaths::can_step(Point from, Side side) const {
    const Edge edge{from, side};
    const RoomId room = plan_.room_along(edge);
    return room != FloorPlan::rock && plan_.room_along(edge.flipped()) == room;
}

bool Footpaths::extend_with_one_turn(std::vector<Point>& walk, Point to, bool across_first) const {
    const size_t before = walk.size();
    for (Point at = walk.back(); at != to; walk.push_back(at)) {
        const bool across = at.y == to.y || (across_first && at.x != to.x);
        const Side side = across ? (to.x > at.x ? Side::east : Side::west) : to.y > at.y ? Side::south : Side::north;
        if (!can_step(at, side)) {
            walk.resize(before);
            return false;
        }
        at += step(side);
    }
    return true;
}

void Footpaths::extend(std::vector<Point>& walk, Point to) {
    const Point from = walk.back();
    // Carrying on the way it was going keeps a walk off the walls.
    const bool across = walk.size() > 1 && walk[walk.size() - 2].y == from.y;
    if (extend_with_one_turn(walk, to, across) || extend_with_one_turn(walk, to, !across)) return;
    if (!onward_.contains(from) || !onward_.contains(to)) return walk.push_back(to);

    std::vector<Point> reached{to};
    onward_[to] = 1;
    for (size_t next = 0; next < reached.size() && !onward_[from]; ++next) {
        for (const Side side : all_sides) {
            const Point cell = reached[next] + step(side);
            if (!can_step(reached[next], side) || onward_[cell]) continue;
            onward_[cell] = 1 + static_cast<uint8_t>(opposite(side));
            reached.push_back(cell);
        }
    }
    for (Point at = from; at != to; walk.push_back(at))
        at = onward_[at] ? at + step(static_cast<Side>(onward_[at] - 1)) : to;
    for (const Point cell : reached) onward_[cell] = 0;
}

}  // namespace undercroft
