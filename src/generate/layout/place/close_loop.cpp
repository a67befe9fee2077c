#include "generate/layout/place/close_loop.hpp"

namespace undercroft::layout {
namespace {

constexpr int bend_cost = 6;

/// A corridor between two doors: straight, a Z, an L or a U, as they face. A bend is two cells out, so that rock lies
/// between it and the wall. Most are too long, so it is measured before it is drawn.
class DirectRoute {
public:
    DirectRoute(const DoorSpot& from, const DoorSpot& to)
        : from_(from),
          to_(to),
          distance_(manhattan(from.cell, to.cell)),
          ahead_(dot(to.cell - from.cell, step(from.side))),
          aside_(distance_ - std::abs(ahead_)),
          bends_(is_u()                           ? 2
                 : to.side == opposite(from.side) ? 2 * (aside_ != 0)
                                                  : 1) {}

    bool is_possible() const {
        return is_u() ? aside_ >= 2
                      : std::min(ahead_, dot(from_.cell - to_.cell, step(to_.side))) >= (bends_ == 2 ? 4 : 2);
    }

    int cost() const { return PlacementCosts::corridor_cell_cost * (distance_ + 4 * is_u()) + bend_cost * bends_; }

    LoopCorridor corridor() const {
        if (bends_ == 0) return {{from_.cell, to_.cell}, 2};
        if (bends_ == 1) return {{from_.cell, from_.outside(ahead_), to_.cell}, 3};
        const int out = is_u() ? std::max(0, ahead_) + 2 : ahead_ / 2;
        return {{from_.cell, from_.outside(out), to_.outside(std::abs(out - ahead_)), to_.cell}, 4};
    }

private:
    bool is_u() const { return to_.side == from_.side; }

    const DoorSpot& from_;
    const DoorSpot& to_;
    int distance_;
    int ahead_;
    int aside_;
    int bends_;
};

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
    const int penalty_cost = costs.cost_of_door(1);
    for (const DoorSpot& start : from) {
        // No corridor is shorter than the distance, which rules out many doors at once.
        const int start_cost = start.penalty * penalty_cost;
        if (start_cost + PlacementCosts::corridor_cell_cost * manhattan(start.cell, nearest_in(ends, start.cell)) >=
            budget)
            continue;
        if (!space.has_space_outside(start, 1)) continue;
        for (const DoorSpot& end : to) {
            const DirectRoute route(start, end);
            const int cost = start_cost + end.penalty * penalty_cost + route.cost();
            if (cost >= budget || !route.is_possible()) continue;
            LoopCorridor corridor = route.corridor();
            if (!is_free(space, corridor, unbuilt)) continue;
            corridor.penalty = start.penalty + end.penalty;
            corridor.cost = budget = cost;
            best = corridor;
        }
    }
    return best;
}

}  // namespace undercroft::layout
