#pragma once

#include "analysis/level_geometry.hpp"
#include "model/dungeon.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// Floor in convex pieces, and the walls round it.
struct FloorHighlight {
    /// Tracing visits every cell within the room's bounds, on the interface's thread, so a larger room gets no walls.
    void add(const Room& room, int64_t most_cells);
    void draw(const PageView& page_view, Colour colour) const;

    Polygons floor;
    std::vector<WallLine> walls;
    Rect bounds;
};

/// Tints and outlines some rooms over whichever view of the map is showing.
class RoomHighlight {
public:
    /// Rooms of other levels are passed over.
    void draw(const PageView& page_view, const Dungeon& dungeon, int level, const std::vector<RoomRef>& rooms,
              Colour colour);

private:
    std::shared_ptr<const Level> level_;
    std::vector<RoomId> rooms_;
    FloorHighlight floor_;
};

}  // namespace undercroft::sandbox
