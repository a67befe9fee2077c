#pragma once

#include "generate/techniques/regions/rooms/indoor_rooms.hpp"
#include "generate/techniques/regions/rooms/level_regions.hpp"
#include "model/dungeon.hpp"

namespace undercroft::regions {

/// Levels whose rooms have no designs yet.
struct BareWorld {
    std::vector<Level> levels;
    /// Which room each slot became. Only indoors do these keep their own levels, of slots.
    std::vector<LatticeLevel> slots;

    /// For a slot of the layout. An edit may have taken its room away.
    std::optional<RoomRef> room_in(const RegionLayout& layout, Point slot) const;
};

/// Each level has its own stream, and the first has the stage's.
inline Random stream_for_level(const Random& random, int level) {
    return level == 0 ? random : random.fork(level, -1);
}

std::vector<Landing> landings_on(const Dungeon& dungeon, int level);

/// Makes the rooms and their openings, puts in the entrance, the prize and the keys, and gives the dungeon its stairs,
/// start and goal. `templates` is by the level, or empty.
BareWorld build_world(Dungeon& dungeon, const RegionLayout& layout, const LevelRegions& regions,
                      const RegionRules& rules, std::vector<StandingTemplates> templates, const Random& random);

}  // namespace undercroft::regions
