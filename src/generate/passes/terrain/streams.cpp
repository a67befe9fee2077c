#include "generate/passes/terrain/streams.hpp"

#include "base/error.hpp"
#include "geometry/best_first.hpp"
#include "geometry/flood_fill.hpp"
#include "geometry/value_noise.hpp"

namespace undercroft::terrain {
namespace {

constexpr int unreached = -1;

/// Bare floor against the wall of a room, and not beside a door or anything else.
bool can_end_stream(const TerrainSite& site, Point cell) {
    return site.level.rooms[site.plan.room_at(cell)].kind == RoomKind::room &&
           site.plan.cut_at(cell) == CellCut::whole && !site.footing[cell] && site.is_bare(cell) &&
           site.wall_beside(cell) &&
           std::ranges::none_of(all_sides, [&](Side side) { return site.footing[cell + step(side)] != 0; });
}

/// The most outlying of a few such cells.
std::optional<Point> pick_source(const TerrainSite& site, Random& random) {
    const Point middle = site.plan.area().centre();
    std::optional<Point> best;
    for (int attempt = 0, found = 0; attempt < 200 && found < 5; ++attempt) {
        const Point cell = random.pick(site.floor);
        if (!can_end_stream(site, cell)) continue;
        ++found;
        if (!best || manhattan(cell, middle) > manhattan(*best, middle)) best = cell;
    }
    return best;
}

/// The floor that water from one cell can get to without falling into a chasm, nearest first.
struct Watershed {
    [[gnu::flatten]] Watershed(const TerrainSite& site, Point source)
        : steps(site.plan.area(), unreached), cells{source} {
        cells.reserve(site.floor.size());
        steps[source] = 0;
        flood_fill(cells, [&](Point at, Side heading) {
            if (steps[at] != unreached || !site.joins({at - step(heading), heading}) ||
                !site.terrain.at(at).is_passable())
                return false;
            steps[at] = steps[at - step(heading)] + 1;
            return true;
        });
    }

    Grid<int> steps;
    std::vector<Point> cells;
};

/// Among the further cells, the one that lies furthest as the crow flies, so that the stream crosses the level.
std::optional<Point> pick_sink(const TerrainSite& site, const Watershed& watershed, Random& random) {
    const auto count = static_cast<int>(watershed.cells.size());
    const Point source = watershed.cells.front();
    std::optional<Point> best;
    for (int attempt = 0, found = 0; attempt < 200 && found < 6; ++attempt) {
        const Point cell = watershed.cells[random.between(count / 2, count - 1)];
        if (cell == source || !can_end_stream(site, cell)) continue;
        ++found;
        if (!best || manhattan(cell, source) > manhattan(*best, source)) best = cell;
    }
    return best;
}

/// From the source to the sink, by the low ground, and off the walls where it can.
[[gnu::flatten]] std::vector<Point> course_of(const TerrainSite& site, const Watershed& watershed, Point sink,
                                              const ValueNoise& ground) {
    constexpr int usual_step = 5;
    const Rect area = site.plan.area();
    const auto number_of = [&](Point at) { return (at.y - area.y) * area.w + at.x - area.x; };
    const auto cell_of = [&](int number) { return area.corner() + Point{number % area.w, number / area.w}; };
    AStarSearch search;
    search.offer(number_of(sink), 0, 0, number_of(sink));
    int64_t steps_left = INT64_MAX;
    search.run(steps_left, [&](int number, int cost) {
        const Point from = cell_of(number);
        if (from == watershed.cells.front()) return search.offer_finish(number, 0);
        const std::optional<TerrainKind> kind = site.terrain.at(from).kind;
        const int onward = cost + 8 + ground.at(from) / 18 + (site.wall_beside(from) ? 6 : 0) +
                           (kind && kind != TerrainKind::water ? 12 : 0);
        for (const Side side : all_sides) {
            const Point to = from + step(side);
            if (watershed.steps[to] != unreached && site.joins({from, side}))
                search.offer(number_of(to), onward, usual_step * watershed.steps[to], number);
        }
    });
    std::vector<Point> course{watershed.cells.front()};
    while (course.back() != sink) course.push_back(cell_of(search.parent(number_of(course.back()))));
    return course;
}

void add_end(TerrainSite& site, const char* kind, Point cell) {
    site.footing[cell] = 1;
    if (!site.level.lattice)
        site.level.features.push_back(
            {.kind = kind, .room = site.plan.room_at(cell), .at = cell, .facing = site.wall_beside(cell)});
}

void lay_water(TerrainSite& site, std::span<const Point> course, const ValueNoise& swell) {
    const auto wet = [&](Point from, Side side) {
        if (site.joins_within_room({from, side}) && site.is_bare(from + step(side)))
            site.lay(from + step(side), TerrainKind::water);
    };
    for (size_t i = 0; i < course.size(); ++i) {
        const Point at = course[i];
        if (!site.terrain[at].is_hazard()) site.lay(at, TerrainKind::water);
        const int fullness = i < 2 || i + 3 > course.size() ? ValueNoise::highest : swell.at(at + Point{100, 0});
        if (fullness > 5) {
            wet(at, Side::east);
            wet(at, Side::south);
        }
        if (fullness > 80) {
            wet(at, Side::west);
            wet(at, Side::north);
        }
    }
}

}  // namespace

void lay_stream(TerrainSite& site, Random random, const std::stop_token& stop) {
    constexpr int tries = 8;
    for (int attempt = 1; attempt <= tries; ++attempt) {
        throw_if_stopped(stop);
        const std::optional<Point> source = pick_source(site, random);
        if (!source) return;
        const Watershed watershed(site, *source);
        // Secret doors and chasms may shut the source off from most of the level.
        if (attempt < tries && (1 + attempt) * watershed.cells.size() < site.floor.size()) continue;
        const std::optional<Point> sink = pick_sink(site, watershed, random);
        if (!sink) continue;
        const ValueNoise ground(random.bits(), 4);
        lay_water(site, course_of(site, watershed, *sink, ground), ground);
        add_end(site, "spring", *source);
        return add_end(site, "sinkhole", *sink);
    }
}

}  // namespace undercroft::terrain
