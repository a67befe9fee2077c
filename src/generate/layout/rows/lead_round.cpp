#include "generate/layout/rows/lead_round.hpp"

#include <algorithm>

#include "geometry/directions.hpp"

namespace undercroft::layout {
namespace {

/// Clockwise from the south-west corner.
std::pair<int, int> clockwise_place(const DoorSpot& spot) {
    return {static_cast<int>(turned(spot.side, 1)), dot(spot.cell, step(turned(spot.side, 1)))};
}

Point on_wall(Rect ring, Side side, Point cell) {
    return nearest_in(beyond(ring, side).moved(step(opposite(side))), cell);
}

}  // namespace

std::vector<std::vector<Point>> lead_round(const PlacedRoom& room, const std::vector<Port>& ports) {
    std::vector<DoorSpot> doors;
    const GridPose pose = room.pose(room.outline.design_pose());
    for (const TemplateDoor& door : room.outline.design->doors)
        doors.push_back({pose(door.edge.cell), pose(door.edge.side)});
    std::ranges::sort(doors, {}, clockwise_place);
    Rect inner = room.box();
    for (const Port& port : ports) inner = united(inner, cell_rect({port.column, inner.y}));

    std::vector<std::vector<Point>> corridors;
    const auto count = static_cast<int>(ports.size());
    for (int index = 0; index < count; ++index) {
        const DoorSpot door = doors[index * doors.size() / count];
        const DoorSpot port{{ports[index].column, 0}, ports[index].side};
        // Each keeps to a ring of its own, outside those of the corridors whose doors it passes.
        const int turn = clockwise_place(door) < clockwise_place(port) ? 1 : -1;
        const Rect ring = inner.grown(2 * (turn > 0 ? count - index : index + 1));
        std::vector<Point>& points =
            corridors.emplace_back(std::vector{door.cell, on_wall(ring, door.side, door.cell)});
        for (Side side = door.side; side != port.side; side = turned(side, turn))
            points.push_back(on_wall(ring, turned(side, turn), points.back()));
        points.push_back(on_wall(ring, port.side, port.cell));
    }
    return corridors;
}

}  // namespace undercroft::layout
