#include "io/tiles/own/terrain_art.hpp"

#include <algorithm>
#include <cmath>

namespace undercroft::own_tiles {
namespace {

constexpr Colour no_terrain{0, 0, 0, 0};

/// A pixel of a patch whose shore wanders.
struct TerrainSpot {
    Point pixel;
    Vec place;
    PatchEdge edge;

    Vec varied;
};

TerrainSpot spot_of(Point pixel, Neighbours same, int variant, double inset) {
    const Vec place = vec(pixel) + Vec{0.5, 0.5};
    PatchEdge edge = edge_from(place, same, 12);
    edge.depth += 1.1 * tile_noise(place, {4, 4}, 1) + 0.5 * tile_noise(place, {9, 9}, 2) - inset;
    return {pixel, place, edge, varied_place(place, variant)};
}

Colour rippled(Colour water, const TerrainSpot& spot, double strength) {
    const Shard shard = shard_at(spot.varied, 2, 30);
    const double glint = ramp(shard.gap, 2, 0.4) * ramp(tile_noise(spot.varied, {4, 4}, 33), -0.6, 0.6);
    return lighter(toned(water, 1 + 0.04 * tile_noise(spot.varied, {3, 6}, 34)), strength * glint);
}

Colour water_pixel(const TerrainSpot& spot) {
    const double depth = spot.edge.depth;
    if (depth < 0) return rgb(0x26323a).faded(0.4 * ramp(depth, -2, -0.5));
    if (depth < 1.1) return rgb(0xb9dfe0).faded(0.85);
    return rippled(rgb(0x3f93ad), spot, 0.24).faded(0.62 + 0.2 * ramp(depth, 1, 7));
}

Colour deep_water_pixel(const TerrainSpot& spot) {
    const double depth = spot.edge.depth;
    return rippled(mixed(rgb(0x2f7396), rgb(0x1c4a75), ramp(depth, 1, 8)), spot, 0.12).faded(ramp(depth, -1.5, 2.5));
}

Colour lava_pixel(const TerrainSpot& spot) {
    const double depth = spot.edge.depth;
    if (depth < 0) return rgb(0x2a1410).faded(0.6 * ramp(depth, -2, 0));
    if (depth < 2.2) return toned(rgb(0x3a211d), 1 + 0.25 * speckle(spot.pixel, 35));
    const Shard shard = shard_at(spot.varied, 3, 36);
    const Colour molten = mixed(rgb(0xffd24a), rgb(0xf0641a), ramp(shard.gap, 0, 2.2));
    const Colour cooled = mixed(molten, rgb(0x9c2410), ramp(shard.gap, 1.5, 5) * (0.65 + 0.35 * shard.tone));
    return mixed(rgb(0xb52e10), cooled, ramp(depth, 2, 5));
}

/// The far side shows as a cliff.
Colour chasm_pixel(const TerrainSpot& spot) {
    const double depth = spot.edge.depth;
    if (depth < -1.2) return no_terrain;
    if (depth < 0) return rgb(0xc2b7a2).faded(0.8);
    const double cliff = 4 + 9 * ramp(-spot.edge.outward.y, 0, 1);
    const Colour rock = toned(rgb(0x5a4e48), 1 + 0.28 * tile_noise(spot.place, {12, 2}, 39));
    return mixed(rock, rgb(0x08070d), ramp(depth, -1, cliff));
}

Colour rubble_pixel(const TerrainSpot& spot) {
    const Shard shard = shard_at(spot.varied, 4, 41);
    const bool is_stone = spot.edge.depth + shard.offset.dot(spot.edge.outward) > 2 && spot.edge.depth > -1.5 &&
                          shard.offset.length() < 3.9 + 1.4 * shard.tone;
    if (!is_stone || shard.gap < 1)
        return rgb(0x332b26).faded(is_stone ? 0.75
                                            : (0.42 + 0.12 * speckle(spot.pixel, 44)) * ramp(spot.edge.depth, -1, 4));
    return toned(rgb(0x9b958c), 1 + 0.12 * shard.tone - 0.05 * shard.offset.x - 0.065 * shard.offset.y);
}

Colour ice_pixel(const TerrainSpot& spot) {
    const double depth = spot.edge.depth;
    if (depth < 0) return rgb(0xeef8fc).faded(0.5 * ramp(depth + speckle(spot.pixel, 45), -2, 0.5));
    if (depth < 1.5) return rgb(0xf0fafd).faded(0.92);
    const Shard shard = shard_at(spot.varied, 2, 46);
    return lighter(toned(rgb(0xa9d5e6), 1 + 0.03 * shard.tone), 0.55 * ramp(shard.gap, 1.2, 0.3)).faded(0.88);
}

/// Raised floor, with its side showing to the south and its shadow beyond that.
Colour raised_pixel(Colour top, const PatchEdge& edge) {
    const double side = 4 * ramp(edge.outward.y, 0.3, 0.8);
    if (edge.depth < 0) return rgb(0x15131c).faded(0.35 * ramp(edge.depth, -2, 0) * ramp(edge.lit(), 0.8, -0.2));
    if (edge.depth < 1) return toned(top, 0.35);
    if (edge.depth < 1 + side) return toned(top, 0.55 + 0.025 * edge.depth);
    return toned(top, edge.depth < 2 + side ? 1.14 : 1);
}

Colour ledge_pixel(const TerrainSpot& spot) {
    const Shard shard = shard_at(spot.varied, 2, 47);
    const double tone = (shard.gap < 0.8 ? 0.88 : 1) + 0.03 * speckle(spot.pixel, 48) + 0.02 * shard.tone;
    return raised_pixel(toned(rgb(0xb5a88f), tone), spot.edge);
}

Colour dais_pixel(Point pixel, Neighbours same, int variant) {
    PatchEdge edge = edge_from(vec(pixel) + Vec{0.5, 0.5}, same, 3);
    edge.depth -= 1;
    const double inlay = edge.depth - 4 * ramp(edge.outward.y, 0.3, 0.8);
    if (inlay >= 4 && inlay < 5) return rgb(0xb08d3e);
    const bool is_dark_square = inlay >= 5 && (pixel.x / 8 + pixel.y / 8) % 2 == 1;
    const double tone = (is_dark_square ? 0.9 : 1) + 0.025 * tile_noise(vec(pixel), {8, 8}, 70 + variant);
    return raised_pixel(toned(rgb(0xcfc8ba), tone), edge);
}

}  // namespace

Colour terrain_pixel(TerrainKind kind, Point pixel, Neighbours same, int variant) {
    const auto spot = [&](double inset) { return spot_of(pixel, same, variant, inset); };
    switch (kind) {
    case TerrainKind::water: return water_pixel(spot(2.5));
    case TerrainKind::deep_water: return deep_water_pixel(spot(2));
    case TerrainKind::lava: return lava_pixel(spot(2));
    case TerrainKind::chasm: return chasm_pixel(spot(2));
    case TerrainKind::rubble: return rubble_pixel(spot(2));
    case TerrainKind::ice: return ice_pixel(spot(2.5));
    case TerrainKind::ledge: return ledge_pixel(spot(2));
    case TerrainKind::dais: return dais_pixel(pixel, same, variant);
    default: return no_terrain;
    }
}

}  // namespace undercroft::own_tiles
