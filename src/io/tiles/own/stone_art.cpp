#include "io/tiles/own/stone_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace undercroft::own_tiles {
namespace {

constexpr int face_height = 11;
constexpr Colour wall_ink = rgb(0x15131c);

/// A slab has its joint on its south and east sides.
Colour slab_pixel(Point pixel, int variant) {
    static const std::array<std::vector<Rect>, plain_floor_variants> layouts{
        {{{0, 0, 16, 16}, {16, 0, 16, 16}, {0, 16, 16, 16}, {16, 16, 16, 16}},
         {{0, 0, 32, 16}, {0, 16, 16, 16}, {16, 16, 16, 16}},
         {{0, 0, 16, 16}, {0, 16, 16, 16}, {16, 0, 16, 32}},
         {{0, 0, 20, 16}, {20, 0, 12, 16}, {0, 16, 12, 16}, {12, 16, 20, 16}}}};
    const Rect slab =
        *std::ranges::find_if(layouts[variant % plain_floor_variants], [&](Rect one) { return one.contains(pixel); });
    const Point from_start = pixel - slab.corner();
    const Point from_end = Point{slab.right() - 1, slab.bottom() - 1} - pixel;
    const Colour stone = mixed(rgb(0xa0947f), rgb(0x968f86), 0.5 + 0.5 * speckle(slab.corner(), 20 + variant));
    const bool worn_corner = std::min(from_start.x, from_end.x - 1) + std::min(from_start.y, from_end.y - 1) == 0;
    if (from_end.x == 0 || from_end.y == 0) return toned(stone, 0.7 + 0.04 * speckle(pixel, variant));
    if (worn_corner) return toned(stone, 0.8);
    const double bevel = std::min(from_start.x, from_start.y) == 0 ? 0.07
                         : std::min(from_end.x, from_end.y) == 1   ? -0.05
                                                                   : 0;
    return toned(stone, 1 + bevel + 0.045 * speckle(slab.corner(), 40 + variant) +
                            0.03 * tile_noise(vec(pixel), {6, 6}, variant) + 0.02 * speckle(pixel, variant));
}

bool is_on_crack(Vec place, int variant) {
    constexpr std::array<Vec, 5> crack{{{5, 3}, {11, 9}, {10, 14}, {17, 20}, {26, 23}}};
    if (variant % 2 == 1) place = {tile_side - place.y, place.x};
    for (size_t i = 1; i < crack.size(); ++i) {
        if (Segment{crack[i - 1], crack[i]}.distance_to(place) < 0.55) return true;
    }
    return false;
}

Colour with_moss(Colour stone, Point pixel) {
    const double growth = 1 - (vec(pixel) - Vec{14, 16}).length() / 13 + 0.4 * tile_noise(vec(pixel), {8, 8}, 7) +
                          0.2 * speckle(pixel, 8);
    return mixed(stone, toned(rgb(0x66803f), 0.75 * stone.green / 140 + 0.25), 0.75 * ramp(growth, 0.3, 0.6));
}

Colour with_pebbles(Colour stone, Point pixel) {
    for (const Vec pebble : {Vec{8, 22}, Vec{13, 25}, Vec{24, 8}}) {
        const Vec offset = vec(pixel) - pebble;
        if (offset.length() < 1.9) return toned(rgb(0xb0aaa0), 1 - 0.09 * (offset.x + offset.y));
        if ((offset - Vec{1, 1}).length() < 2.1) return toned(stone, 0.66);
    }
    return stone;
}

/// `row` counts from the top of the face.
Colour face_pixel(Point pixel, int row) {
    const int course = row / 4;
    const int along = (pixel.x + 4 * (course % 2)) % tile_side;
    const Colour brick = toned(rgb(0x58566a), 1.02 - 0.025 * row + 0.09 * speckle({along / 8, course}, 3));
    if (row == face_height - 1) return wall_ink;
    if (row % 4 == 3 || along % 8 == 7) return toned(brick, 0.58);
    return toned(brick, (row % 4 == 0 && row > 0 ? 1.12 : row == 0 ? 0.7 : 1) + 0.03 * speckle(pixel, 4));
}

Colour top_pixel(Point pixel, const PatchEdge& edge) {
    constexpr int coping = 7;
    if (edge.depth < 1) return wall_ink;
    if (edge.depth >= coping) {
        const Shard shard = shard_at(vec(pixel), 3, 10);
        const double relief = shard.gap < 1 ? 0.9 : 1 + 0.035 * shard.tone;
        return toned(rgb(0x282633), relief * (0.62 + 0.38 * ramp(edge.depth, coping, coping + 3)));
    }
    const bool runs_level = std::abs(edge.outward.y) > std::abs(edge.outward.x);
    const int along = (runs_level ? pixel.x : pixel.y) + 4;
    const Colour stone = toned(rgb(0x7f8094), 1 + 0.06 * speckle({along / 8 % 4, runs_level}, 5));
    if (along % 8 == 7) return toned(stone, 0.62);
    const double bevel = edge.depth < 2 ? 0.1 + 0.14 * edge.lit() : edge.depth > coping - 1 ? -0.14 : 0;
    return toned(stone, 1 + bevel + 0.03 * speckle(pixel, 6));
}

}  // namespace

Colour floor_pixel(Point pixel, int variant) {
    const Colour stone = slab_pixel(pixel, variant);
    switch (variant - plain_floor_variants) {
    case 0:
    case 1: return is_on_crack(vec(pixel), variant) ? toned(stone, 0.68) : stone;
    case 2: return with_moss(stone, pixel);
    case 3: return with_pebbles(stone, pixel);
    default: return stone;
    }
}

Colour wall_pixel(Point pixel, Neighbours walls) {
    const Vec place = vec(pixel) + Vec{0.5, 0.5};
    const int row = pixel.y - (tile_side - face_height);
    const auto has = [&](int bit) { return (walls >> bit & 1) != 0; };
    if (!has(4) && row >= 0) {
        const bool is_end = (pixel.x == 0 && !has(6)) || (pixel.x == tile_side - 1 && !has(2));
        return is_end ? wall_ink : face_pixel(pixel, row);
    }
    // The top ends where a face begins: this tile's own, or that of the wall beside it.
    constexpr Neighbours southern = 0b0011'1000;
    const PatchEdge sides = edge_from(place, walls | southern, 0);
    const Vec raised{place.x, std::min<double>(place.y + face_height, tile_side)};
    const PatchEdge south = edge_from(raised, walls | static_cast<Neighbours>(~southern), 0);
    return top_pixel(pixel, south.depth < sides.depth ? south : sides);
}

Colour secret_door_pixel(Point pixel, Side facing) {
    const Colour wall = wall_pixel(pixel, is_north_south(facing) ? 0b0100'0100 : 0b0001'0001);
    const Point turned = is_north_south(facing) ? pixel : Point{pixel.y, pixel.x};
    const int from_crack = std::abs(turned.x - 13 - std::abs(turned.y % 10 - 5));
    return from_crack == 0 ? rgb(0xb99cf0) : from_crack == 1 ? wall_ink : wall;
}

}  // namespace undercroft::own_tiles
