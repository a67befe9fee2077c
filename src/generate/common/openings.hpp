#pragma once

#include "model/level.hpp"

namespace undercroft {

/// An opening in one edge, and in `spread` more to each side of it.
inline Opening opening_at(Edge edge, OpeningKind kind, RoomId room, std::optional<RoomId> other, int spread = 0) {
    return {edge.start() - along(edge.side) * spread, edge.start() + along(edge.side) * (spread + 1), kind, room,
            other};
}

}  // namespace undercroft
