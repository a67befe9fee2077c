#pragma once

#include "geometry/grid.hpp"
#include "model/level.hpp"

namespace undercroft::classic {

/// In the order in which crossings become entrances.
enum class CrossingReason : uint8_t { cramped, entrance, own_route, passing_route };

/// A place where a corridor's line passes through a room's wall.
struct WallCrossing {
    /// Seen from inside the room.
    Edge edge;
    RoomId room = 0;
    CrossingReason reason = CrossingReason::own_route;
};

/// A level cell by cell, while its corridors are dug.
struct CellMap {
    /// What a cell holds when it is not the floor of a room.
    static constexpr int rock = -1;
    static constexpr int dug = -2;
    /// No corridor may enter: a special room, a half cell, or beyond the map's edge.
    static constexpr int sealed = -3;

    /// The bits of `marks`. A door's end is at the cell's north-west corner.
    static constexpr uint8_t door_end = 1;
    static constexpr uint8_t crossed_north = 2;
    static constexpr uint8_t crossed_west = 4;
    static constexpr uint8_t furnished = 8;
    static constexpr uint8_t threshold = 16;
    /// In or just around a room that has sealed cells. Detours keep to it.
    static constexpr uint8_t bypass = 32;
    static constexpr uint8_t visited = 64;

    explicit CellMap(Rect extent) : owner(extent.grown(1), sealed), marks(extent.grown(1)) {
        owner.fill(extent, rock);
        corridor.reserve(static_cast<size_t>(extent.area() / 8));
        crossings.reserve(static_cast<size_t>(extent.area() / 32));
    }

    Grid<int> owner;
    Grid<uint8_t> marks;
    /// The corridors' cells, in the order they were dug.
    std::vector<Point> corridor;
    std::vector<WallCrossing> crossings;

    bool touches_door_end(Edge edge) const {
        return ((marks[edge.start()] | marks[edge.start() + along(edge.side)]) & door_end) != 0;
    }

    /// Whether an entrance here would touch another, or be blocked by stairs or furniture.
    bool crowded(Edge edge) const {
        return touches_door_end(edge) || ((marks[edge.cell] | marks[edge.cell + step(edge.side)]) & furnished) != 0;
    }

    void mark(Rect cells, uint8_t bit) {
        for (const Point at : intersection(cells, marks.area())) marks[at] |= bit;
    }

    void clear_door_ends(Edge edge) {
        marks[edge.start()] &= ~door_end;
        marks[edge.start() + along(edge.side)] &= ~door_end;
    }

    void mark_door_ends(Edge edge) {
        marks[edge.start()] |= door_end;
        marks[edge.start() + along(edge.side)] |= door_end;
    }
};

}  // namespace undercroft::classic
