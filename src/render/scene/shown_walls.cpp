#include "render/scene/shown_walls.hpp"

#include "render/marks/drawing.hpp"

namespace undercroft {

std::vector<Wall> shown_walls(std::vector<Wall> walls, const Level& level, const FloorPlan& plan,
                              const ViewSettings& view) {
    if (view.room_walls && view.corridor_walls) return walls;
    const auto is_room = [&](RoomId id) { return id != FloorPlan::rock && level.rooms[id].kind == RoomKind::room; };
    std::vector<Wall> shown;
    for (const Wall& wall : walls) {
        const Point onward = step_towards(wall.from, wall.to);
        bool running = false;
        for (Point at = wall.from; at != wall.to; at += onward) {
            const Edge edge{at, onward.y == 0 ? Side::north : Side::west};
            const bool of_room = wall.diagonal()
                                     ? is_room(plan.room_at(at - Point{onward.x < 0, 0}))
                                     : is_room(plan.room_along(edge)) || is_room(plan.room_along(edge.flipped()));
            const bool wanted = of_room ? view.room_walls : view.corridor_walls;
            if (wanted && !running) shown.push_back({at, at, wall.floor_before, wall.floor_after});
            if (wanted) shown.back().to += onward;
            running = wanted;
        }
    }
    return shown;
}

}  // namespace undercroft
