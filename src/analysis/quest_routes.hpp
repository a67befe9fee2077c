#pragma once

#include <optional>
#include <vector>

#include "analysis/quest_outcomes.hpp"

namespace undercroft {

/// The links that a player takes. Its length is the rooms that it enters, and corridors count for nothing.
struct QuestRoute {
    std::vector<Link> links;
    /// False if there were too many plays to try them all. It then goes for the nearest thing each time.
    bool is_shortest = true;
};

// Both may throw SearchLimitReached.

/// From this state to the goal, if there is any way.
std::optional<QuestRoute> winning_route(QuestOutcomes& outcomes, const PlayState& from);

/// From the start, where the goal must be within reach, up to the link that puts it out of reach. That last link
/// counts as a room wherever it leads, so that no layout's corridors change which play is the shortest.
std::optional<QuestRoute> stranding_route(QuestOutcomes& outcomes);

}  // namespace undercroft
