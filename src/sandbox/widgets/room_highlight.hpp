#pragma once

#include "analysis/level_geometry.hpp"
#include "model/dungeon.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// Tracing visits every cell within the room's bounds, on the interface's thread, so a larger room gets no outline.
std::vector<WallLine> outline_of(const Room& room, int64_t most_cells);
void draw_room(const PageView& page_view, const Room& room, const std::vector<WallLine>& outline, Colour colour);

/// Tints and outlines some rooms over whichever view of the map is showing.
class RoomHighlight {
public:
    /// Rooms of other levels are passed over.
    void draw(const PageView& page_view, const Dungeon& dungeon, int level, const std::vector<RoomRef>& rooms,
              Colour colour);

private:
    std::shared_ptr<const Level> level_;
    std::vector<RoomId> rooms_;
    /// Those rooms as one.
    Room floor_;
    std::vector<WallLine> outline_;
};

}  // namespace undercroft::sandbox
