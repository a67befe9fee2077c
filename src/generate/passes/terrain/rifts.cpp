#include "generate/passes/terrain/rifts.hpp"

#include "geometry/directions.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::terrain {
namespace {

/// The middle of a room that is large, near the level's middle, and not yet riven: the best of a few.
Point place_to_cross(const TerrainSite& site, Random& random) {
    const Rect area = site.plan.area();
    Point best;
    int best_score = INT32_MIN;
    for (int attempt = 0; attempt < 6; ++attempt) {
        const Rect room = site.level.rooms[site.plan.room_at(random.pick(site.floor))].largest_rect();
        const int score = 10 * std::min({room.w, room.h, 7}) -
                          80 * manhattan(room.centre(), area.centre()) / (area.w + area.h) -
                          (site.terrain.at(room.centre()).is_hazard() ? 100 : 0);
        if (score <= best_score) continue;
        best = room.centre();
        best_score = score;
    }
    return best;
}

}  // namespace

[[gnu::flatten]] void lay_rift(TerrainSite& site, TerrainKind kind, Random random) {
    // In 64ths of a cell, as the direction's length gives them.
    constexpr int furthest_bend = 5 * direction_length;
    const Point through = place_to_cross(site, random);
    const Point course = direction(random.below(direction_count));
    const ValueNoise bends(random.bits(), 12);
    const ValueNoise jags(random.bits(), kind == TerrainKind::chasm ? 3 : 5);
    const auto middle_at = [&](int along) { return bends.at({along, 0}) * 3 / 2 + jags.at({along, 0}) / 2; };
    const int origin = middle_at(0);
    for (const Point cell : site.floor) {
        const int aside = cross(course, cell - through) + origin;
        if (std::abs(aside) > 2 * furthest_bend || site.terrain[cell].is_hazard()) continue;
        const int along = floor_div(dot(course, cell - through), direction_length);
        if (std::abs(aside - middle_at(along)) <= 82 + jags.at({along, 9}) / 4) site.lay(cell, kind);
    }
}

}  // namespace undercroft::terrain
