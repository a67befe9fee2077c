#pragma once

#include <map>

#include "analysis/players/knowledge.hpp"

namespace undercroft::players {

/// What is left of a corridor that lost a dead end.
struct ShortenedCorridor {
    std::vector<Rect> rects;
    std::vector<Ring> guides;
};

/// What the players may know of one level's rooms and openings.
struct KnownLevel {
    std::vector<RoomVisibility> rooms;
    std::vector<uint8_t> hidden_openings;
    std::map<RoomId, ShortenedCorridor> shortened;
};

/// Cuts back every corridor that now leads nowhere because a link out of it is hidden. `concealed` are the ends of the
/// level's secret stairs, and `fixed` the places that the players come and go by.
void prune_stubs(KnownLevel& pruned, const Level& level, const std::vector<Landing>& concealed,
                 const std::vector<Landing>& fixed);

}  // namespace undercroft::players
