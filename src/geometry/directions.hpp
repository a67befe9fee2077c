#pragma once

#include "geometry/rect.hpp"

namespace undercroft {

inline constexpr int direction_count = 24;
/// About the length of each direction's step.
inline constexpr int direction_length = 64;

/// Clockwise from east, in integers, so that a layout needs no sine. Any number from 0 up will do.
constexpr Point direction(int number) {
    constexpr std::array<int, 7> sines{0, 17, 32, 45, 55, 62, 64};
    const Point quarter = step(turned(Side::east, number / 6));
    return quarter * sines[6 - number % 6] + Point{-quarter.y, quarter.x} * sines[number % 6];
}

/// So many cells in that direction.
constexpr Point towards(int number, int distance) {
    const Point way = direction(number) * distance;
    return {way.x / direction_length, way.y / direction_length};
}

constexpr int dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// How far `b` lies to the right of `a`, times the length of `a`.
constexpr int cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

constexpr int squared_length(Point run) {
    return dot(run, run);
}

}  // namespace undercroft
