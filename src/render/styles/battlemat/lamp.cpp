#include "render/styles/battlemat/lamp.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/vec.hpp"

namespace undercroft::battlemat {
namespace {

constexpr double half_flame = 0.3;

/// The share of a flame that can be seen from a place. Each wall hides a part of its width, so shadows have soft
/// edges.
float flame_seen(Vec place, double distance, const std::vector<const LightBlocker*>& blockers) {
    const Vec back = place * (-1 / distance);
    double hidden = 0;
    for (const LightBlocker* blocker : blockers) {
        if (place.dot(blocker->away) <= blocker->distance) continue;
        const Vec a = blocker->from - place;
        const Vec b = blocker->to - place;
        const Vec seen_a{a.dot(back.turned()), a.dot(back)};
        const Vec seen_b{b.dot(back.turned()), b.dot(back)};
        if (seen_a.y <= 0 && seen_b.y <= 0) continue;
        const auto across = [&](Vec end, Vec other) {
            if (end.y <= 0) return std::copysign(half_flame, end.x * other.y - other.x * end.y);
            return std::clamp(end.x * distance / end.y, -half_flame, half_flame);
        };
        hidden += std::abs(across(seen_a, seen_b) - across(seen_b, seen_a));
        if (hidden >= 2 * half_flame) return 0;
    }
    return static_cast<float>(1 - hidden / (2 * half_flame));
}

/// Whether it may stand between the flame and some place in a box.
bool may_shade(const LightBlocker& blocker, const BoundingBox& box) {
    const Vec middle = box.middle();
    const Vec half = box.size() * 0.5;
    const auto spread = [&](Vec way) { return half.x * std::abs(way.x) + half.y * std::abs(way.y); };
    if (middle.dot(blocker.away) + spread(blocker.away) <= blocker.distance) return false;
    const BoundingBox swept{{std::min(-half_flame, box.low.x), std::min(-half_flame, box.low.y)},
                            {std::max(half_flame, box.high.x), std::max(half_flame, box.high.y)}};
    if (!box_of(Segment{blocker.from, blocker.to}).meets(swept)) return false;
    const Vec aside = middle.turned();
    const double width = std::max(spread(aside), half_flame * aside.length());
    const double from = blocker.from.dot(aside);
    const double to = blocker.to.dot(aside);
    return std::min(from, to) <= width && std::max(from, to) >= -width;
}

}  // namespace

Lamp::Lamp(const Light& light, std::span<const WallLine> walls) : light_(light) {
    const BoundingBox reach = box_around(light.at, {light.range, light.range});
    for (const WallLine& wall : walls) {
        if (!box_of(wall).meets(reach) || wall.distance_to(light.at) > light.range) continue;
        const Vec from = wall.from - light.at;
        const Vec run = wall.to - wall.from;
        const Vec normal = unit_vector(run).turned();
        const double side = from.dot(normal) < 0 ? -1 : 1;
        blockers_.push_back({from, from + run, normal * side, from.dot(normal) * side});
    }
}

void Lamp::shine(Point cell, const CellLattice& lattice, std::span<Flames> flames) const {
    const Vec corner = vec(cell) - light_.at;
    const BoundingBox box{corner + lattice.bounds.low, corner + lattice.bounds.high};
    thread_local std::vector<const LightBlocker*> between;
    between.clear();
    for (const LightBlocker& blocker : blockers_) {
        if (may_shade(blocker, box)) between.push_back(&blocker);
    }
    const Flames colour{light_.colour.red / 255.0F, light_.colour.green / 255.0F, light_.colour.blue / 255.0F};
    for (int node = 0; node < lattice.count; ++node) {
        const Vec place = corner + Vec{lattice.x[node], lattice.y[node]};
        const double distance = place.length() + 1e-6;
        if (distance >= light_.range) continue;
        float strength = flame_strength(distance / light_.range);
        if (!between.empty()) strength *= flame_seen(place, distance, between);
        for (size_t i = 0; i < colour.size(); ++i) flames[node][i] += strength * colour[i];
    }
}

}  // namespace undercroft::battlemat
