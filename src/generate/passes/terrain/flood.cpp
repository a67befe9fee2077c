#include "generate/passes/terrain/flood.hpp"

#include "geometry/value_noise.hpp"

namespace undercroft::terrain {
namespace {

/// Heights run from 0 to this. A ledge, a dais, steps and the brink of a chasm stand above the floor round them.
constexpr int highest_ground = 1023;
/// The share of a flood, in percent, that is low enough to be deep.
constexpr int deep_share = 45;

bool is_wet(const TerrainSite& site, Point cell) {
    const std::optional<TerrainKind> kind = site.terrain.at(cell).kind;
    return kind && is_water(*kind);
}

/// Of each cell of the floor. Seen from the side, water finds its level.
[[gnu::flatten]] std::vector<uint16_t> heights_of(const TerrainSite& site, Random& random) {
    const bool has_rifts = std::ranges::any_of(site.floor, [&](Point at) { return site.terrain.at(at).is_hazard(); });
    const Rect area = site.plan.area();
    const ValueNoise basins(random.bits(), 16);
    const ValueNoise hollows(random.bits(), 4);
    std::vector<uint16_t> heights(site.floor.size());
    std::ranges::transform(site.floor, heights.begin(), [&](Point at) {
        if (site.level.view == Projection::side) return (area.bottom() - 1 - at.y) * highest_ground / area.h;
        const auto is_brink = [&](Side side) {
            return site.terrain.at(at + step(side)).is_hazard() && !is_wet(site, at + step(side));
        };
        const bool is_raised =
            (!site.is_bare(at) && !is_wet(site, at)) || (has_rifts && std::ranges::any_of(all_sides, is_brink));
        return 3 * ValueNoise::highest + basins.at(at) * 5 / 2 + hollows.at(at) / 2 +
               (is_raised ? 2 * ValueNoise::highest - 1 : 0);
    });
    return heights;
}

/// Deep water keeps a rim of shallows, and stays clear of where anybody must stand.
[[gnu::flatten]] bool can_be_deep(const TerrainSite& site, Point cell) {
    const RoomId room = site.plan.room_at(cell);
    for (const Point near : cell_rect(cell).grown(1)) {
        const bool is_side = near.x == cell.x || near.y == cell.y;
        if (site.plan.room_at(near) == room ? !is_wet(site, near) || (is_side && site.footing[near]) : is_side)
            return false;
    }
    return true;
}

}  // namespace

[[gnu::flatten]] void lay_flood(TerrainSite& site, int percent, Random random) {
    if (percent == 0) return;
    const std::vector<uint16_t> heights = heights_of(site, random);
    const auto can_flood = [&](Point at) {
        return !is_wet(site, at) && !site.terrain[at].is_hazard() && !site.terrain[at].is_lock;
    };
    int64_t wanted = (std::ssize(site.floor) * percent + 50) / 100;
    std::array<int, highest_ground + 1> counts{};
    for (size_t i = 0; i < heights.size(); ++i) {
        wanted -= is_wet(site, site.floor[i]);
        counts[heights[i]] += can_flood(site.floor[i]);
    }
    int surface = 0;
    int deep_below = 0;
    const int64_t left_when_shallow = wanted * (100 - deep_share) / 100;
    for (; surface < highest_ground && wanted > counts[surface]; ++surface) {
        wanted -= counts[surface];
        if (wanted > left_when_shallow) deep_below = surface + 1;
    }
    for (size_t i = 0; i < heights.size(); ++i) {
        const Point at = site.floor[i];
        if (heights[i] <= surface && can_flood(at) && (heights[i] < surface || wanted-- > 0))
            site.lay(at, TerrainKind::water);
    }
    if (site.level.view == Projection::side) return;
    std::vector<Point> deep;
    for (size_t i = 0; i < heights.size(); ++i) {
        if (heights[i] < deep_below && can_be_deep(site, site.floor[i])) deep.push_back(site.floor[i]);
    }
    for (const Point at : deep) site.lay(at, TerrainKind::deep_water);
    // Water that is deep for less than two cells each way would look like a well or a trench.
    const auto is_deep = [&](Point at) { return site.terrain[at].kind == TerrainKind::deep_water; };
    for (const Point at : deep) {
        const auto fills_square = [&](Side side) {
            const Point next = step(turned(side, 1));
            return is_deep(at + step(side)) && is_deep(at + next) && is_deep(at + step(side) + next);
        };
        if (std::ranges::none_of(all_sides, fills_square)) site.lay(at, TerrainKind::water);
    }
}

void freeze_water(TerrainSite& site) {
    for (const Point at : site.terrain.area()) {
        if (is_wet(site, at) && !site.terrain[at].is_lock) site.terrain[at].kind = TerrainKind::ice;
    }
}

}  // namespace undercroft::terrain
