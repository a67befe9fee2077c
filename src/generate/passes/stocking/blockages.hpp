#pragma once

#include <functional>

#include "analysis/link_cells.hpp"
#include "generate/common/technique.hpp"

namespace undercroft::stocking {

inline bool is_stocked_furniture(const Feature& feature) {
    return feature.stocked && !feature.kind->is_marker();
}

/// Furniture that stands before a door or on stairs, or with other furniture cuts a link or a prize off from another.
struct FurnitureBlockage {
    RoomId room = 0;
    /// An index into the level's features. Empty where no one piece is to blame.
    std::optional<int> feature;
};

std::vector<FurnitureBlockage> blockages_in(const Level& level, const std::vector<Landing>& landings,
                                            const std::function<bool(const Feature&)>& is_solid);

void check_links_are_clear(const Dungeon& dungeon, const Technique& technique, Faults& faults);

}  // namespace undercroft::stocking
