#pragma once

#include <cstdint>

#include "geometry/vec.hpp"
#include "render/marks/drawing.hpp"

// What the ground tiles are computed from. Places are in pixels from a tile's top left corner, and every pattern
// repeats after one tile, so that any two tiles join.
namespace undercroft::own_tiles {

inline constexpr int tile_side = 32;

/// Which of the eight tiles round one are of its kind: a bit each, clockwise from north, in the order of a Wang id.
using Neighbours = uint8_t;
inline constexpr Neighbours all_neighbours = 0xff;

/// The nearest edge of a patch of tiles, seen from a pixel.
struct PatchEdge {
    /// Below 0 outside the patch.
    double depth = tile_side;
    /// Out of the patch, with a length of 1.
    Vec outward;

    /// 1 where the edge faces the light in the north-west, and -1 where it faces away.
    double lit() const { return -0.6 * outward.x - 0.8 * outward.y; }
};

/// `rounding` is the radius of the patch's outer corners.
PatchEdge edge_from(Vec place, Neighbours neighbours, double rounding);

/// Smooth, from -1 to 1, with this many bumps across and down a tile.
double tile_noise(Vec place, Point bumps, int stream);
/// The place pushed about by a variant, though not at the tile's sides, so that a wide patch shows no repeat.
Vec varied_place(Vec place, int variant);
/// From -1 to 1, and unrelated for any two places.
double speckle(Point place, int stream);

/// One of the irregular pieces that a tile is broken into.
struct Shard {
    /// From its middle to the pixel.
    Vec offset;
    /// How far the pixel is from the next piece.
    double gap = 0;
    /// From -1 to 1, the same all over the piece.
    double tone = 0;
};

Shard shard_at(Vec place, int pieces_across, int stream);

/// Lighter or darker by a factor.
Colour toned(Colour colour, double factor);
/// As a Picture holds it.
uint32_t premultiplied(Colour colour);
/// 0 up to `from`, 1 from `to`, and even between.
double ramp(double value, double from, double to);

}  // namespace undercroft::own_tiles
