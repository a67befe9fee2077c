#pragma once

#include "generate/regions/explain.hpp"
#include "generate/regions/tables.hpp"

/// Each edit gives a new recipe whose tables say what was done. One that would leave a mistake in them throws an Error
/// that names it. Regions are named by their `handle`, and every region that is not named stays as it was.
namespace undercroft::regions {

/// A small world indoors to start one's own from: a stencil, three themes, links, staircases, and no holes.
Recipe new_world();

/// Whether it makes a world indoors, whose rooms have walls like any other's. Not if its table has a mistake.
bool is_indoors(const Recipe& recipe);

/// What regions are placed on: the level's slots, or over another technique its cells, as slots of 1 × 1.
Lattice lattice_of(const Level& level);
/// A region's bounds in those slots.
Rect slots_of(const Level& level, const Region& region);
std::optional<int> find_region(const Level& level, std::string_view handle);

struct AddedRegion {
    Recipe recipe;
    std::string handle;
};

/// The region's number is chosen here, and an empty layer is `drawn`. On a layer of staircases or links it opens
/// connectors, on the themes it joins rooms, and on the zone it adds rooms.
AddedRegion add_region(Recipe recipe, DrawnRegion region);

/// Moves and resizes: the region's shape is stretched to these bounds.
Recipe place_region(Recipe recipe, const std::string& handle, Rect slots);
Recipe rename_region(Recipe recipe, const std::string& handle, const std::string& name);
Recipe recolour_region(Recipe recipe, const std::string& handle, uint32_t colour);
/// Replaces the keywords it lays. A staircase or link keeps those of its exits and locks as well.
Recipe set_region_keywords(Recipe recipe, const std::string& handle, const Keywords& keywords);
Recipe delete_region(Recipe recipe, const std::string& handle);
/// Every generated region goes back to how it was laid. Drawn regions stay.
Recipe forget_region_edits(Recipe recipe);

/// The recipe's own table, or else the built-in one.
std::vector<RegionLayer> layers_of(const Recipe& recipe);
std::vector<RoomDesign> catalog_of(const Recipe& recipe);

/// Regions drawn on a layer that has gone move to `drawn`.
Recipe with_layers(Recipe recipe, const std::vector<RegionLayer>& layers);
/// Drawn regions and designs that name the layer follow it.
Recipe rename_layer(Recipe recipe, const std::string& from, const std::string& to);
Recipe with_catalog(Recipe recipe, const std::vector<RoomDesign>& catalog);

/// A design, yet to be furnished, that fills the hole. Its name is not in the catalog.
RoomDesign design_for(const CatalogHole& hole, const std::vector<RoomDesign>& catalog);

}  // namespace undercroft::regions
