#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"
#include "geometry/directions.hpp"
#include "geometry/grid.hpp"

namespace undercroft::classic {

inline int squared_distance(Point a, Point b) {
    return squared_length(a - b);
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

}  // namespace undercroft::classic
