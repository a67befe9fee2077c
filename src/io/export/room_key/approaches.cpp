#include "io/export/room_key/approaches.hpp"

#include <queue>

#include "model/passing.hpp"

namespace undercroft {

Side wall_of(const Opening& opening, const Room& room) {
    const Edge edge = opening.edge(0);
    return room.holds(edge.cell) ? edge.side : opposite(edge.side);
}

LevelApproaches::LevelApproaches(const Dungeon& dungeon, int level)
    : level_(dungeon.level(level)), links_(link_cells_of(level_, {})), arrivals_(level_.rooms.size()) {
    constexpr int from_below = 1000;
    std::vector<std::pair<Cost, RoomId>> sources;
    if (dungeon.start && dungeon.start->level == level) sources.emplace_back(Cost(), dungeon.start->room);
    const int top = dungeon.start ? dungeon.start->level : 0;
    for (const StairsEnd& end : stairs_on(dungeon, level)) {
        if (!end.there) continue;
        const bool from_start = std::abs(end.there->room.level - top) < std::abs(level - top);
        sources.emplace_back(Cost{!from_start, from_start ? 0 : from_below}, end.here.room.room);
    }
    spread_from(sources);
    for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
        if (level_.rooms[id].kind == RoomKind::room && !arrivals_[id].cost) spread_from({{Cost(), id}});
    }
    // A corridor that stairs arrive in has no room before it, and takes the nearest after it.
    std::vector<RoomId> placed;
    for (RoomId id = 0; id < std::ssize(level_.rooms); ++id) {
        if (arrivals_[id].place) placed.push_back(id);
    }
    for (size_t i = 0; i < placed.size(); ++i) {
        for (const LinkCells& link : links_[placed[i]]) {
            const RoomId next =
                link.opening->room == placed[i] ? link.opening->other.value_or(placed[i]) : link.opening->room;
            if (arrivals_[next].place) continue;
            arrivals_[next].place = place_beside(*link.opening, placed[i]);
            arrivals_[next].place->in_corridor = true;
            placed.push_back(next);
        }
    }
}

void LevelApproaches::spread_from(const std::vector<std::pair<Cost, RoomId>>& sources) {
    using Visit = std::pair<Cost, RoomId>;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
    const auto reach = [&](RoomId room, Cost cost, std::optional<KeyPlace> from) {
        Arrival& arrival = arrivals_[room];
        if (arrival.cost && *arrival.cost <= cost) return;
        if (from) from->in_corridor = true;
        arrival = {cost, level_.rooms[room].kind == RoomKind::room ? KeyPlace{room} : from};
        queue.emplace(cost, room);
    };
    for (const auto& [cost, room] : sources) reach(room, cost, {});
    while (!queue.empty()) {
        const Visit visit = queue.top();
        queue.pop();
        const auto& [cost, room] = visit;
        if (cost != arrivals_[room].cost) continue;
        for (const LinkCells& link : links_[room]) {
            const Opening& door = *link.opening;
            if (!door.is_passable() || !passing_from(door, room).allows(Travel::forwards)) continue;
            reach(
                door.room == room ? *door.other : door.room,
                {cost.secrets + (door.kind == OpeningKind::secret), cost.locks + door.key.has_value(), cost.steps + 1},
                place_beside(door, room));
        }
    }
}

std::optional<KeyPlace> LevelApproaches::place_beside(const Opening& opening, RoomId room) const {
    if (level_.rooms[room].kind == RoomKind::room) return KeyPlace{room, wall_of(opening, level_.rooms[room])};
    return arrivals_[room].place;
}

std::vector<KeyPlace> LevelApproaches::places_of(const Opening& opening) const {
    std::vector<RoomId> sides{one_way_side(opening).value_or(opening.room)};
    if (opening.other && !opening.passing.one_way) {
        constexpr Cost never{INT32_MAX};
        const Cost near = arrivals_[opening.room].cost.value_or(never);
        const Cost far = arrivals_[*opening.other].cost.value_or(never);
        if (opening.kind == OpeningKind::secret && near.secrets == far.secrets) {
            sides.push_back(*opening.other);
        } else if (far < near) {
            sides[0] = *opening.other;
        }
    }
    std::vector<KeyPlace> places;
    for (const RoomId side : sides) {
        const std::optional<KeyPlace> place = place_beside(opening, side);
        if (place && (places.empty() || places[0].room != place->room)) places.push_back(*place);
    }
    return places;
}

}  // namespace undercroft
