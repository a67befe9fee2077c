#pragma once

#include "generate/techniques/regions/layout.hpp"

namespace undercroft::regions {

/// A region for each storey, with a keyword for its height.
void lay_storeys(Layout& layout, const RegionRules& world, int layer, Random random);

/// Runs along the storeys of a side view, or blobs in a plan. They become the nodes of the environment tree.
void lay_themes(Layout& layout, const RegionRules& world, int layer, int size, Random random);

/// The nodes of a world that has no themes: whatever is joined without a way.
void find_nodes_without_themes(Layout& layout, Projection view);

void lay_patches(Layout& layout, const RegionRules& world, int layer, int percent, Random random);

}  // namespace undercroft::regions
