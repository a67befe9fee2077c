#include "charts/graph/place_rooms.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "base/error.hpp"

namespace undercroft {
namespace {

using DoorEnds = std::vector<std::pair<int, int>>;
using KnownPlaces = std::vector<std::optional<Point>>;

/// The levels are set out in rows, each at the scale that makes its usual door `drawn_spacing` long.
KnownPlaces places_on_map(const MappedRoomGraph& mapped, const Dungeon& dungeon, const DoorEnds& ends) {
    const auto centre = [&](int room) { return centre_of(dungeon.room(mapped.rooms[room].front()).main_bounds()); };
    const auto level_of = [&](int room) { return mapped.rooms[room].empty() ? -1 : mapped.rooms[room].front().level; };
    std::vector<double> lengths;
    for (const auto& [from, to] : ends) {
        if (level_of(from) >= 0 && level_of(from) == level_of(to))
            lengths.push_back((centre(from) - centre(to)).length());
    }
    std::ranges::sort(lengths);
    const double usual = lengths.empty() ? 10 : std::max(1.0, lengths[lengths.size() / 2]);
    const double scale = drawn_spacing / usual / drawn_steps_per_unit;

    KnownPlaces places(mapped.rooms.size());
    std::map<int, Rect> bounds;
    for (int room = 0; room < std::ssize(places); ++room) {
        if (level_of(room) < 0) continue;
        places[room] = snapped_place(centre(room) * scale);
        bounds[level_of(room)] = united(bounds[level_of(room)], cell_rect(*places[room]));
    }
    const auto columns = static_cast<int>(std::ceil(std::sqrt(bounds.size())));
    std::map<int, Point> moves;
    Point next;
    int bottom = 0;
    for (const auto& [level, extent] : bounds) {
        if (!moves.empty() && std::ssize(moves) % columns == 0) next = {0, bottom};
        moves[level] = next - extent.corner();
        next.x += extent.w - 1 + drawn_spacing * 3 / 2;
        bottom = std::max(bottom, next.y + extent.h - 1 + drawn_spacing * 3 / 2);
    }
    for (int room = 0; room < std::ssize(places); ++room) {
        if (places[room]) *places[room] += moves[level_of(room)];
    }
    return places;
}

/// Gives each room that has no place one beside a neighbour that has.
std::vector<Point> with_the_rest(KnownPlaces known, const std::vector<std::vector<int>>& neighbours) {
    // A search for a free place looks at every room.
    constexpr int most_searches = 500;
    std::vector<Point> taken;
    std::vector<int> order;
    Rect bounds;
    const auto put = [&](int room, Point place) {
        known[room] = place;
        taken.push_back(place);
        order.push_back(room);
        bounds = united(bounds, cell_rect(place));
    };
    for (int room = 0; room < std::ssize(known); ++room) {
        if (known[room]) put(room, *known[room]);
    }
    int added = 0;
    int overflow_top = 0;
    const auto put_near = [&](int room, Point neighbour) {
        if (++added <= most_searches) return put(room, free_place_near(neighbour, taken));
        if (added == most_searches + 1)
            overflow_top = snapped_place(far_corner(bounds) * (1.0 / drawn_steps_per_unit)).y;
        put(room, Point{added % 50, added / 50 - most_searches / 50 + 1} * drawn_spacing + Point{0, overflow_top});
    };
    for (size_t next = 0, unseen = 0; next < known.size(); ++next) {
        for (; next == order.size(); ++unseen) {
            if (!known[unseen]) put_near(static_cast<int>(unseen), taken.empty() ? Point{} : taken.back());
        }
        for (const int other : neighbours[order[next]]) {
            if (!known[other]) put_near(other, *known[order[next]]);
        }
    }
    std::vector<Point> places;
    for (const std::optional<Point> place : known) places.push_back(*place);
    return places;
}

bool segments_cross(Segment a, Segment b) {
    const auto straddles = [](Segment line, Segment other) {
        const Vec normal = (line.to - line.from).turned();
        return normal.dot(other.from - line.from) * normal.dot(other.to - line.from) < 0;
    };
    return straddles(a, b) && straddles(b, a);
}

/// Moves one room at a time to the best place near it.
class PlaceImprover {
public:
    PlaceImprover(std::vector<Point>& places, const DoorEnds& ends, const std::vector<std::vector<int>>& neighbours)
        : places_(places), homes_(places), ends_(ends), neighbours_(neighbours) {}

    /// Returns whether it moved.
    bool improve(int room) {
        constexpr int far_step = 3 * drawn_grid;
        const Point start = places_[room];
        gather_nearby(room);
        double least = cost_at(room, start);
        // Only a room in trouble looks far.
        const int reach = least >= crossing_cost / 2 ? 4 : 0;
        const auto consider = [&](Point place) {
            if (const double cost = cost_at(room, place); cost < least - 1e-6) {
                least = cost;
                places_[room] = place;
            }
        };
        for (const Point step : Rect{0, 0, 1, 1}.grown(2)) consider(start + step * drawn_grid);
        for (const Point step : Rect{0, 0, 1, 1}.grown(reach)) consider(start + step * far_step);
        return places_[room] != start;
    }

private:
    static constexpr double crossing_cost = 30;

    void gather_nearby(int room) {
        Rect area = cell_rect(places_[room]).grown(2 * drawn_spacing);
        for (const int other : neighbours_[room]) area = united(area, cell_rect(places_[other]));
        area = area.grown(drawn_spacing);
        near_rooms_.clear();
        near_doors_.clear();
        for (int other = 0; other < std::ssize(places_); ++other) {
            if (other != room && area.contains(places_[other])) near_rooms_.push_back(other);
        }
        for (const auto& [from, to] : ends_) {
            if (from != room && to != room && united(cell_rect(places_[from]), cell_rect(places_[to])).overlaps(area))
                near_doors_.emplace_back(from, to);
        }
    }

    /// Rises from nothing at `wanted` apart to as much as a few crossings.
    static double crowding(double apart, double wanted) {
        const double short_by = std::max(0.0, 1 - apart / wanted);
        return short_by * short_by * 3 * crossing_cost;
    }

    static double crowding(Segment door, Vec room) {
        return door.from == door.to ? 0 : crowding(door.distance_to(room), drawn_spacing * 0.5);
    }

    double cost_at(int room, Point place) const {
        const Vec here = vec(place);
        double cost = 0.4 * (here - vec(homes_[room])).length() / drawn_spacing;
        for (const int other : near_rooms_) {
            // Names are written under the rooms, so those need more space upright.
            const Vec apart = vec(places_[other]) - here;
            cost += crowding(Vec{apart.x, apart.y * 0.85}.length(), drawn_spacing * 0.95);
        }
        for (const auto& [from, to] : near_doors_) cost += crowding({vec(places_[from]), vec(places_[to])}, here);
        for (const int neighbour : neighbours_[room]) {
            const Segment door{here, vec(places_[neighbour])};
            const bool is_slanted = place.x != places_[neighbour].x && place.y != places_[neighbour].y;
            cost += (door.to - here).length() / drawn_spacing + (is_slanted ? 0.6 : 0);
            for (const int other : near_rooms_) cost += other == neighbour ? 0 : crowding(door, vec(places_[other]));
            for (const auto& [from, to] : near_doors_)
                cost += segments_cross(door, {vec(places_[from]), vec(places_[to])}) ? crossing_cost : 0;
        }
        return cost;
    }

    std::vector<Point>& places_;
    const std::vector<Point> homes_;
    const DoorEnds& ends_;
    const std::vector<std::vector<int>>& neighbours_;
    std::vector<int> near_rooms_;
    DoorEnds near_doors_;
};

std::vector<std::vector<int>> neighbours_along(const DoorEnds& ends, size_t rooms) {
    std::vector<std::vector<int>> neighbours(rooms);
    for (const auto& [from, to] : ends) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
    }
    return neighbours;
}

}  // namespace

Point snapped_place(Vec in_drawing) {
    const auto snapped = [](double units) {
        const double steps = std::clamp<double>(units * drawn_steps_per_unit, -furthest_drawn, furthest_drawn);
        return static_cast<int>(std::lround(steps / drawn_grid)) * drawn_grid;
    };
    return {snapped(in_drawing.x), snapped(in_drawing.y)};
}

Point free_place_near(Point neighbour, const std::vector<Point>& taken) {
    for (int reach = 1;; ++reach) {
        for (const bool is_straight : {true, false}) {
            for (const Point step : Rect{0, 0, 1, 1}.grown(reach)) {
                if (std::max(std::abs(step.x), std::abs(step.y)) < reach || (step.x == 0 || step.y == 0) != is_straight)
                    continue;
                const Point place = neighbour - step * drawn_spacing;
                const Rect around = cell_rect(place).grown(drawn_spacing * 2 / 3);
                if (std::max(std::abs(place.x), std::abs(place.y)) <= furthest_drawn &&
                    std::ranges::none_of(taken, [&](Point other) { return around.contains(other); }))
                    return place;
            }
        }
    }
}

std::vector<Point> place_rooms(const MappedRoomGraph& mapped, const Dungeon& dungeon, const std::stop_token& stop) {
    const std::vector<GraphRoom>& rooms = mapped.graph.rooms;
    DoorEnds ends = door_ends_of(mapped.graph);
    KnownPlaces known;
    for (const GraphRoom& room : rooms) known.push_back(room.drawn_at);
    const bool is_fresh = std::ranges::none_of(known, [](std::optional<Point> place) { return place.has_value(); });
    std::vector<Point> places =
        with_the_rest(is_fresh ? places_on_map(mapped, dungeon, ends) : known, neighbours_along(ends, rooms.size()));

    // Stairs cross whatever lies between their levels, and must not pull those together.
    std::erase_if(ends, [&](const auto& door) { return rooms[door.first].level != rooms[door.second].level; });
    const std::vector<std::vector<int>> neighbours = neighbours_along(ends, rooms.size());
    PlaceImprover improver(places, ends, neighbours);
    int moves_left = 4000 - static_cast<int>(ends.size());
    for (bool moved = true; std::exchange(moved, false);) {
        for (int room = 0; room < std::ssize(rooms) && moves_left > 0; ++room, --moves_left) {
            throw_if_stopped(stop);
            if (!known[room] && neighbours[room].size() <= 16) moved |= improver.improve(room);
        }
    }
    return places;
}

}  // namespace undercroft
