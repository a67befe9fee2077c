#include "generate/techniques/classic/place/order_rooms.hpp"

#include <fmt/core.h>

#include <climits>

#include "generate/techniques/classic/place/nearest_rooms.hpp"

namespace undercroft::classic {
namespace {

/// About how far apart two rooms in a row may lie, in cells across or down.
constexpr int longest_scatter = 128;

/// The middle of one of the map's sides.
Point edge_of(const ClassicSettings& settings, Random random) {
    const Point out = step(random.pick(all_sides));
    return {(out.x + 1) * (settings.width - 1) / 2, (out.y + 1) * (settings.height - 1) / 2};
}

/// Each far room costs a corridor across the map. Past a few thousand they only take time: no rock is left to dig.
int limited_scatter(const ClassicSettings& settings, int64_t rooms, int level, std::vector<Note>& notes) {
    if (!settings.corridors || settings.routing != CorridorRouting::chain) return 0;
    const int64_t most_far_rooms = 16'000'000 / (settings.width + settings.height);
    const int64_t most = std::max<int64_t>(1, 100 * most_far_rooms / rooms);
    if (settings.scatter <= most) return settings.scatter;
    notes.push_back({fmt::format(
        "Level {} has so many rooms that scatter was held to {}. Set routing to neighbours for a map this large.",
        level + 1, most)});
    return static_cast<int>(most);
}

int first_room(const std::vector<PlannedRoom>& rooms, Point start) {
    RoomDistance best{INT_MAX, 0};
    for (int i = 0; i < std::ssize(rooms); ++i) {
        if (rooms[i].special) continue;
        if (!rooms[i].room.drawn && rooms[i].box.contains(start) && rooms[i].room.holds(start)) return i;
        // Stairs go into a room drawn by hand only if there is no other.
        best = std::min(best, {rooms[i].room.drawn ? INT32_MAX - 1 : squared_distance(start, rooms[i].centre()), i});
    }
    return best.planned;
}

/// The far room, or one on the way to it. Corridors across a vast map would cost more than all its rooms.
int far_room(NearestRoomIndex& waiting, int from, int to) {
    const Point goal = waiting.centre(to);
    const Point landing = nearest_in(cell_rect(waiting.centre(from)).grown(longest_scatter), goal);
    return landing == goal ? to : waiting.nearest(landing, 1).front().planned;
}

}  // namespace

void order_rooms(std::vector<PlannedRoom>& rooms, const PlacementInputs& inputs, Random side, Random random,
                 std::vector<Note>& notes) {
    const Point start = inputs.stairs.value_or(edge_of(inputs.settings, side));
    const int scatter = limited_scatter(inputs.settings, std::ssize(rooms), inputs.level, notes);
    NearestRoomIndex waiting(rooms);
    std::vector<int> shuffled = random.shuffled_indices(rooms.size());
    std::vector<bool> built(rooms.size());
    std::vector<PlannedRoom> ordered;
    ordered.reserve(rooms.size());
    for (int next = first_room(rooms, start);;) {
        ordered.push_back(std::move(rooms[next]));
        if (ordered.size() == rooms.size()) break;
        built[next] = true;
        waiting.remove(next);
        while (built[shuffled.back()]) shuffled.pop_back();
        next = random.chance(scatter) ? far_room(waiting, next, shuffled.back())
                                      : waiting.nearest(waiting.centre(next), 1).front().planned;
    }
    rooms = std::move(ordered);
}

}  // namespace undercroft::classic
