#pragma once

#include "generate/placement/room_placer.hpp"

#include <algorithm>

namespace undercroft::places {

/// A cell for new stairs in a room of `level`, which is a copy of the context's. A full room loses the furniture in
/// its middle.
inline Point spot_for_stairs(Level& level, const PlacementContext& context, RoomId id, Random random) {
    std::vector<Feature> placed;
    if (RoomPlacer(context, id, placed).put_anywhere({.kind = "entrance"}, false, random)) return placed[0].at;
    const Point middle = level.rooms[id].largest_rect().centre();
    std::erase_if(level.features, [&](const Feature& feature) {
        return feature.kind->is_scenery() && feature.rect().contains(middle);
    });
    return middle;
}

}  // namespace undercroft::places
