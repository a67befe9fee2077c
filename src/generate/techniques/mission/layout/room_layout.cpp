#include "generate/techniques/mission/layout/room_layout.hpp"

namespace undercroft::mission {

void Plan::cover(Rect rect) {
    footprint.push_back(rect);
    bounds = united(bounds, rect);
}

void Plan::add(const Chamber& chamber) {
    chambers.push_back(chamber);
    cover(chamber.box());
}

void Plan::add(const Arm& arm) {
    arms.push_back(arm);
    cover(arm.strip);
}

void Plan::add(Connector connector) {
    for (int leg = 0; leg < connector.leg_count(); ++leg) cover(connector.leg(leg));
    connectors.push_back(std::move(connector));
}

void Plan::add(const Plan& wing, const Pose& pose) {
    for (const Chamber& chamber : wing.chambers) add(Chamber{chamber.node, chamber.outline, pose(chamber.pose)});
    for (const Arm& arm : wing.arms) add(Arm{arm.node, pose(arm.strip)});
    for (Connector connector : wing.connectors) {
        for (Point& point : connector.points) point = pose(point);
        add(std::move(connector));
    }
}

}  // namespace undercroft::mission
