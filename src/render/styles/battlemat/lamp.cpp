#include "render/styles/battlemat/lamp.hpp"

#include <algorithm>
#include <cmath>

#include <utility>
#include "geometry/vec.hpp"
#include "render/styles/battlemat/small_buffer.hpp"

namespace undercroft::battlemat {
namespace {

constexpr float half_flame = 0.3F;

/// The share of a flame that can be seen from four places. Each wall hides a part of its width, so shadows have soft
/// edges.
Float4 flame_seen(Float4 x, Float4 y, Float4 distance, std::span<const LightBlocker* const> blockers) {
    const Float4 back_x = -x / distance;
    const Float4 back_y = -y / distance;
    Float4 hidden{};
    for (const LightBlocker* blocker : blockers) {
        const Int4 before = x * blocker->away_x + y * blocker->away_y <= blocker->distance;
        if (all_true(before)) continue;
        // How far aside of the way to the flame, and how far along it.
        const auto seen = [&](float end_x, float end_y) {
            return std::pair((end_y - y) * back_x - (end_x - x) * back_y, (end_x - x) * back_x + (end_y - y) * back_y);
        };
        const auto from = seen(blocker->from_x, blocker->from_y);
        const auto to = seen(blocker->to_x, blocker->to_y);
        const auto across = [&](const auto& end, const auto& other) {
            const Float4 past =
                end.first * other.second < other.first * end.second ? splat(-half_flame) : splat(half_flame);
            return end.second <= 0 ? past : clamped(end.first * distance / end.second, -half_flame, half_flame);
        };
        const Float4 width = across(from, to) - across(to, from);
        hidden += (before | ((from.second <= 0) & (to.second <= 0))) != 0 ? Float4{} : max4(width, -width);
        if (all_true(hidden >= 2 * half_flame)) break;
    }
    return clamped(1 - hidden / (2 * half_flame));
}

/// Those that may stand between the flame and some place in a box. `found` has space for them all.
std::span<const LightBlocker*> find_blockers(std::span<const LightBlocker> all, const BoundingBox& box,
                                             std::span<const LightBlocker*> found) {
    const auto single = [](Vec place) { return std::array{static_cast<float>(place.x), static_cast<float>(place.y)}; };
    const auto [x, y] = single(box.middle());
    const auto [half_x, half_y] = single(box.size() * 0.5);
    const float west = std::min(-half_flame, x - half_x);
    const float east = std::max(half_flame, x + half_x);
    const float north = std::min(-half_flame, y - half_y);
    const float south = std::max(half_flame, y + half_y);
    const float width = std::max(half_x * std::abs(y) + half_y * std::abs(x), half_flame * std::sqrt(x * x + y * y));
    size_t count = 0;
    // No branch here could be predicted, so there is none.
    for (const LightBlocker& wall : all) {
        const float from = wall.from_y * x - wall.from_x * y;
        const float to = wall.to_y * x - wall.to_x * y;
        const float furthest =
            x * wall.away_x + y * wall.away_y + half_x * std::abs(wall.away_x) + half_y * std::abs(wall.away_y);
        const Float4 least = min4(Float4{wall.from_x, wall.from_y, from, wall.distance},
                                  Float4{wall.to_x, wall.to_y, to, wall.distance});
        const Float4 most = max4(Float4{wall.from_x, wall.from_y, from, wall.distance},
                                 Float4{wall.to_x, wall.to_y, to, wall.distance});
        found[count] = &wall;
        count += all_true((least <= Float4{east, south, width, furthest}) & (most >= Float4{west, north, -width, 0}));
    }
    return found.first(count);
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
        const auto single = [](double value) { return static_cast<float>(value); };
        blockers_.push_back({single(from.x), single(from.y), single(from.x + run.x), single(from.y + run.y),
                             single(normal.x * side), single(normal.y * side), single(from.dot(normal) * side)});
    }
}

void Lamp::shine(Point cell, const CellLattice& lattice, std::span<Flames> flames) const {
    const Vec corner = vec(cell) - light_.at;
    const BoundingBox box{corner + lattice.bounds.low, corner + lattice.bounds.high};
    SmallBuffer<const LightBlocker*, 512> space(blockers_.size());
    const std::span<const LightBlocker*> between = find_blockers(blockers_, box, space.items());
    const Flames colour{light_.colour.red / 255.0F, light_.colour.green / 255.0F, light_.colour.blue / 255.0F};
    for (int node = 0; node < lattice.count; node += lanes) {
        const Float4 x = lattice.x.four(node) + static_cast<float>(corner.x);
        const Float4 y = lattice.y.four(node) + static_cast<float>(corner.y);
        const Float4 distance = sqrt4(x * x + y * y) + 1e-6F;
        Float4 strength = flame_strength(min4(distance / static_cast<float>(light_.range), splat(1)));
        if (all_true(strength <= 0)) continue;
        if (!between.empty()) strength *= flame_seen(x, y, distance, between);
        for (int lane = 0; lane < std::min(lanes, lattice.count - node); ++lane) {
            for (size_t i = 0; i < colour.size(); ++i) flames[node + lane][i] += strength[lane] * colour[i];
        }
    }
}

}  // namespace undercroft::battlemat
