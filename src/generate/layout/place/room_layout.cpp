#include "generate/layout/place/room_layout.hpp"

namespace undercroft::layout {

void RoomLayout::cover(Rect rect) {
    footprint.push_back(rect);
    bounds = united(bounds, rect);
}

void RoomLayout::add(const PlacedRoom& room) {
    rooms.push_back(room);
    if (room.outline.design && !upright) upright = room.upright();
    cover(room.box());
}

void RoomLayout::add(const RoomExtension& extension) {
    extensions.push_back(extension);
    cover(extension.strip);
}

void RoomLayout::add(ConnectorCorridor connector) {
    for (int leg = 0; leg < connector.leg_count(); ++leg) cover(connector.leg(leg));
    connectors.push_back(std::move(connector));
}

void RoomLayout::add(const RoomLayout& branch, const GridPose& pose) {
    for (const PlacedRoom& room : branch.rooms) add(PlacedRoom{room.node, room.outline, pose(room.pose)});
    for (const RoomExtension& extension : branch.extensions) add(RoomExtension{extension.node, pose(extension.strip)});
    for (ConnectorCorridor connector : branch.connectors) {
        for (Point& point : connector.points) point = pose(point);
        add(std::move(connector));
    }
}

void RoomLayout::renumber(const std::vector<NodeId>& numbers) {
    for (PlacedRoom& room : rooms) room.node = numbers[room.node];
    for (RoomExtension& extension : extensions) extension.node = numbers[extension.node];
    for (ConnectorCorridor& connector : connectors) {
        connector.from = numbers[connector.from];
        connector.to = numbers[connector.to];
    }
}

RoomLayout turned_at_random(const RoomLayout& layout, Random random) {
    const bool tall = layout.bounds.h > layout.bounds.w;
    const Side ahead = tall                ? (random.chance(70) ? Side::east : Side::west)
                       : random.chance(70) ? Side::north
                                           : Side::south;
    RoomLayout result;
    result.add(layout, layout.upright ? layout.upright->inverse() : GridPose::facing({}, ahead, random.chance(50)));
    return result;
}

}  // namespace undercroft::layout
