#include "analysis/footpath.hpp"

#include "analysis/impassable_cells.hpp"

namespace undercroft {

CrossingCells crossing_cells_of(const Dungeon& dungeon, RoomRef from, const Link& link) {
    if (link.stairs) {
        const CrossingCells down{link.stairs->from.at, link.stairs->to->at};
        return link.stairs->from.room == from ? down : CrossingCells{down.far, down.near};
    }
    const Edge edge = link.opening->edge(link.opening->width() / 2);
    const Point beyond = edge.flipped().cell;
    return dungeon.room(from).holds(edge.cell) ? CrossingCells{edge.cell, beyond} : CrossingCells{beyond, edge.cell};
}

Point middle_of(const Room& room) {
    const Point middle = room.bounds().centre();
    if (room.rects.empty()) return room.halves.empty() ? middle : room.halves.front().at;
    return room.largest_rect().centre();
}

[[gnu::flatten]] FloorPathfinder::FloorPathfinder(const Level& level) : cells_(level.floor_bounds().grown(1)) {
    for (uint32_t id = 0; id < level.rooms.size(); ++id) {
        for_each_part(level.rooms[id], [&](Rect cells, CellCut cut) {
            uint32_t bits = (id + 1) << room_shift;
            for (const Side side : all_sides) bits |= touches(cut, side) << static_cast<int>(side);
            cells_.fill(cells, bits);
        });
    }

    for (const Point cell : impassable_cells(level)) block(cell_rect(cell));
}

Point FloorPathfinder::nearest_open(Point cell) const {
    constexpr int furthest = 40;
    if (room_at(cell) == FloorPlan::rock) return cell;
    for (int reach = 0; reach <= furthest; ++reach) {
        for (const Point at : intersection(cell_rect(cell).grown(reach), cells_.area())) {
            if (is_open(at) && room_at(at) == room_at(cell)) return at;
        }
    }
    return cell;
}

void FloorPathfinder::block(Rect cells) {
    for (const Point cell : intersection(cells, cells_.area())) cells_[cell] &= ~side_bits;
}

/// 1 if the floor runs on through this side into a cell that no search has marked, and otherwise 0.
inline uint32_t FloorPathfinder::step_from(uint32_t here, uint32_t there, Side side) {
    const uint32_t same_room = here >> room_shift == there >> room_shift && (there & onward_bits) == 0;
    return same_room & here >> static_cast<int>(side) & there >> static_cast<int>(opposite(side));
}

bool FloorPathfinder::extend_with_one_turn(std::vector<Point>& walk, Point to, bool across_first) const {
    const size_t before = walk.size();
    Point at = walk.back();
    for (const bool across : {across_first, !across_first}) {
        const Side side = across ? (to.x > at.x ? Side::east : Side::west) : to.y > at.y ? Side::south : Side::north;
        for (int left = std::abs(across ? to.x - at.x : to.y - at.y); left > 0; --left) {
            if (!step_from(cells_[at], cells_[at + step(side)], side)) {
                walk.resize(before);
                return false;
            }
            walk.push_back(at += step(side));
        }
    }
    return true;
}

void FloorPathfinder::search(Point from, std::span<const Point> goals) {
    const std::array<int, 4> strides{-cells_.area().w, 1, cells_.area().w, -1};
    if (reached_.empty()) reached_.resize(256);
    reached_[0] = &cells_[from];
    *reached_[0] |= 1U << onward_shift;
    size_t count = 1;
    for (size_t next = 0; next < count; ++next) {
        while (!goals.empty() && (cells_[goals.front()] & onward_bits) != 0) goals = goals.subspan(1);
        if (goals.empty()) break;
        if (count + all_sides.size() > reached_.size()) reached_.resize(2 * reached_.size());
        uint32_t* const cell = reached_[next];
        const uint32_t here = *cell;
        // Without branches, which a winding corridor would make unpredictable.
#pragma GCC unroll 4
        for (const Side side : all_sides) {
            uint32_t* const beyond = cell + strides[static_cast<size_t>(side)];
            const uint32_t taken = step_from(here, *beyond, side);
            *beyond |= taken * (1 + static_cast<uint32_t>(opposite(side))) << onward_shift;
            reached_[count] = beyond;
            count += taken;
        }
    }
    reached_count_ = count;
}

void FloorPathfinder::forget_search() {
    for (size_t i = 0; i < reached_count_; ++i) *reached_[i] &= ~onward_bits;
}

void FloorPathfinder::extend(std::vector<Point>& walk, Point to) {
    const Point from = walk.back();
    if (!is_open(to)) to = nearest_open(to);
    if (from == to) return;
    if (room_at(from) == FloorPlan::rock || room_at(from) != room_at(to)) return walk.push_back(to);
    // Carrying on the way it was going keeps a walk off the walls.
    const bool across = walk.size() > 1 && walk[walk.size() - 2].y == from.y;
    if (extend_with_one_turn(walk, to, across) || extend_with_one_turn(walk, to, !across)) return;

    search(to, {&from, 1});
    for (Point at = from; at != to; walk.push_back(at)) {
        const uint32_t onward = (cells_[at] & onward_bits) >> onward_shift;
        at = onward > 0 ? at + step(static_cast<Side>(onward - 1)) : to;
    }
    forget_search();
}

bool FloorPathfinder::connects(std::span<const Point> cells) {
    if (cells.empty()) return true;
    search(cells.front(), cells);
    const bool all = std::ranges::all_of(cells, [&](Point cell) { return (cells_[cell] & onward_bits) != 0; });
    forget_search();
    return all;
}

}  // namespace undercroft
