#pragma once

#include "base/random.hpp"
#include "generate/regions/world.hpp"

namespace undercroft::regions {

/// A place that a region can cover: a slot of the zone, or a room of another technique's map.
struct Site {
    std::vector<int> neighbours;
    /// What earlier layers have laid here.
    Keywords keywords;
    /// How many steps it lies from the zone's edge.
    int inland = 0;
    /// Regions grow through a corridor, but do not start in one or count it.
    bool corridor = false;
};

using Sites = std::vector<Site>;

/// The sites of one region, and its keyword: none if the layer's rules allowed none.
struct Claim {
    std::vector<int> sites;
    Keywords keywords;
};

/// Gives the sites their claims' keywords, for the rules of later layers to read.
void stamp(Sites& sites, const std::vector<Claim>& claims);

/// Shares out every site among irregular blobs of about this many rooms.
std::vector<Claim> grow_blobs(const Sites& sites, int size, Random random);

/// Gives each claim a keyword of the layer, by the layer's rules, and unlike its neighbours' where it can.
void choose_themes(std::vector<Claim>& claims, const Sites& sites, const RegionRules& world, int layer, Random random);

/// Patches of one layer never overlap each other. `percent` scales the layer's density.
std::vector<Claim> scatter_patches(const Sites& sites, const RegionRules& world, int layer, int percent, Random random);

/// Adds a note for each keyword that has fewer regions than its `least`, and for themes left without a keyword.
void note_unmet_rules(const std::vector<Claim>& claims, const Layer& layer, std::vector<Note>& notes);

}  // namespace undercroft::regions
