#pragma once

#include "generate/techniques/mission/layout/room_layout.hpp"
#include "generate/techniques/mission/settings/obstacles.hpp"

namespace undercroft::mission {

/// Carves one level's rooms, doors, keys and rewards, in its layout's own coordinates.
class LevelCarver {
public:
    /// `rooms` gives each node's room.
    LevelCarver(const Quest& quest, const std::vector<RoomRef>& rooms, const RoomLayout& layout,
                const std::vector<ObstacleAndKey>& obstacles, Random random);

    /// Claims a floor cell near the end of a room's axis (north is its entrance) that is not in front of a door.
    Point free_cell(NodeId node, Side end);
    const ObstacleAndKey& obstacle_of(int key) const { return obstacles_[(key - 1) % obstacles_.size()]; }
    Level level() && { return std::move(level_); }

private:
    RoomId room_of(NodeId node) const { return rooms_[node].room; }
    void note_doors(const RoomLayout& layout);
    void shorten(PlacedRoom& passage) const;
    bool can_widen(const ConnectorCorridor& connector) const;
    void add_connector(const ConnectorCorridor& connector);
    void add_key_or_reward(NodeId node);
    void add_entrance();

    const Quest& quest_;
    const std::vector<RoomRef>& rooms_;
    const std::vector<ObstacleAndKey>& obstacles_;
    Random random_;
    /// How many of the critical path's connections are great arches, where the walls allow.
    int arch_share_;
    /// These two are by room. A busy cell is inside a door, or has something standing on it.
    std::vector<PlacedRoom> placed_;
    std::vector<std::vector<Point>> busy_;
    Level level_;
};

}  // namespace undercroft::mission
