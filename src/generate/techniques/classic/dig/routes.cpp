#include "generate/techniques/classic/dig/routes.hpp"

#include <climits>

#include "geometry/disjoint_sets.hpp"
#include "geometry/grid.hpp"

namespace undercroft::classic {
namespace {

int squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

struct RoomDistance {
    int squared_distance = 0;
    int planned = 0;

    friend auto operator<=>(RoomDistance, RoomDistance) = default;
};

/// The rooms' centres, filed by the square of the map that they lie in.
class NearestRoomIndex {
public:
    explicit NearestRoomIndex(const std::vector<PlannedRoom>& rooms) : next_(rooms.size()) {
        Rect all{0, 0, 1, 1};
        centres_.reserve(rooms.size());
        for (const PlannedRoom& planned : rooms) {
            centres_.push_back(planned.centre());
            all = united(all, planned.box);
        }
        while (int64_t{side_} * side_ * std::ssize(rooms) < 2 * all.area()) ++side_;
        first_ = Grid<int>({0, 0, all.w / side_ + 1, all.h / side_ + 1}, none);
        for (int planned = 0; planned < std::ssize(rooms); ++planned)
            next_[planned] = std::exchange(first_[square_of(centres_[planned])], planned);
    }

    Point centre(int planned) const { return centres_[planned]; }

    void remove(int planned) {
        int* link = &first_[square_of(centres_[planned])];
        while (*link != planned) link = &next_[*link];
        *link = next_[planned];
    }

    /// The nearest rooms, nearest first. The list lasts until the next call.
    const std::vector<RoomDistance>& nearest(Point to, size_t count) {
        found_.clear();
        const Point home = square_of(to);
        for (int ring = 0; ring < std::max(first_.area().w, first_.area().h); ++ring) {
            for (int y = std::max(-ring, -home.y); y <= ring && home.y + y < first_.area().h; ++y) {
                for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                    for (int planned = first_.at(home + Point{x, y}, none); planned != none; planned = next_[planned])
                        consider({squared_distance(to, centres_[planned]), planned}, count);
                }
            }
            if (found_.size() == count && found_.back().squared_distance <= ring * side_ * ring * side_) break;
        }
        return found_;
    }

private:
    static constexpr int none = -1;

    Point square_of(Point cell) const { return {cell.x / side_, cell.y / side_}; }

    void consider(RoomDistance near, size_t count) {
        if (found_.size() == count) {
            if (found_.back() < near) return;
            found_.pop_back();
        }
        found_.insert(std::ranges::upper_bound(found_, near), near);
    }

    int side_ = 1;
    std::vector<Point> centres_;
    Grid<int> first_;
    std::vector<int> next_;
    std::vector<RoomDistance> found_;
};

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

std::vector<PlannedRoom> in_building_order(std::vector<PlannedRoom> rooms, Point start, int scatter, Random random) {
    NearestRoomIndex waiting(rooms);
    std::vector<int> shuffled = random.shuffled_indices(rooms.size());
    std::vector<bool> built(rooms.size());
    std::vector<PlannedRoom> ordered;
    ordered.reserve(rooms.size());
    for (int next = first_room(rooms, start);;) {
        ordered.push_back(std::move(rooms[next]));
        if (ordered.size() == rooms.size()) return ordered;
        built[next] = true;
        waiting.remove(next);
        while (built[shuffled.back()]) shuffled.pop_back();
        next = random.chance(scatter) ? far_room(waiting, next, shuffled.back())
                                      : waiting.nearest(waiting.centre(next), 1).front().planned;
    }
}

std::vector<RoomPair> chain_routes(const std::vector<PlannedRoom>& rooms) {
    std::vector<RoomPair> routes;
    for (int i = 1; i < std::ssize(rooms); ++i) routes.push_back({i - 1, i});
    return routes;
}

std::vector<RoomPair> neighbour_routes(const std::vector<PlannedRoom>& rooms, int loops, Random random) {
    constexpr size_t neighbours = 6;
    NearestRoomIndex index(rooms);
    std::vector<std::array<int, 3>> pairs;  // Squared length, and the two rooms.
    for (int from = 0; from < std::ssize(rooms); ++from) {
        const std::vector<RoomDistance>& near = index.nearest(index.centre(from), neighbours + 1);
        for (auto to = near.begin(); to != near.end(); ++to) {
            // Two rooms are not neighbours if a third lies between them.
            const bool screened = std::any_of(near.begin(), to, [&](RoomDistance third) {
                return third.squared_distance +
                           squared_distance(index.centre(third.planned), index.centre(to->planned)) <
                       to->squared_distance;
            });
            if (to->planned != from && !screened)
                pairs.push_back({to->squared_distance, std::min(from, to->planned), std::max(from, to->planned)});
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());

    DisjointSets joined(rooms.size());
    std::vector<RoomPair> routes;
    std::vector<RoomPair> spare;
    for (const auto& [length, from, to] : pairs) (joined.join(from, to) ? routes : spare).push_back({from, to});
    // A cluster may have no neighbour outside itself.
    for (const RoomPair& route : chain_routes(rooms)) {
        if (joined.join(route.from, route.to)) routes.push_back(route);
    }
    random.shuffle(spare);
    routes.insert(routes.end(), spare.begin(), spare.begin() + (std::ssize(spare) * loops + 50) / 100);
    return routes;
}

}  // namespace undercroft::classic
