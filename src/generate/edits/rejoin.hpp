#pragma once

#include "generate/edits/works.hpp"

namespace undercroft::edits {

/// A door that a room had before it was moved or resized.
struct Tie {
    Opening door;
    /// Its first edge, seen from within the room.
    Edge edge;
    bool barred_from_within = false;
};

/// Takes all the room's openings off the level.
std::vector<Tie> untie(Level& level, RoomId room);

/// Hangs the door again between the room and what it led to, digging a short corridor if they have drawn apart.
/// Where rooms are in the way it gives up, and the check shows what that strands.
void rejoin(const Works& works, RoomId room, const Tie& tie);

}  // namespace undercroft::edits
