#pragma once

#include "generate/edits/level_editor.hpp"

namespace undercroft::edits {

/// A door that a room had before it was moved or resized.
struct DetachedDoor {
    Opening door;
    /// Its first edge, seen from within the room.
    Edge edge;
    bool barred_from_within = false;
};

/// Takes all the room's openings off the level.
std::vector<DetachedDoor> detach_doors(Level& level, RoomId room);

/// Puts the door back between the room and what it led to, digging a short corridor if they have drawn apart.
/// Where rooms are in the way it gives up, and the check shows which rooms that cuts off.
void reattach_door(const LevelEditor& editor, RoomId room, const DetachedDoor& detached);

}  // namespace undercroft::edits
