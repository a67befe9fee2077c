#pragma once

#include "generate/techniques/regions/layout/layout.hpp"

namespace undercroft::regions {

/// A region for each storey, with a keyword for its height.
void lay_storeys(RegionLayout& layout, const RegionRules& rules, int layer, Random random);

/// Runs along the storeys of a side view, or blobs in a plan. They become the nodes of the environment tree.
void lay_themes(RegionLayout& layout, const RegionRules& rules, int layer, int size, Random random);

/// The nodes of a world that has no themes: whatever is joined without a connector.
void find_nodes_without_themes(RegionLayout& layout, Projection view);

void lay_patches(RegionLayout& layout, const RegionRules& rules, int layer, int percent, Random random);

}  // namespace undercroft::regions
