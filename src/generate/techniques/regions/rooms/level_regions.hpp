#pragma once

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// Stairs from a slot down to the same slot of the next level.
struct LevelFlight {
    int level = 0;
    Point slot;
    std::optional<int> key;
    /// The item that opens it, if one does.
    std::string item;
};

/// Each level's regions in its own slots, as the user has left them, and the flights that their staircases make.
struct LevelRegions {
    std::vector<std::vector<SlotRegion>> of_level;
    std::vector<LevelFlight> flights;
};

/// One level's regions as they were laid, with their names and handles.
std::vector<SlotRegion> regions_laid_on(const RegionLayout& layout, const RegionRules& rules, int level);

/// Without the user's edits.
LevelRegions laid_regions(const RegionLayout& layout, const RegionRules& rules);
/// What goes wrong with an edit is noted in the layout.
LevelRegions edited_regions(RegionLayout& layout, const RegionRules& rules);

}  // namespace undercroft::regions
