#pragma once

#include "analysis/outline_index.hpp"
#include "geometry/polygons.hpp"
#include "model/floor_plan.hpp"

namespace undercroft {

/// A straight run of wall. It runs east, or south, or slants from its north end.
struct WallLine : Segment {
    /// Whether floor lies on its north (for a north-south or slanting wall, west) side, and on its other side.
    bool floor_before = false;
    bool floor_after = false;
    /// Set for a piece of a room's outline, which may have any slant and end anywhere. The others join grid corners.
    std::optional<RoomId> outline_of;

    bool diagonal() const { return from.x != to.x && from.y != to.y; }
};

/// Calls `visit(corner, step)` along a line between grid corners, for patterns that are laid one cell's length at a
/// time.
template <class Visit>
void for_each_step(Segment line, const Visit& visit) {
    const Point end = cell_at(line.to);
    const Point onward = step_towards(cell_at(line.from), end);
    Point at = cell_at(line.from);
    for (int left = std::max(std::abs(end.x - at.x), std::abs(end.y - at.y)); left > 0; --left, at += onward)
        visit(at, onward);
}

/// The stretch of wall that an opening takes the place of.
struct WallGap : WallLine {
    const Opening* opening = nullptr;
};

/// A stretch of wall, and the room that it belongs to. A wall between a room and a corridor is the room's.
struct RoomWall : WallLine {
    RoomId room = 0;
};

/// A level as polygons and lines, for everything that draws or exports it. The level must outlive it.
class LevelGeometry {
public:
    /// Openings that `is_gap` refuses are walled up.
    explicit LevelGeometry(const Level& level, OpeningFilter is_gap = every_opening);
    /// Gives only the rooms, walls and gaps within an area.
    LevelGeometry(const Level& level, Rect area, OpeningFilter is_gap = every_opening);
    LevelGeometry(const LevelGeometry&) = delete;
    LevelGeometry& operator=(const LevelGeometry&) = delete;

    const Level& level() const { return level_; }
    /// The whole level, for what is drawn cell by cell.
    const FloorPlan& plan() const { return plan_; }
    /// For the true floor at any place within the area.
    const OutlineIndex& outlines() const { return outlines_; }

    /// Calls `visit(room, polygons)` with each room's floor.
    template <class Visit>
    void for_each_floor(const Visit& visit) const;

    /// In long runs, broken at every gap.
    std::vector<WallLine> walls() const { return walls_in(area_); }
    std::vector<WallLine> walls_in(Rect area) const;
    /// Some walls again, also broken wherever they pass to another room.
    std::vector<RoomWall> by_room(std::span<const WallLine> walls) const;
    /// What is left of some walls without those of rooms, or of corridors. A wall between the two is the room's.
    std::vector<WallLine> only_walls_of(std::vector<WallLine> walls, bool rooms, bool corridors) const;
    /// The walls joined end to end into few long lines.
    std::vector<Polyline> wall_chains() const;
    std::vector<WallGap> gaps() const;
    /// The edges between cells that have floor on both sides, in long runs.
    std::vector<Segment> grid_lines() const;
    /// Those of some walls that have rock on one side, and the gaps that lead nowhere. Each runs with the rock on its
    /// right.
    std::vector<Segment> rock_faces(std::span<const WallLine> walls) const;

private:
    const Level& level_;
    OpeningFilter is_gap_;
    FloorPlan plan_;
    Rect area_;
    OutlineIndex outlines_;
};

/// Whether a cave goes on past this opening, although the level has no floor there: outdoors, or into the unexplored.
inline bool leads_on_unseen(const Level& level, const Opening& opening) {
    return !opening.other && opening.kind == OpeningKind::open && level.rooms[opening.room].is_cave();
}

/// The walls of the cells alone, for a program that knows no curves.
std::vector<WallLine> cell_walls_of(const Level& level);

/// They meet edge to edge and do not overlap, except that a hole lies within its ring and winds the other way.
Polygons floor_polygons(const Room& room);
/// All the walls that the room would have if it stood alone.
std::vector<WallLine> walls_around(const Room& room);
/// The outer edge of its floor, closed.
Polyline outer_edge_of(const Room& room);

template <class Visit>
void LevelGeometry::for_each_floor(const Visit& visit) const {
    for (const Room& room : level_.rooms) {
        if (room.bounds().grown(!room.outline.empty()).overlaps(area_)) visit(room, floor_polygons(room));
    }
}

}  // namespace undercroft
