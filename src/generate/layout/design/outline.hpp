#pragma once

#include <vector>

#include "geometry/grid_pose.hpp"
#include "model/level.hpp"
#include "model/room_template.hpp"

namespace undercroft::layout {

enum class InteriorKind : uint8_t { bare, pillars, niches };
constexpr auto names_of(InteriorKind) {
    return names("bare", "pillars", "niches");
}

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
    /// A circle in its box. The cuts then only say where its walls are flat enough for a door.
    bool round = false;
    /// Set if it is a designer's own room, which is turned clockwise by so many quarters.
    uint8_t quarters = 0;
    const RoomTemplate* design = nullptr;

    Rect box() const { return {-(width / 2), 0, width, length}; }
    bool is_passage() const { return width == 1 && !design; }
    bool is_lopsided() const { return design || corner_cuts[0] != corner_cuts[1] || corner_cuts[2] != corner_cuts[3]; }
    /// How much of a cell is floor, if any.
    std::optional<CellCut> floor_at(Point cell) const;
    /// Carries its template's cells into this frame.
    GridPose design_pose() const;
};

RoomOutline circle_outline(int width);

RoomOutline upright_outline(const RoomTemplate& design);

/// A template in each turn that has a door in the north wall.
std::vector<RoomOutline> outlines_of(const RoomTemplate& design);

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
    static constexpr int capacity = 20;

    void add(DoorSpot door) { doors_[count_++] = door; }
    bool empty() const { return count_ == 0; }
    int size() const { return count_; }
    const DoorSpot& operator[](int index) const { return doors_[index]; }
    const DoorSpot* begin() const { return doors_.data(); }
    const DoorSpot* end() const { return doors_.data() + count_; }

private:
    std::array<DoorSpot, capacity> doors_;
    int count_ = 0;
};

/// Where doors may go, never in a corner.
DoorSpots doors_of(const RoomOutline& outline, const GridPose& pose = {});
/// Those of the north wall, the middle one first.
DoorSpots entrances_of(const RoomOutline& outline);

/// Not for a template, which is stamped.
Room floor_of(const RoomOutline& outline, const GridPose& pose);

}  // namespace undercroft::layout
