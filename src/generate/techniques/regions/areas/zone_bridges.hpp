#pragma once

#include "generate/regions/keywords.hpp"
#include "model/level.hpp"

namespace undercroft::regions {

/// Slots of one zone that lie together on one level.
struct ZonePiece {
    int layer = 0;
    Keywords keywords;
    std::vector<Point> slots;
    /// Its end of each bridge to another piece.
    std::vector<Point> bridges;
};

/// Joins the pieces by the shortest runs of slots. Of equal runs, the one nearest to `favoured` is taken.
void bridge_pieces(std::vector<ZonePiece>& pieces, Rect slots, Point favoured);

}  // namespace undercroft::regions
