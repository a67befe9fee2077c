#pragma once

#include "generate/regions/rules.hpp"
#include "generate/techniques/regions/layout/layout.hpp"

#include <vector>

namespace undercroft::regions {

/// Where the entrance of a place could hold each key, and then the goal, without being behind that key's own gate.
class EntranceSites {
public:
    /// There are none until the keys are hidden, or in a world without places.
    EntranceSites(const RegionLayout& layout, const RegionRules& rules, Random random);
    EntranceSites(const EntranceSites&) = delete;

    /// For a layer of patches, some of which may make entrances. It lasts as long as this does.
    NeededPatches needed_of(int layer) const;

    /// Moves each key, and the goal, to an entrance of its own, where there is one.
    void move_prizes(RegionLayout& layout) const;

private:
    const RegionLayout& layout_;
    const RegionRules& rules_;
    /// Those reached last come first.
    std::vector<int> rooms_;
    /// Those of them that match the goal's query, if it has one.
    std::vector<int> goal_rooms_;
    std::vector<PatchSite> sites_;
};

}  // namespace undercroft::regions
