#pragma once

#include "geometry/grid_pose.hpp"
#include "model/level.hpp"

namespace undercroft::layout {

enum class InteriorKind : uint8_t { bare, pillars, niches };

/// A room's shape: a box with cuts out of its corners. The way in is through the north wall, in the row y = 0, and
/// x = 0 is its axis.
struct RoomOutline {
    /// Odd, so that a door can be in the middle.
    int width = 3;
    int length = 3;
    /// What each corner lacks, in the order of CellCut.
    std::array<Point, 4> corner_cuts{};
    /// Whether the cuts are triangles rather than rectangles.
    bool bevelled = false;
    InteriorKind interior = InteriorKind::bare;

    Rect box() const { return {-(width / 2), 0, width, length}; }
    bool is_passage() const { return width == 1; }
    bool is_lopsided() const { return corner_cuts[0] != corner_cuts[1] || corner_cuts[2] != corner_cuts[3]; }
    /// How much of a cell is floor, if any.
    std::optional<CellCut> floor_at(Point cell) const;
};

/// A place for a door: the floor cell just inside it, and its wall.
struct DoorSpot {
    Point cell;
    Side side = Side::north;
    /// 0 in the middle of its wall, and more the worse it looks.
    int penalty = 0;

    Point outside(int steps) const { return cell + step(side) * steps; }
};

/// A short list that needs no allocation, since the layout makes thousands.
class DoorSpots {
public:
    void add(DoorSpot door) { doors_[count_++] = door; }
    const DoorSpot* begin() const { return doors_.data(); }
    const DoorSpot* end() const { return doors_.data() + count_; }

private:
    std::array<DoorSpot, 20> doors_;
    int count_ = 0;
};

/// Where doors may go, never in a corner.
DoorSpots doors_of(const RoomOutline& outline, const GridPose& pose = {});
/// Those of the north wall, the middle one first.
DoorSpots entrances_of(const RoomOutline& outline);

Room floor_of(const RoomOutline& outline, const GridPose& pose);

}  // namespace undercroft::layout
