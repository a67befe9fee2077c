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

/// Those of every level, in the order of their layers.
std::vector<std::vector<SlotRegion>> regions_by_level(const RegionLayout& layout, const RegionRules& rules);

/// Without the user's edits.
LevelRegions laid_regions(const RegionLayout& layout, const RegionRules& rules);
/// From `regions_by_level`. What goes wrong with an edit is noted.
LevelRegions edited_regions(std::vector<std::vector<SlotRegion>> laid, const Lattice& lattice, const RegionRules& rules,
                            std::vector<Note>& notes);

}  // namespace undercroft::regions
