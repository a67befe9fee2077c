#pragma once

#include <functional>
#include <vector>

#include "base/random.hpp"
#include "generate/layout/place/room_layout.hpp"

namespace undercroft::layout {

/// Whether a connection is a great arch, where its walls allow.
enum class ArchChance : uint8_t { never, sometimes, always };

/// The openings at the two ends of a connector. Each has the connector as its `other`.
struct ConnectorDoors {
    Opening& near;
    Opening& far;
};

/// Carves one level's rooms and plain doors, in its layout's own coordinates. The connectors come after the rooms.
class LevelCarver {
public:
    using ArchChances = std::function<ArchChance(const ConnectorCorridor&)>;

    /// `rooms` gives each node's room.
    LevelCarver(const std::vector<RoomRef>& rooms, const RoomLayout& layout, const ArchChances& arches, Random random);

    /// By the connector's index in the layout.
    ConnectorDoors doors_of(size_t connector) {
        return {level_.openings[2 * connector], level_.openings[2 * connector + 1]};
    }

    /// Claims a floor cell near the end of a room's axis (north is its entrance) that is not in front of a door.
    Point free_cell(NodeId node, Side end);
    /// Stands a key or a reward at the far end of a room.
    void add_prize(NodeId node, Feature prize);
    /// The way in from outside. There must be space beyond the door.
    void add_entrance(NodeId node, const DoorSpot& door);

    Level level() && { return std::move(level_); }

private:
    RoomId room_of(NodeId node) const { return rooms_[node].room; }
    void note_doors(const RoomLayout& layout);
    void shorten(PlacedRoom& passage) const;
    bool can_widen(const ConnectorCorridor& connector) const;
    void add_connector(const ConnectorCorridor& connector, ArchChance chance);

    const std::vector<RoomRef>& rooms_;
    Random random_;
    /// How many of the connections that may be great arches are.
    int arch_share_;
    /// These two are by room. A busy cell is inside a door, or has something standing on it.
    std::vector<PlacedRoom> placed_;
    std::vector<std::vector<Point>> busy_;
    Level level_;
};

}  // namespace undercroft::layout
