#include "generate/mission/site.hpp"

namespace undercroft::mission {
namespace {

constexpr int horizon = 100'000'000;
constexpr Rect no_lane{2 * horizon, 2 * horizon, 0, 0};

Rect lane_from(const Door& door) {
    return spanning(door.outside(1), door.outside(horizon));
}

}  // namespace

Site::Site(Chamber first) : way_in_lane_(lane_from({{0, 0}, Side::north})), way_on_lane_(no_lane) {
    first.pose = {Point{} - entrances_of(first.outline).begin()->cell};
    add(first);
    for (const Door& door : first.doors()) {
        if (door.side == Side::south && !way_on_) set_way_on(door);
    }
}

bool Site::could_be_way_on(const Door& door) const {
    return door.side != Side::north && has_space_for(lane_from(door), door.side);
}

void Site::set_way_on(std::optional<Door> door) {
    way_on_ = door;
    way_on_lane_ = door ? lane_from(*door) : no_lane;
}

Site::Mark Site::mark() const {
    return {plan_.chambers.size(),  plan_.arms.size(), plan_.connectors.size(),
            plan_.footprint.size(), plan_.bounds,      way_on_};
}

void Site::go_back(const Mark& mark) {
    for (size_t i = mark.footprint; i < plan_.footprint.size(); ++i) ground_.refill(plan_.footprint[i]);
    plan_.chambers.resize(mark.chambers);
    plan_.arms.resize(mark.arms);
    plan_.connectors.resize(mark.connectors);
    plan_.footprint.resize(mark.footprint);
    plan_.bounds = mark.bounds;
    set_way_on(mark.way_on);
}

}  // namespace undercroft::mission
