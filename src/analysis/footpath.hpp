#pragma once

#include "analysis/links.hpp"
#include "model/floor_plan.hpp"

namespace undercroft {

/// The cell on each side of a link.
struct CrossingCells {
    Point near;
    Point far;
};

/// As it is crossed out of this room.
CrossingCells crossing_cells_of(const Dungeon& dungeon, RoomRef from, const Link& link);

/// A floor cell in the middle of a room.
Point middle_of(const Room& room);

/// Finds walks across the rooms of one level, round any impassable terrain.
class FloorPathfinder {
public:
    explicit FloorPathfinder(const Level& level);

    RoomId room_at(Point cell) const { return static_cast<RoomId>(cells_.at(cell) >> room_shift) - 1; }
    bool is_open(Point cell) const { return (cells_.at(cell) & side_bits) != 0; }

    /// The cell itself, or one near it in the same room that can be walked on.
    Point nearest_open(Point cell) const;
    /// No walk may enter these cells.
    void block(Rect cells);

    /// Extends a walk by the fewest steps that take it to another cell of the room that it is in.
    /// It jumps there if the floor does not connect the two.
    void extend(std::vector<Point>& walk, Point to);
    /// Whether each of these floor cells can be walked to from the first, without leaving its room.
    bool connects(std::span<const Point> cells);

private:
    /// A cell's bits, from the lowest: the sides that its floor touches; during a search that has reached it, 1 + the
    /// side by which to leave it; and 1 + its room. One word to a cell, since sweeps spend much of their time here.
    static constexpr int onward_shift = 4;
    static constexpr int room_shift = 7;
    static constexpr uint32_t side_bits = (1U << onward_shift) - 1;
    static constexpr uint32_t onward_bits = 7U << onward_shift;

    static uint32_t step_from(uint32_t here, uint32_t there, Side side);
    bool extend_with_one_turn(std::vector<Point>& walk, Point to, bool across_first) const;
    /// Marks the way back to `from` in every cell that it can reach, or until it has reached all the goals.
    void search(Point from, std::span<const Point> goals);
    void forget_search();

    Grid<uint32_t> cells_;
    /// The first `reached_count_` are the cells that the search has marked.
    std::vector<uint32_t*> reached_;
    size_t reached_count_ = 0;
};

}  // namespace undercroft
