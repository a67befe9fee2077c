#include "charts/graph/room_graph_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "charts/graph/place_rooms.hpp"

namespace undercroft {

RoomGraphChart::RoomGraphChart(MappedRoomGraph placed)
    : mapped(std::move(placed)),
      ends(door_ends_of(mapped.graph)),
      key_kinds(key_kinds_of(mapped.graph)),
      has_levels(std::ranges::any_of(mapped.graph.rooms, [](const GraphRoom& room) { return room.level > 1; })) {}

Vec RoomGraphChart::centre(int room) const {
    return vec(graph().rooms[room].drawn_at.value_or(Point{})) * (1.0 / drawn_steps_per_unit);
}

double RoomGraphChart::radius(int room) const {
    constexpr std::array by_size{0.9, 1.1, 1.3, 1.55};
    return by_size[static_cast<size_t>(graph().rooms[room].size.value_or(RoomSize::medium))];
}

Vec RoomGraphChart::key_place(int room, int key) const {
    return centre(room) + Vec{radius(room) + 0.1 + 0.35 * key, -radius(room) - 0.1 - 1.2 * key};
}

int RoomGraphChart::keys_shown(int room) const {
    return std::min(3, static_cast<int>(graph().rooms[room].holds.size()));
}

std::string RoomGraphChart::role(int room) const {
    const std::string& own = graph().rooms[room].role;
    return !own.empty() ? own : std::string(room == mapped.start ? start_role : room == mapped.goal ? goal_role : "");
}

Rect RoomGraphChart::page() const {
    Rect all;
    for (int room = 0; room < std::ssize(graph().rooms); ++room) all = united(all, cell_rect(cell_at(centre(room))));
    return {all.x - 4, all.y - 4, all.w + 7, all.h + 8};
}

GraphPart RoomGraphChart::part_at(Vec place, double reach) const {
    for (int room = static_cast<int>(graph().rooms.size()) - 1; room >= 0; --room) {
        for (int key = 0; key < keys_shown(room); ++key) {
            if ((place - key_place(room, key)).length() <= 0.7) return {room, key};
        }
        const Vec apart = place - centre(room);
        if (std::max(std::abs(apart.x), std::abs(apart.y)) <= radius(room) + 0.15) return {room};
    }
    GraphPart nearest;
    for (int door = 0; door < std::ssize(ends); ++door) {
        const Segment along = line(door);
        if (along.from == along.to || along.distance_to(place) > reach) continue;
        reach = along.distance_to(place);
        nearest.door = door;
    }
    return nearest;
}

}  // namespace undercroft
