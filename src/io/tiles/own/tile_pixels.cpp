#include "io/tiles/own/tile_pixels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.hpp"

namespace undercroft::own_tiles {
namespace {

Point wrapped(Point place, Point period) {
    return {(place.x + period.x * 4) % period.x, (place.y + period.y * 4) % period.y};
}

}  // namespace

PatchEdge edge_from(Vec place, Neighbours neighbours, double rounding) {
    const auto has = [&](int bit) { return (neighbours >> bit & 1) != 0; };
    PatchEdge nearest;
    // Each quarter has its corner's bit, and those of the upright and the level side that meet there.
    constexpr std::array<std::array<int, 3>, 4> quarters{{{1, 2, 0}, {3, 2, 4}, {5, 6, 4}, {7, 6, 0}}};
    for (const auto& [corner, upright, level] : quarters) {
        const Vec way{upright == 2 ? 1.0 : -1.0, level == 4 ? 1.0 : -1.0};
        const Vec in{way.x > 0 ? tile_side - place.x : place.x, way.y > 0 ? tile_side - place.y : place.y};
        const auto offer = [&](double depth, Vec outward) {
            if (depth < nearest.depth) nearest = {depth, unit_vector({outward.x * way.x, outward.y * way.y})};
        };
        if (!has(upright)) offer(in.x, {1, 0});
        if (!has(level)) offer(in.y, {0, 1});
        if (has(upright) && has(level) && !has(corner)) offer(in.length(), in);
        const Vec round{rounding - in.x, rounding - in.y};
        if (!has(upright) && !has(level) && round.x > 0 && round.y > 0) offer(rounding - round.length(), round);
    }
    return nearest;
}

double speckle(Point place, int stream) {
    const auto part = [](int number) { return uint64_t{static_cast<uint16_t>(number)}; };
    const uint64_t bits = scramble(part(stream + 1) << 32 | part(place.x) << 16 | part(place.y));
    return static_cast<double>(bits >> 40) * 0x1p-23 - 1;
}

double tile_noise(Vec place, Point bumps, int stream) {
    const Vec scaled{place.x * bumps.x / tile_side, place.y * bumps.y / tile_side};
    const Point low = cell_at(scaled);
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const auto along_row = [&](int y) {
        return std::lerp(speckle(wrapped({low.x, y}, bumps), stream), speckle(wrapped({low.x + 1, y}, bumps), stream),
                         eased(scaled.x - low.x));
    };
    return std::lerp(along_row(low.y), along_row(low.y + 1), eased(scaled.y - low.y));
}

Vec varied_place(Vec place, int variant) {
    const double freedom = 7 * ramp(edge_from(place, 0, 8).depth, 0, 9);
    return place + Vec{tile_noise(place, {2, 2}, 50 + variant), tile_noise(place, {2, 2}, 60 + variant)} * freedom;
}

Shard shard_at(Vec place, int pieces_across, int stream) {
    const double pitch = static_cast<double>(tile_side) / pieces_across;
    const Point own = cell_at(place * (1 / pitch));
    Shard shard;
    double nearest = 1e9;
    double second = 1e9;
    for (const Point cell : Rect{own.x - 1, own.y - 1, 3, 3}) {
        const Point seed = wrapped(cell, {pieces_across, pieces_across});
        const Vec jitter{speckle(seed, stream), speckle(seed, stream + 1)};
        const Vec offset = place - (vec(cell) + Vec{0.5, 0.5} + jitter * 0.36) * pitch;
        const double distance = offset.length();
        second = std::min(second, std::max(nearest, distance));
        if (distance >= nearest) continue;
        nearest = distance;
        shard = {offset, 0, speckle(seed, stream + 2)};
    }
    shard.gap = second - nearest;
    return shard;
}

Colour toned(Colour colour, double factor) {
    const auto tone = [&](uint8_t value) { return static_cast<uint8_t>(std::clamp(value * factor, 0.0, 255.0)); };
    return {tone(colour.red), tone(colour.green), tone(colour.blue), colour.alpha};
}

uint32_t premultiplied(Colour colour) {
    return uint32_t{colour.alpha} << 24 | toned(colour, colour.alpha / 255.0).hex();
}

double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

}  // namespace undercroft::own_tiles
