#include "generate/techniques/regions/areas/zone_bridges.hpp"

#include "geometry/disjoint_sets.hpp"
#include "geometry/flood_fill.hpp"
#include "geometry/grid.hpp"

#include <array>

namespace undercroft::regions {
namespace {

struct NearestPiece {
    int piece = -1;
    int distance = 0;
    /// The way to it.
    Side back = Side::north;
};

/// Two slots side by side that are nearest to different pieces.
struct BridgeMiddle {
    int length = 0;
    int from_favoured = 0;
    std::array<Point, 2> slots;

    auto operator<=>(const BridgeMiddle&) const = default;
};

Grid<NearestPiece> nearest_pieces(const std::vector<ZonePiece>& pieces, Rect slots) {
    Grid<NearestPiece> nearest(slots);
    std::vector<Point> reached;
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        for (const Point slot : pieces[piece].slots) nearest[reached.emplace_back(slot)].piece = piece;
    }
    flood_fill(reached, [&](Point slot, Side heading) {
        if (!nearest.contains(slot) || nearest[slot].piece >= 0) return false;
        const NearestPiece from = nearest[slot - step(heading)];
        nearest[slot] = {from.piece, from.distance + 1, opposite(heading)};
        return true;
    });
    return nearest;
}

}  // namespace

void bridge_pieces(std::vector<ZonePiece>& pieces, Rect slots, Point favoured) {
    if (pieces.size() < 2) return;
    const Grid<NearestPiece> nearest = nearest_pieces(pieces, slots);
    std::vector<BridgeMiddle> middles;
    for (const Point slot : slots) {
        for (const Point next : {slot + step(Side::east), slot + step(Side::south)}) {
            if (slots.contains(next) && nearest[slot].piece != nearest[next].piece)
                middles.push_back(
                    {nearest[slot].distance + nearest[next].distance, manhattan(slot, favoured), {slot, next}});
        }
    }
    std::sort(middles.begin(), middles.end());

    DisjointSets joined(pieces.size());
    Grid<uint8_t> built(slots);
    for (const BridgeMiddle& middle : middles) {
        if (!joined.join(nearest[middle.slots[0]].piece, nearest[middle.slots[1]].piece)) continue;
        for (Point slot : middle.slots) {
            for (; nearest[slot].distance > 0 && built[slot] == 0; slot += step(nearest[slot].back)) {
                built[slot] = 1;
                pieces[nearest[slot].piece].bridges.push_back(slot);
            }
        }
    }
}

}  // namespace undercroft::regions
