#pragma once

#include <compare>

namespace undercroft {

/// An index into its level's rooms.
using RoomId = int;

struct RoomRef {
    int level = 0;
    RoomId room = 0;

    friend auto operator<=>(RoomRef, RoomRef) = default;
};

}  // namespace undercroft
