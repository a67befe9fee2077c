#include "generate/techniques/mission/layout/close_loop.hpp"

namespace undercroft::mission {
namespace {

constexpr int bend_cost = 6;

/// Straight, a Z, an L or a U, as the doors face. A bend is two cells out, so that rock lies between it and the wall.
std::optional<Closing> route(const Door& from, const Door& to) {
    const Point apart = to.cell - from.cell;
    const int ahead = dot(apart, step(from.side));
    const int aside = std::abs(dot(apart, along(from.side)));
    if (to.side == opposite(from.side)) {
        if (ahead < (aside == 0 ? 2 : 4)) return std::nullopt;
        if (aside == 0) return Closing{{from.cell, to.cell}, 2};
        return Closing{{from.cell, from.outside(ahead / 2), to.outside(ahead - ahead / 2), to.cell}, 4};
    }
    if (to.side == from.side) {
        if (aside < 2) return std::nullopt;
        const int out = std::max(0, ahead) + 2;
        return Closing{{from.cell, from.outside(out), to.outside(out - ahead), to.cell}, 4};
    }
    if (ahead < 2 || dot(apart, step(to.side)) > -2) return std::nullopt;
    return Closing{{from.cell, from.outside(ahead), to.cell}, 3};
}

bool is_free(const Site& site, const Closing& closing, std::span<const Rect> unbuilt) {
    for (int leg = 0; leg + 1 < closing.count; ++leg) {
        // Each leg looks one cell past a bend, and stops one short of a door.
        const Side heading = side_of(closing.points[leg + 1] - closing.points[leg]);
        const Point end = closing.points[leg + 1] + step(heading) * (leg + 2 == closing.count ? -1 : 1);
        const Rect walled = Site::with_walls(spanning(closing.points[leg] + step(heading), end), heading);
        if (std::ranges::any_of(unbuilt, [&](Rect rect) { return rect.overlaps(walled); }) || !site.is_clear(walled))
            return false;
    }
    return true;
}

}  // namespace

[[gnu::flatten]] std::optional<Closing> close_ring(const Site& site, const Doors& from, const Doors& to,
                                                   std::span<const Rect> unbuilt, const Taste& taste, int budget) {
    std::optional<Closing> best;
    Rect ends;
    for (const Door& end : to) ends = united(ends, cell_rect(end.cell));
    if (ends.empty()) return best;
    for (const Door& start : from) {
        // No corridor is shorter than the distance, which rules out most pairs of doors at once.
        const auto too_dear = [&](Point end, int awkwardness) {
            return Taste::corridor_cell * manhattan(start.cell, end) +
                       taste.cost_of_door(start.awkwardness + awkwardness) >=
                   budget;
        };
        if (too_dear(nearest_in(ends, start.cell), 0)) continue;
        for (const Door& end : to) {
            if (too_dear(end.cell, end.awkwardness)) continue;
            std::optional<Closing> closing = route(start, end);
            if (!closing) continue;
            closing->awkwardness = start.awkwardness + end.awkwardness;
            closing->cost = taste.cost_of_door(closing->awkwardness) + bend_cost * (closing->count - 2);
            for (int i = 1; i < closing->count; ++i)
                closing->cost += Taste::corridor_cell * manhattan(closing->points[i - 1], closing->points[i]);
            if (closing->cost >= budget || !is_free(site, *closing, unbuilt)) continue;
            budget = closing->cost;
            best = closing;
        }
    }
    return best;
}

}  // namespace undercroft::mission
