#include "generate/layout/loops/ways_out.hpp"

#include <algorithm>

#include "generate/layout/place/route_corridor.hpp"

namespace undercroft::layout {
namespace {

/// Work is counted in steps of a search for a corridor.
constexpr int ways_scanned_in_a_step = 2;

bool comes_near(const ConnectorCorridor& corridor, Rect area) {
    for (int leg = 0; leg < corridor.leg_count(); ++leg) {
        if (corridor.leg(leg).grown(1).overlaps(area)) return true;
    }
    return false;
}

bool is_clear(const LayoutSpace& space, const ConnectorCorridor& corridor) {
    for (int leg = 0; leg < corridor.leg_count(); ++leg) {
        const Side heading = corridor.heading(leg);
        if (!space.has_space_for(spanning(corridor.points[leg], corridor.points[leg + 1]).moved(step(heading)),
                                 heading))
            return false;
    }
    return true;
}

}  // namespace

bool WaysOut::is_current(const LayoutSpace& space, Link link, const Way& way) {
    const std::optional<int> room = space.pieces_of(link.first).room;
    return room && space.room(*room).pose == way.pose && !space.are_joined(link.first, link.second);
}

bool WaysOut::keep_open(const LayoutSpace& space, const LayoutPlan& plan, Rect added, std::span<const OpenLink> near,
                        const PolicyForLink& policy, int64_t& work_left) {
    work_left -= std::ssize(ways_) / ways_scanned_in_a_step + std::ssize(near);
    const auto find_way = [&](Link link, const DoorSpots& doors) {
        std::optional<ConnectorCorridor> corridor = way_outside(space, doors, &work_left);
        if (!corridor) return false;
        ways_[link] = {space.room_of(link.first).pose, *std::move(corridor)};
        return true;
    };
    for (const OpenLink& open : near) {
        const Link link{open.from, open.to};
        const auto known = ways_.find(link);
        const bool is_known = known != ways_.end() && is_current(space, link, known->second);
        if (policy(open.from, open.to) < (is_known ? Policy::keep_if_known : Policy::keep)) continue;
        const bool holds = is_known &&
                           std::ranges::count(open.doors, known->second.corridor.points.front(), &DoorSpot::cell) > 0 &&
                           is_clear(space, known->second.corridor);
        if (!holds && !find_way(link, open.doors)) return false;
    }
    return std::ranges::all_of(ways_, [&](const auto& known) {
        const auto& [link, way] = known;
        return !comes_near(way.corridor, added) || !is_current(space, link, way) ||
               policy(link.first, link.second) == Policy::ignore || is_clear(space, way.corridor) ||
               find_way(link, doors_in_order(space, plan, link.first, link.second));
    });
}

void WaysOut::add_claims(const LayoutSpace& space, Rect area, const PolicyForLink& policy,
                         std::vector<Rect>& claims) const {
    for (const auto& [link, way] : ways_) {
        if (way.corridor.leg_count() == 1 || !comes_near(way.corridor, area) || !is_current(space, link, way) ||
            policy(link.first, link.second) == Policy::ignore)
            continue;
        for (int leg = 0; leg + 1 < way.corridor.leg_count(); ++leg) {
            if (way.corridor.leg(leg).overlaps(area)) claims.push_back(way.corridor.leg(leg).grown(1));
        }
    }
}

}  // namespace undercroft::layout
