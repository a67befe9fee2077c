#include "generate/passes/terrain/patches.hpp"

#include "geometry/directions.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::terrain {

void lay_keyword_terrain(TerrainSite& site, std::span<const KeywordTerrain> keywords, Random random) {
    const ValueNoise ground(random.bits(), 4);
    const bool from_side = site.level.view == Projection::side;
    for (const auto& [keyword, kind] : keywords) {
        for (RoomId id = 0; id < std::ssize(site.level.rooms); ++id) {
            const Room& room = site.level.rooms[id];
            if (std::ranges::count(room.keywords, keyword) == 0) continue;
            const Rect bounds = room.bounds();
            const Point middle = room.largest_rect().centre();
            for (const Point at : site.floor_of(id)) {
                if (!site.is_bare(at)) continue;
                // Its middle is always covered, so that even a closet shows its keyword.
                const int height = ground.at(at) + std::min(0, 50 * manhattan(at, middle) - 150);
                if (from_side ? at.y + 1 < bounds.bottom() : height > (is_water(kind) ? 60 : 0)) continue;
                if (kind == TerrainKind::deep_water) site.lay(at, TerrainKind::water);
                if (!is_impassable(kind) || (!from_side && !site.wall_beside(at))) site.lay(at, kind);
            }
        }
    }
}

void lay_rubble(TerrainSite& site, int percent, const Random& random) {
    for (RoomId id = 0; id < std::ssize(site.level.rooms) && percent > 0; ++id) {
        Random own = random.fork(id);
        const std::span<const Point> floor = site.floor_of(id);
        if (site.level.rooms[id].kind != RoomKind::room || floor.empty() || !own.chance(percent)) continue;
        Point heart = own.pick(floor);
        for (int attempt = 0; attempt < 12 && (!site.wall_beside(heart) || !site.is_bare(heart) || site.footing[heart]);
             ++attempt)
            heart = own.pick(floor);
        const int size = std::min(12, 1 + static_cast<int>(floor.size()) / 10);
        for (const Point at : cell_rect(heart).grown(3)) {
            if (site.plan.room_at(at) != id || !site.is_bare(at) || (site.footing[at] && !site.is_secret_sill(at)))
                continue;
            if (squared_length(at - heart) <= size / 2 + own.below(size / 2 + 1)) site.lay(at, TerrainKind::rubble);
        }
    }
}

}  // namespace undercroft::terrain
