#pragma once

#include <cstdint>
#include <vector>

#include "io/export/tabletop/level_walls.hpp"

namespace undercroft::tabletop {

// The numbers are Foundry's own.

/// A limited wall lets one see into what it surrounds, but not out of the other side.
enum class WallSense : uint8_t { none = 0, limited = 10, normal = 20 };
/// Players are shown a button on a plain door, locked or not. Only the game master has one on a secret door.
enum class WallDoor : uint8_t { none = 0, plain = 1, secret = 2 };
enum class DoorState : uint8_t { closed = 0, locked = 2 };
/// The side from which a wall has no effect, looking along it on the screen.
enum class OpenSide : uint8_t { neither = 0, right = 1, left = 2 };

/// Every one stops movement.
struct FoundryWall {
    Segment line;
    /// For sight, light and sound alike.
    WallSense senses = WallSense::normal;
    WallDoor door = WallDoor::none;
    DoorState state = DoorState::closed;
    OpenSide open_side = OpenSide::neither;
};

std::vector<FoundryWall> foundry_walls_of(const LevelWalls& walls, const Level& level);

}  // namespace undercroft::tabletop
