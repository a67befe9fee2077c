#pragma once

#include <span>
#include <unordered_map>

#include "generate/layout/place/room_layout.hpp"
#include "geometry/bit_grid.hpp"

namespace undercroft::layout {

/// A layout being drawn up. It keeps a cell of rock round everything, and holds two straight lanes open for ever: the
/// entrance lane, north from the first room, and the onward lane, from the newest room of its main path. They never
/// point the same way, so far enough along the onward lane there is room for anything. That is why the layout cannot
/// fail.
class LayoutSpace {
public:
    /// A first room that cannot spare a door has the entrance lane at its corner.
    explicit LayoutSpace(PlacedRoom first, bool spares_a_door = true);
    /// Round what is there already, with no lanes.
    explicit LayoutSpace(const RoomLayout& built);

    const RoomLayout& layout() const { return layout_; }
    RoomLayout finish() && { return std::move(layout_); }
    const PlacedRoom& room(int index) const { return layout_.rooms[index]; }
    int newest() const { return static_cast<int>(layout_.rooms.size()) - 1; }

    template <class... Piece>
    void add(Piece&&... piece) {
        const size_t before = layout_.footprint.size();
        layout_.add(std::forward<Piece>(piece)...);
        for (size_t i = before; i < layout_.footprint.size(); ++i) set_taken(layout_.footprint[i], true);
    }

    /// Takes cells that belong to no piece, or gives back those of a piece that is to be replaced.
    void set_taken(Rect cells, bool taken);

    /// Which of the layout's pieces are a node's.
    struct NodePieces {
        std::optional<int> room;
        std::vector<int> connectors;
    };
    const NodePieces& pieces_of(NodeId node) const;
    const PlacedRoom& room_of(NodeId node) const { return room(*pieces_of(node).room); }
    bool are_joined(NodeId a, NodeId b) const;
    /// Those before them have all their links, so a search for open ones can pass them over.
    std::span<const PlacedRoom> unsettled_rooms() const { return std::span(layout_.rooms).subspan(settled_); }
    void settle_before(int index) { settled_ = index; }

    /// Whether these cells hold no floor and no lane.
    bool is_clear(Rect rect) const;
    bool has_space_for(Rect floor) const { return is_clear(floor.grown(1)); }
    /// For a straight corridor, which needs rock on both sides but touches floor at its ends.
    bool has_space_for(Rect strip, Side heading) const { return is_clear(with_walls(strip, heading)); }
    bool has_space_outside(const DoorSpot& door, int length) const {
        return has_space_for(spanning(door.outside(1), door.outside(length)), door.side);
    }

    /// Bit i is set if these cells are clear when moved i steps this way, for each i below `count`, which is at most
    /// 32.
    uint64_t clear_steps(Rect rect, Side heading, int count) const;
    /// How many lines like this one, which lies across the heading, are clear one after another.
    int clear_run(Rect line, Side heading, int most) const;
    /// These cells, moved as little as it takes for there to be space for them.
    Rect nearest_space(Rect wanted) const;
    bool has_floor_at(Point cell) const { return occupied_.columns_in(cell_rect(cell)) != 0; }
    /// How many of a rectangle's outermost cells are floor. It must be at least 2 by 2.
    int floor_on_rim(Rect rect) const;

    const std::optional<DoorSpot>& onward_door() const { return onward_door_; }
    bool could_lead_onward(const DoorSpot& door) const;
    /// Whether a corridor could run straight out of a door for ever.
    bool has_lane(const DoorSpot& door) const;
    void set_onward_door(std::optional<DoorSpot> door);

    /// All that is needed to take back what was added since.
    struct Checkpoint {
        size_t rooms;
        size_t extensions;
        size_t connectors;
        size_t footprint;
        Rect bounds;
        std::optional<DoorSpot> onward_door;
        bool has_upright;
    };
    Checkpoint checkpoint() const;
    void roll_back(const Checkpoint& checkpoint);
    RoomLayout added_since(const Checkpoint& checkpoint) const;

    static Rect with_walls(Rect strip, Side heading) {
        const Point wall = along(heading);
        return {strip.x - wall.x, strip.y - wall.y, strip.w + 2 * wall.x, strip.h + 2 * wall.y};
    }

private:
    /// A bit for each row or column, from the north or west, that these cells would sweep and that is not clear.
    uint64_t taken_lines(Rect rect, Side heading, int steps) const;

    RoomLayout layout_;
    BitGrid occupied_;
    /// The same with x and y exchanged, so that a column is read as quickly as a row.
    BitGrid transposed_;
    std::optional<DoorSpot> onward_door_;
    Rect entrance_lane_;
    Rect onward_lane_;
    int settled_ = 0;
    /// Filled in only when asked for, from so many of the rooms and connectors.
    mutable std::unordered_map<NodeId, NodePieces> pieces_;
    mutable size_t rooms_listed_ = 0;
    mutable size_t connectors_listed_ = 0;
};

}  // namespace undercroft::layout
