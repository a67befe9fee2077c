#pragma once

#include "base/random.hpp"
#include "generate/layout/design/outline.hpp"
#include "generate/layout/plan/layout_plan.hpp"

namespace undercroft::layout {

struct PlacedRoom {
    NodeId node = 0;
    RoomOutline outline;
    GridPose pose;

    Rect box() const { return pose(outline.box()); }
    DoorSpots doors() const { return doors_of(outline, pose); }
    /// The door by which a layout's first room is entered.
    DoorSpot main_entrance() const { return {pose(entrances_of(outline).begin()->cell), pose(Side::north)}; }
    /// How its template is turned, if that may not be turned.
    std::optional<GridPose> upright() const {
        return outline.design && !outline.design->turns ? std::optional(pose(outline.design_pose())) : std::nullopt;
    }
};

/// A strip one cell wide that belongs to a room and reaches out from it, to give it more doors.
struct RoomExtension {
    NodeId node = 0;
    Rect strip;
};

/// The corridor between two rooms.
struct ConnectorCorridor {
    NodeId from = 0;
    NodeId to = 0;
    /// The floor cell inside one door, each bend, and the floor cell inside the other door.
    std::vector<Point> points;
    /// That of its two doors together.
    int penalty = 0;

    int leg_count() const { return static_cast<int>(points.size()) - 1; }
    /// In cells.
    int length() const {
        int steps = 0;
        for (int i = 0; i < leg_count(); ++i) steps += manhattan(points[i], points[i + 1]);
        return steps - 1;
    }
    Side heading(int leg) const { return side_of(points[leg + 1] - points[leg]); }
    DoorSpot door_of(NodeId end) const {
        return end == from ? DoorSpot{points.front(), heading(0)}
                           : DoorSpot{points.back(), opposite(heading(leg_count() - 1))};
    }

    /// The cells of one straight stretch. A bend belongs to the leg before it.
    Rect leg(int index) const {
        const Point ahead = step(heading(index));
        return spanning(points[index] + ahead, points[index + 1] - ahead * (index + 1 == leg_count() ? 1 : 0));
    }
};

/// Rooms that have their places, in the order in which they got them. The first is entered from the north, at (0,0).
struct RoomLayout {
    std::vector<PlacedRoom> rooms;
    std::vector<RoomExtension> extensions;
    std::vector<ConnectorCorridor> connectors;
    /// The cells that all of those take up.
    std::vector<Rect> footprint;
    Rect bounds;
    /// How all its templates that may not be turned are turned. The whole is turned back at the end.
    std::optional<GridPose> upright;

    bool accepts(const std::optional<GridPose>& turn) const {
        return !upright || !turn || upright->is_turned_like(*turn);
    }

    bool accepts(const RoomLayout& branch, const GridPose& pose) const {
        return !branch.upright || accepts(pose(*branch.upright));
    }
    void add(const PlacedRoom& room);
    void add(const RoomExtension& extension);
    void add(ConnectorCorridor connector);
    void add(const RoomLayout& branch, const GridPose& pose);
    /// Each node becomes the one that this list has at its number.
    void renumber(const std::vector<NodeId>& numbers);

    void cover(Rect rect);
};

/// Every layout is drawn from north to south, which would show. This turns it, with its long side across the page.
RoomLayout turned_at_random(const RoomLayout& layout, Random random);

}  // namespace undercroft::layout
