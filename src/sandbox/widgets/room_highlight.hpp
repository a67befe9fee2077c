#pragma once

#include "analysis/walls.hpp"
#include "model/dungeon.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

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
    std::vector<Wall> outline_;
};

}  // namespace undercroft::sandbox
