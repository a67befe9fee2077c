#pragma once

#include <functional>
#include <span>
#include "base/random.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {

/// A room that a region can cover: a slot of the zone, or a room of another technique's map.
struct CoverableRoom {
    std::vector<int> neighbours;
    /// What earlier layers have laid here.
    Keywords keywords;
    /// How many steps it lies from the zone's edge.
    int edge_distance = 0;
    /// Regions grow through a corridor, but do not start in one or count it.
    bool corridor = false;
};

using CoverableRooms = std::vector<CoverableRoom>;

/// The rooms of one region, and its keyword: none if the layer's rules allowed none.
struct RoomGroup {
    std::vector<int> rooms;
    Keywords keywords;
};

/// Removes a random item, without keeping the order of the rest.
template <class Item>
Item take_any(std::vector<Item>& list, Random& random) {
    std::swap(list[random.below(static_cast<int>(list.size()))], list.back());
    const Item taken = list.back();
    list.pop_back();
    return taken;
}

/// Gives the rooms their groups' keywords, for the rules of later layers to read.
void add_keywords(CoverableRooms& rooms, const std::vector<RoomGroup>& groups);

/// Shares out every room among irregular blobs of about this many rooms.
std::vector<RoomGroup> grow_blobs(const CoverableRooms& rooms, int size, Random random);

/// Gives each group a keyword of the layer, by the layer's rules, and unlike its neighbours' where it can.
void choose_themes(std::vector<RoomGroup>& groups, const CoverableRooms& rooms, const RegionRules& rules, int layer,
                   Random random);

/// Somewhere that a patch is needed: in one room if it can be, or else in the first of the others that will do.
struct PatchSite {
    int best = 0;
    std::span<const int> others;
};

/// Patches that are laid before any at random.
struct NeededPatches {
    std::vector<PatchSite> sites;
    /// Whether a patch with this keyword serves in this room.
    std::function<bool(const std::string& keyword, int room)> serves;
};

/// Patches of one layer never overlap each other. `percent` scales the layer's density.
std::vector<RoomGroup> scatter_patches(const CoverableRooms& rooms, const RegionRules& rules, int layer, int percent,
                                       Random random, const NeededPatches& needed = {});

/// Adds a note for each keyword that has fewer regions than its `least`, and for themes left without a keyword.
void note_unmet_rules(const std::vector<RoomGroup>& groups, const RegionLayer& layer, std::vector<Note>& notes);

}  // namespace undercroft::regions
