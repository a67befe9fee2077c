#include "generate/passes/terrain/rifts.hpp"

#include "geometry/directions.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::terrain {
namespace {

/// A wavering line through a cell. Distances across it are in 64ths of a cell, as a direction's length gives them.
struct RiftLine {
    Point through;
    Point course;
    ValueNoise bends;
    ValueNoise jags;

    int bend_at(int along) const { return bends.at({along, 0}) * 3 / 2 + jags.at({along, 0}) / 2; }
};

/// A rift is at its best across open rooms, and at its worst along a passage, where it does not show.
int score_of(const TerrainSite& site, const RiftLine& line) {
    const int reach = std::min(100, std::max(site.plan.area().w, site.plan.area().h));
    const int origin = line.bend_at(0);
    int score = 0;
    for (int along = -reach; along <= reach; ++along) {
        const Point ahead = line.through + tile_at(line.course * along, {direction_length, direction_length});
        if (!site.plan.area().grown(4).contains(ahead)) continue;
        const Point aside = Point{-line.course.y, line.course.x} * (line.bend_at(along) - origin);
        const Point at = ahead + Point{aside.x / (direction_length * direction_length),
                                       aside.y / (direction_length * direction_length)};
        const RoomId room = site.plan.room_at(at);
        if (room == FloorPlan::rock) continue;
        const bool is_awkward =
            site.level.rooms[room].kind == RoomKind::corridor || site.footing[at] || site.terrain.at(at).is_hazard();
        score += is_awkward ? -2 : site.wall_beside(at) ? -1 : 2;
    }
    return score;
}

/// A landing of some size is left before each door, so that no bridge starts in a doorway.
bool is_near_footing(const TerrainSite& site, Point cell) {
    return site.footing[cell] || std::ranges::any_of(all_sides, [&](Side side) {
               const Point next = cell + step(side);
               return site.plan.has_opening({cell, side}) ||
                      (site.footing[next] && site.plan.has_opening({next, side}));
           });
}

RiftLine best_line(const TerrainSite& site, TerrainKind kind, Random& random) {
    std::optional<RiftLine> best;
    int best_score = INT32_MIN;
    for (int attempt = 0; attempt < 10; ++attempt) {
        const RiftLine line{random.pick(site.floor),
                            direction(random.below(direction_count)),
                            {random.bits(), 12},
                            {random.bits(), kind == TerrainKind::chasm ? 3 : 5}};
        const int score = score_of(site, line);
        if (score <= best_score) continue;
        best = line;
        best_score = score;
    }
    return *best;
}

}  // namespace
[[gnu::flatten]] void lay_rift(TerrainSite& site, TerrainKind kind, Random random) {
    constexpr int furthest_aside = 10 * direction_length;
    const RiftLine line = best_line(site, kind, random);
    const int origin = line.bend_at(0);
    std::vector<Point> cells;
    for (RoomId id = 0; id < std::ssize(site.level.rooms); ++id) {
        if (site.level.rooms[id].kind == RoomKind::corridor) continue;
        cells.clear();
        // A landing left before a blank wall would point to the secret door in it.
        bool shows_secret = false;
        for (const Point cell : site.floor_of(id)) {
            const int aside = cross(line.course, cell - line.through) + origin;
            if (std::abs(aside) > furthest_aside || site.terrain[cell].is_hazard()) continue;
            const int along = floor_div(dot(line.course, cell - line.through), direction_length);
            if (std::abs(aside - line.bend_at(along)) > 78 + line.jags.at({along, 9}) / 4) continue;
            shows_secret |= site.is_secret_sill(cell);
            if (!is_near_footing(site, cell)) cells.push_back(cell);
        }
        // It would be only crumbs along a wall, or would leave no room to speak of.
        if (shows_secret || cells.size() < 4 || 5 * cells.size() > 3 * site.floor_of(id).size()) continue;
        for (const Point cell : cells) site.lay(cell, kind);
    }
}

}  // namespace undercroft::terrain
