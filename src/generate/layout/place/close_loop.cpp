#include "generate/layout/place/close_loop.hpp"

namespace undercroft::layout {
namespace {

constexpr int bend_cost = 6;

/// Straight, a Z, an L or a U, as the doors face. A bend is two cells out, so that rock lies between it and the wall.
std::optional<LoopCorridor> route(const DoorSpot& from, const DoorSpot& to) {
    const Point apart = to.cell - from.cell;
    const int ahead = dot(apart, step(from.side));
    const int aside = std::abs(dot(apart, along(from.side)));
    if (to.side == opposite(from.side)) {
        if (ahead < (aside == 0 ? 2 : 4)) return std::nullopt;
        if (aside == 0) return LoopCorridor{{from.cell, to.cell}, 2};
        return LoopCorridor{{from.cell, from.outside(ahead / 2), to.outside(ahead - ahead / 2), to.cell}, 4};
    }
    if (to.side == from.side) {
        if (aside < 2) return std::nullopt;
        const int out = std::max(0, ahead) + 2;
        return LoopCorridor{{from.cell, from.outside(out), to.outside(out - ahead), to.cell}, 4};
    }
    if (ahead < 2 || dot(apart, step(to.side)) > -2) return std::nullopt;
    return LoopCorridor{{from.cell, from.outside(ahead), to.cell}, 3};
}

bool is_free(const LayoutSpace& space, const LoopCorridor& corridor, std::span<const Rect> unbuilt) {
    for (int leg = 0; leg + 1 < corridor.count; ++leg) {
        // Each leg looks one cell past a bend, and stops one short of a door.
        const Side heading = side_of(corridor.points[leg + 1] - corridor.points[leg]);
        const Point end = corridor.points[leg + 1] + step(heading) * (leg + 2 == corridor.count ? -1 : 1);
        const Rect walled = LayoutSpace::with_walls(spanning(corridor.points[leg] + step(heading), end), heading);
        if (std::ranges::any_of(unbuilt, [&](Rect rect) { return rect.overlaps(walled); }) || !space.is_clear(walled))
            return false;
    }
    return true;
}

}  // namespace

[[gnu::flatten]] std::optional<LoopCorridor> close_loop(const LayoutSpace& space, const DoorSpots& from,
                                                        const DoorSpots& to, std::span<const Rect> unbuilt,
                                                        const PlacementCosts& costs, int budget) {
    std::optional<LoopCorridor> best;
    Rect ends;
    for (const DoorSpot& end : to) ends = united(ends, cell_rect(end.cell));
    if (ends.empty()) return best;
    for (const DoorSpot& start : from) {
        // No corridor is shorter than the distance, which rules out most pairs of doors at once.
        const auto too_costly = [&](Point end, int penalty) {
            return PlacementCosts::corridor_cell_cost * manhattan(start.cell, end) +
                       costs.cost_of_door(start.penalty + penalty) >=
                   budget;
        };
        if (too_costly(nearest_in(ends, start.cell), 0)) continue;
        for (const DoorSpot& end : to) {
            if (too_costly(end.cell, end.penalty)) continue;
            std::optional<LoopCorridor> corridor = route(start, end);
            if (!corridor) continue;
            corridor->penalty = start.penalty + end.penalty;
            corridor->cost = costs.cost_of_door(corridor->penalty) + bend_cost * (corridor->count - 2);
            for (int i = 1; i < corridor->count; ++i)
                corridor->cost +=
                    PlacementCosts::corridor_cell_cost * manhattan(corridor->points[i - 1], corridor->points[i]);
            if (corridor->cost >= budget || !is_free(space, *corridor, unbuilt)) continue;
            budget = corridor->cost;
            best = corridor;
        }
    }
    return best;
}

}  // namespace undercroft::layout
