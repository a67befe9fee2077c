#include "charts/graph/room_graph_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "charts/graph/place_rooms.hpp"
#include "render/marks/bounding_box.hpp"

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

std::vector<Vec> RoomGraphChart::route(int door) const {
    // Each door looks at every room, on each repaint.
    constexpr int most_rooms_avoided = 200;
    const auto rooms = static_cast<int>(graph().rooms.size());
    const auto is_clear = [&](Segment leg) {
        const BoundingBox box = box_of(leg).grown(2);
        for (int room = 0; room < rooms; ++room) {
            const Vec at = centre(room);
            if (box.meets({at, at}) && room != ends[door].first && room != ends[door].second &&
                leg.distance_to(at) < radius(room) + 0.15)
                return false;
        }
        return true;
    };
    const Segment straight = line(door);
    if (rooms > most_rooms_avoided || straight.from == straight.to || is_clear(straight))
        return {straight.from, straight.to};
    const double length = (straight.to - straight.from).length();
    const Vec along = unit_vector(straight.to - straight.from);
    const Vec inset = along * std::min(length / 3, 2.6);
    // Keys hang on a room's right, so the left is tried first. A longer door goes outside a shorter one.
    const Vec left = along.turned() * (along.turned().dot({1, 0.1}) > 0 ? -1 : 1);
    for (const double times : {1.0, -1.0, 1.8, -1.8}) {
        const Vec aside = left * (times * std::min(2.4 + 0.05 * length, 5.0));
        const Segment middle{straight.from + inset + aside, straight.to - inset + aside};
        if (is_clear({straight.from, middle.from}) && is_clear(middle) && is_clear({middle.to, straight.to}))
            return {straight.from, middle.from, middle.to, straight.to};
    }
    return {straight.from, straight.to};
}

Vec RoomGraphChart::key_place(int room, int key) const {
    return centre(room) + Vec{radius(room) + 0.1 + 0.35 * key, -radius(room) - 0.1 - 1.2 * key};
}

int RoomGraphChart::keys_shown(int room) const {
    return std::min(3, static_cast<int>(graph().rooms[room].holds.size()));
}

std::string RoomGraphChart::role(int room) const {
    const std::string& own = graph().rooms[room].role;
    // Only the first room that claims to be the start or the goal is that.
    const bool has_own = !own.empty() && own != start_role && own != goal_role;
    return has_own ? own : std::string(room == mapped.start ? start_role : room == mapped.goal ? goal_role : "");
}

Rect RoomGraphChart::page() const {
    Rect all;
    for (int room = 0; room < std::ssize(graph().rooms); ++room) all = united(all, cell_rect(cell_at(centre(room))));
    all = {all.x - 4, all.y - 4, all.w + 7, all.h + 8};
    for (int door = 0; door < std::ssize(ends); ++door) all = united(all, box_of(route(door)).grown(1).cells());
    return all;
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
        const std::vector<Vec> corners = route(door);
        for (size_t i = 1; i < corners.size(); ++i) {
            const Segment leg{corners[i - 1], corners[i]};
            if (leg.from == leg.to || leg.distance_to(place) > reach) continue;
            reach = leg.distance_to(place);
            nearest.door = door;
        }
    }
    return nearest;
}

}  // namespace undercroft
