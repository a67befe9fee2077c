#pragma once

#include "generate/regions/explain.hpp"
#include "render/overlays/regions/stack.hpp"

namespace undercroft::sandbox::regions_tool {

/// The fields of the texels that shaders/overlap.frag reads. Edges are a bit for each neighbouring slot across which
/// an outline runs: north, east, south, west, north-west, north-east, south-west and south-east.
namespace field {

/// Plane 0 is each room's tint as RGBA. Plane 1 has the edges of holes, then these.
inline constexpr int match_edges = 8;
inline constexpr uint32_t floor = 1U << 16;
inline constexpr uint32_t hole = 1U << 17;
inline constexpr int cut = 18;

/// Each further plane is a sheet: a region's RGB and its edges, or 0. Its look has the inset in 512ths, then these.
inline constexpr int opacity = 12;
inline constexpr int pattern = 20;
inline constexpr int line = 23;
/// From 1. A sheet that lies on the map has 0.
inline constexpr int plate = 25;

}  // namespace field

struct OverlapRequest {
    std::shared_ptr<const Dungeon> dungeon;
    int level = 0;
    Values view;
    /// No texture may have a longer side.
    int longest_side = 4096;

    bool operator==(const OverlapRequest&) const = default;
};

/// All that the window shows of a level's regions, worked out away from the interface's thread.
struct OverlapData {
    OverlapRequest of;
    RegionPicture picture = RegionPicture::map;
    regions::RegionOverlaps overlap;
    std::optional<regions::ExplodedView> stack;
    /// The page with the stack on it, if there is one.
    Rect stack_page;

    /// The slots that the planes hold, with a border. On a vast level each stands for several.
    Lattice lattice;
    Grid<RoomId> room_at;
    Grid<uint32_t> planes;
    Grid<uint32_t> looks;
    int sheet_count = 0;

    std::vector<regions::CatalogHole> holes;
    regions::Keywords known;
    /// How many rooms match the query, if there is one.
    std::optional<int> matches;
    /// The ends of the heat map.
    int coolest = 0;
    int hottest = 0;

    /// Without a stack it is worked out when asked for, which a drag never does.
    Rect page() const;
    /// Whether there is nothing to lay over the map.
    bool blank() const { return lattice.columns == 0; }
    /// The room that a plate of the exploded view shows at this place on the page.
    std::optional<RoomId> room_on_plate(Vec place) const;
};

OverlapData overlap_data_of(const OverlapRequest& request);

}  // namespace undercroft::sandbox::regions_tool
