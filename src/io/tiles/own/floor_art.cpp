#include "io/tiles/own/floor_art.hpp"

#include <cmath>

namespace undercroft::own_tiles {
namespace {

double plank_tone(Point pixel, int variant) {
    const int plank = pixel.y / 8;
    if (pixel.y % 8 == 7 || pixel.x == (plank * 13 + variant * 9 + 4) % tile_side) return 0.68;
    return (pixel.y % 8 == 0 ? 1.07 : 1) + 0.05 * speckle({plank, 0}, 80) +
           0.05 * tile_noise(vec(pixel), {2, 24}, 81 + variant);
}

double chequer_tone(Point pixel, int variant) {
    if (pixel.x % 8 == 7 || pixel.y % 8 == 7) return 0.78;
    const Point square{pixel.x / 8, pixel.y / 8};
    return ((square.x + square.y) % 2 == 0 ? 1.05 : 0.93) + 0.03 * speckle(square, 84 + variant);
}

double marble_tone(Point pixel, int variant) {
    if (pixel.x == tile_side - 1 || pixel.y == tile_side - 1) return 0.8;
    const double vein = tile_noise(vec(pixel), {2, 3}, 87 + variant) + 0.3 * tile_noise(vec(pixel), {8, 8}, 90);
    return 0.93 + 0.07 * ramp(std::abs(vein), 0, 0.15);
}

double cobble_tone(Point pixel, int variant) {
    const Shard stone = shard_at(varied_place(vec(pixel), variant), 4, 91);
    return stone.gap < 1 ? 0.74 : 1 + 0.05 * stone.tone - 0.015 * (stone.offset.x + stone.offset.y);
}

double soil_tone(Point pixel, int variant) {
    const double grit = speckle(pixel, 94 + variant);
    return 1 + 0.035 * tile_noise(varied_place(vec(pixel), variant), {5, 5}, 97) + 0.02 * grit +
           (std::abs(grit) > 0.985 ? 0.16 * grit : 0);
}

double bedrock_tone(Point pixel, int variant) {
    const Vec place = varied_place(vec(pixel), variant);
    const double crack = ramp(shard_at(place, 2, 98).gap, 1.3, 0.4) * ramp(tile_noise(place, {3, 3}, 101), -0.3, 0.3);
    return soil_tone(pixel, variant) - 0.14 * crack;
}

double drift_tone(Point pixel, int variant) {
    const Vec place = varied_place(vec(pixel), variant);
    return 1 + 0.022 * std::sin(place.y * full_turn / 8 + 2 * tile_noise(place, {2, 2}, 102)) +
           0.012 * speckle(pixel, 103);
}

double grass_tone(Point pixel, int variant) {
    const auto has_blade = [&](int below) { return speckle({pixel.x, pixel.y + below}, 104 + variant) > 0.95; };
    const double blade = has_blade(0) ? -0.12 : has_blade(1) || has_blade(2) ? 0.1 : 0;
    return 1 + blade + 0.035 * tile_noise(varied_place(vec(pixel), variant), {4, 4}, 107);
}

}  // namespace

const std::vector<FloorArt>& other_floors() {
    static const std::vector<FloorArt> floors{
        {"wood", rgb(0xa8845c), plank_tone},         {"earth", rgb(0x8f785c), soil_tone},
        {"tile", rgb(0xab8c78), chequer_tone},       {"cobble", rgb(0x938e86), cobble_tone},
        {"marble", rgb(0xc6c2ba), marble_tone},      {"sand", rgb(0xcab488), drift_tone},
        {"rock", rgb(0x8e8578), bedrock_tone},       {"mud", rgb(0x74644e), soil_tone},
        {"grass", rgb(0x86a85c), grass_tone},        {"forest_biome", rgb(0x668c50), grass_tone},
        {"swamp_biome", rgb(0x6c7c58), grass_tone},  {"desert_biome", rgb(0xd8bf84), drift_tone},
        {"snowy_biome", rgb(0xdce6ec), drift_tone},  {"mountain_biome", rgb(0x9a948c), bedrock_tone},
        {"ashen_biome", rgb(0x6a6260), bedrock_tone}};
    return floors;
}

}  // namespace undercroft::own_tiles
