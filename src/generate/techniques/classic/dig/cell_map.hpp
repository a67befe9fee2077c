#pragma once

#include "geometry/grid.hpp"
#include "model/level.hpp"

namespace undercroft::classic {

/// A place where a corridor's line passes through a room's wall.
struct Crossing {
    /// Why it is there, in the order of its claim to become an entrance.
    enum class Cause : uint8_t { cramped, gate, own_route, passing_route };

    /// Seen from inside the room.
    Edge edge;
    RoomId room = 0;
    Cause cause = Cause::own_route;
};

/// A level cell by cell, while its corridors are dug.
struct Ground {
    /// What a cell holds when it is not the floor of a room.
    static constexpr int rock = -1;
    static constexpr int dug = -2;
    /// No corridor may enter: a special room, a half cell, or beyond the map's edge.
    static constexpr int sealed = -3;

    /// The bits of `marks`. A post is the end of an entrance, at the cell's north-west corner.
    static constexpr uint8_t post = 1;
    static constexpr uint8_t crossed_north = 2;
    static constexpr uint8_t crossed_west = 4;
    static constexpr uint8_t furnished = 8;
    static constexpr uint8_t threshold = 16;
    /// In or just around a plot that has sealed cells. Detours keep to it.
    static constexpr uint8_t skirt = 32;
    static constexpr uint8_t visited = 64;

    explicit Ground(Rect sheet) : owner(sheet.grown(1), sealed), marks(sheet.grown(1)) {
        owner.fill(sheet, rock);
        corridor.reserve(static_cast<size_t>(sheet.area() / 8));
        crossings.reserve(static_cast<size_t>(sheet.area() / 32));
    }

    Grid<int> owner;
    Grid<uint8_t> marks;
    /// The corridors' cells, in the order they were dug.
    std::vector<Point> corridor;
    std::vector<Crossing> crossings;

    bool touches_post(Edge edge) const {
        return ((marks[edge.start()] | marks[edge.start() + along(edge.side)]) & post) != 0;
    }

    /// Whether an entrance here would touch another, or be blocked by stairs or furniture.
    bool crowded(Edge edge) const {
        return touches_post(edge) || ((marks[edge.cell] | marks[edge.cell + step(edge.side)]) & furnished) != 0;
    }

    void mark(Rect cells, uint8_t bit) {
        for (const Point at : intersection(cells, marks.area())) marks[at] |= bit;
    }

    void clear_posts(Edge edge) {
        marks[edge.start()] &= ~post;
        marks[edge.start() + along(edge.side)] &= ~post;
    }

    void put_posts(Edge edge) {
        marks[edge.start()] |= post;
        marks[edge.start() + along(edge.side)] |= post;
    }
};

}  // namespace undercroft::classic
