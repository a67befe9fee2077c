#include "generate/passes/terrain/ledges.hpp"

#include "geometry/directions.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::terrain {
namespace {

constexpr int least_room_for_ledge = 30;

/// The floor beyond a line across the room, which in a cave wavers. Empty if anything is in the way there.
[[gnu::flatten]] std::vector<Point> floor_beyond_line(const TerrainSite& site, RoomId id, Point way, Random& random) {
    const Room& room = site.level.rooms[id];
    const Rect main = room.largest_rect();
    const ValueNoise waver(random.bits(), 3);
    const Point corner{way.x > 0 ? main.right() - 1 : main.x, way.y > 0 ? main.bottom() - 1 : main.y};
    const int reach = dot(way, corner - main.centre());
    const int line = room.is_cave() ? std::max(direction_length, reach / 3)
                                    : std::max(reach - 2 * direction_length, reach / 2 + direction_length / 2);
    std::vector<Point> cells;
    for (const Point at : site.floor_of(id)) {
        const int past = dot(way, at - main.centre()) - line;
        if (past < -ValueNoise::highest / 2 || past + (room.is_cave() ? waver.at(at) / 2 : 0) < 0) continue;
        if (site.footing[at] || !site.is_bare(at)) return {};
        cells.push_back(at);
    }
    return cells;
}

/// At the ledge's foot, as near to its middle as there is clear floor to step from.
void add_steps_to(TerrainSite& site, std::span<const Point> ledge) {
    Point sum;
    for (const Point at : ledge) sum += at - ledge.front();
    const auto count = static_cast<int>(ledge.size());
    const Point middle = ledge.front() + Point{sum.x / count, sum.y / count};
    std::optional<Edge> best;
    for (const Point at : ledge) {
        for (const Side down : all_sides) {
            const Point foot = at + step(down);
            if (!site.is_bare(foot) || !site.is_bare(foot + step(down)) || !site.joins_within_room({at, down}) ||
                !site.joins_within_room({foot, down}) || site.footing[foot])
                continue;
            if (!best || squared_length(foot - middle) < squared_length(best->cell - middle))
                best = {foot, opposite(down)};
        }
    }
    if (best) site.lay(best->cell, TerrainKind::steps, best->side);
}

void raise_ledge(TerrainSite& site, RoomId id, Random random) {
    const bool is_cave = site.level.rooms[id].is_cave();
    const int first = random.below(direction_count);
    for (int attempt = 0; attempt < (is_cave ? 8 : 4); ++attempt) {
        const Point way = direction(is_cave ? first + 9 * attempt : 6 * (first + attempt));
        const std::vector<Point> cells = floor_beyond_line(site, id, way, random);
        if (cells.size() < 6 || 2 * cells.size() > site.floor_of(id).size()) continue;
        for (const Point at : cells) site.lay(at, TerrainKind::ledge);
        return add_steps_to(site, cells);
    }
}

void add_flight(TerrainSite& site, const Room& corridor, Random random) {
    const Rect run = corridor.largest_rect();
    if (std::min(run.w, run.h) > 2 || std::max(run.w, run.h) < 5 || corridor.is_cave()) return;
    const Side up = turned(run.w > run.h ? Side::east : Side::north, 2 * random.below(2));
    const Rect flight =
        run.w > run.h ? Rect{run.centre().x - 1, run.y, 2, run.h} : Rect{run.x, run.centre().y - 1, run.w, 2};
    for (const Point at : flight) {
        const auto branches = [&](Side side) { return site.joins({at, side}) && !flight.contains(at + step(side)); };
        if (site.footing[at] || !site.is_bare(at) || branches(turned(up, 1)) || branches(turned(up, 3))) return;
    }
    for (const Point at : flight) site.lay(at, TerrainKind::steps, up);
}

}  // namespace

void lay_ledges(TerrainSite& site, int percent, const Random& random) {
    for (RoomId id = 0; id < std::ssize(site.level.rooms) && percent > 0; ++id) {
        const Room& room = site.level.rooms[id];
        if (!random.fork(id, 0).chance(percent)) continue;
        if (room.kind == RoomKind::corridor) {
            add_flight(site, room, random.fork(id, 1));
        } else if (site.floor_of(id).size() >= least_room_for_ledge) {
            raise_ledge(site, id, random.fork(id, 1));
        }
    }
}

}  // namespace undercroft::terrain
