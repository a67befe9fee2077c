#include "generate/layout/place/attach_branch.hpp"

namespace undercroft::layout {
namespace {

/// Distances are tried in steps that grow, so a branch of any size takes a few dozen tries.
int further(int distance) {
    return distance + 1 + distance / 8;
}

/// Tests one layout in many poses. What collided last is the likeliest to collide again, so that goes first.
class FitChecker {
public:
    FitChecker(const LayoutSpace& space, const RoomLayout& branch) : space_(space), layout_(branch) {}

    bool operator()(const GridPose& pose) {
        if (collides(pose, last_hit_) || !space_.layout().accepts(layout_, pose)) return false;
        for (size_t i = 0; i < layout_.footprint.size(); ++i) {
            if (!collides(pose, i)) continue;
            last_hit_ = i;
            return false;
        }
        return true;
    }

private:
    bool collides(const GridPose& pose, size_t index) const {
        return !space_.has_space_for(pose(layout_.footprint[index]));
    }

    const LayoutSpace& space_;
    const RoomLayout& layout_;
    size_t last_hit_ = 0;
};

struct BranchPlacement {
    DoorSpot door;
    GridPose pose;
    int cost = 0;
};

/// Keeps the nearest fit outside one door, in either mirroring, if it beats the best so far.
[[gnu::flatten]] void try_door(const LayoutSpace& space, const DoorSpot& door, int extra_cost, const RoomLayout& branch,
                               const PlacementCosts& costs, int longest, std::optional<BranchPlacement>& best) {
    FitChecker fits(space, branch);
    for (const bool mirrored : {false, true}) {
        for (int length = 1; space.has_space_outside(door, length); length = std::min(further(length), longest)) {
            const GridPose pose = GridPose::facing(door.outside(length + 1), door.side, mirrored);
            const int cost = extra_cost + PlacementCosts::corridor_cell_cost * length +
                             costs.cost_of_place(pose(branch.bounds), space.layout().bounds);
            if ((!best || cost < best->cost) && fits(pose)) {
                best = {door, pose, cost};
                break;
            }
            if (length == longest) break;
        }
    }
}

void build(LayoutSpace& space, NodeId from, const RoomLayout& branch, const BranchPlacement& placement) {
    space.add(ConnectorCorridor{
        from, branch.rooms.front().node, {placement.door.cell, placement.pose.origin}, placement.door.penalty});
    space.add(branch, placement.pose);
}

void extend_room(LayoutSpace& space, NodeId node, const DoorSpot& lane, int length) {
    if (length > 0) space.add(RoomExtension{node, spanning(lane.outside(1), lane.outside(length))});
    space.set_onward_door(DoorSpot{lane.outside(length), lane.side});
}

/// The corridor's last leg comes down the branch's entrance lane, so only the others can touch it.
std::vector<Rect> legs_before_last(const ConnectorCorridor& corridor) {
    std::vector<Rect> legs;
    for (int leg = 0; leg + 1 < corridor.leg_count(); ++leg) legs.push_back(corridor.leg(leg));
    return legs;
}

bool keeps_off(std::span<const Rect> places, const RoomLayout& branch, const GridPose& pose) {
    return std::ranges::none_of(places, [&, back = pose.inverse()](Rect place) {
        const Rect walled = back(place.grown(1));
        return walled.overlaps(branch.bounds) &&
               std::ranges::any_of(branch.footprint, [&](Rect cells) { return cells.overlaps(walled); });
    });
}

/// The detour, its onward lane led round to the north, and there the next room, entered at its side. That room's axis
/// is the lane it will stand on, which is clear of the rest.
RoomLayout with_next_room(const BranchLayout& detour, NodeId next, const RoomOutline& outline) {
    constexpr int penalty = 15;
    const DoorSpot& out = *detour.onward_door;
    const Rect round = detour.layout.bounds.grown(2);
    const int east = out.side == Side::west || (out.side == Side::south && out.cell.x < round.centre().x) ? -1 : 1;
    PlacedRoom room{next, outline, GridPose::facing({0, round.y - outline.width / 2}, side_of({east, 0}), false)};
    const DoorSpots doors = room.doors();
    const Point door = std::ranges::find(doors, Side::south, &DoorSpot::side)->cell;
    const int x = east * std::max(door.x * east + 2, east > 0 ? round.right() - 1 : -round.x);
    room.pose.origin.x = x - door.x;

    std::vector<Point> points{out.cell};
    if (out.side == Side::south) points.push_back({out.cell.x, round.bottom() - 1});
    points.push_back({x, points.back().y});
    points.push_back({x, door.y});
    RoomLayout layout = detour.layout;
    layout.add(ConnectorCorridor{detour.last, next, std::move(points), penalty});
    layout.add(room);
    return layout;
}

}  // namespace

bool attach_at_door(LayoutSpace& space, NodeId from, const DoorSpots& doors, const BranchLayout& branch,
                    const PlacementCosts& costs) {
    const int longest = 6 + (branch.layout.bounds.w + branch.layout.bounds.h) / 2;
    std::optional<BranchPlacement> best;
    for (const DoorSpot& door : doors)
        try_door(space, door, costs.cost_of_door(door.penalty), branch.layout, costs, longest, best);
    if (best) build(space, from, branch.layout, *best);
    return best.has_value();
}

bool attach_by_route(LayoutSpace& space, NodeId from, const RouteRequest& route, std::span<const RoomLayout> choices,
                     int longest) {
    std::vector<FitChecker> fits;
    for (const RoomLayout& choice : choices) fits.emplace_back(space, choice);
    const RoomLayout* chosen = nullptr;
    GridPose pose;
    std::optional<ConnectorCorridor> corridor =
        route_until(route, longest, [&](Point end, Side heading, const auto& found) {
            for (size_t i = 0; i < 2 * choices.size(); ++i) {
                chosen = &choices[i / 2];
                pose = GridPose::facing(end, heading, i % 2 == 1);
                if (fits[i / 2](pose) && (chosen->rooms.size() == 1 || keeps_off(route.claims, *chosen, pose)) &&
                    keeps_off(legs_before_last(found()), *chosen, pose))
                    return true;
            }
            return false;
        });
    if (!corridor) return false;
    corridor->from = from;
    corridor->to = chosen->rooms.front().node;
    space.add(*std::move(corridor));
    space.add(*chosen, pose);
    return true;
}

std::vector<RoomLayout> ways_into(NodeId node, const RoomOutline& outline) {
    std::vector<RoomLayout> layouts;
    for (const RoomOutline& turn : outline.design ? outlines_of(*outline.design) : std::vector{outline}) {
        for (const DoorSpot& door : entrances_of(turn))
            layouts.emplace_back().add(PlacedRoom{node, turn, {Point{} - door.cell}});
    }
    return layouts;
}

void attach_on_lane(LayoutSpace& space, NodeId from, const BranchLayout& branch, const PlacementCosts& costs) {
    const DoorSpot lane = *space.onward_door();
    // At this length the whole branch is to one side of the lane.
    const int longest = 1 - branch.layout.bounds.y;
    std::optional<BranchPlacement> best;
    for (int reach = 2; !best; reach = further(reach)) {
        for (const int quarters : {-1, 1})
            try_door(space, {lane.outside(reach), turned(lane.side, quarters)}, 0, branch.layout, costs, longest, best);
    }
    extend_room(space, from, lane, manhattan(lane.cell, best->door.cell));
    build(space, from, branch.layout, *best);
}

void attach_detour_on_lane(LayoutSpace& space, NodeId from, const BranchLayout& detour, RoomOutline next) {
    const DoorSpot lane = *space.onward_door();
    // The lane has to run through it from end to end.
    if (next.is_lopsided() || next.is_passage()) next = {5, 5};
    const RoomLayout layout = with_next_room(detour, from + 1, next);
    const PlacedRoom& room = layout.rooms.back();
    const int lane_y = room.pose.origin.y;
    space.set_onward_door(std::nullopt);
    FitChecker fits(space, layout);
    for (int reach = 2;; reach = further(reach)) {
        for (const int quarters : {-1, 1}) {
            const DoorSpot door{lane.outside(reach), turned(lane.side, quarters)};
            const GridPose pose{door.outside(-lane_y), step(lane.side) * room.pose.ahead.x, step(door.side)};
            if (!space.has_space_outside(door, -lane_y - 1) || !fits(pose)) continue;
            const Point entrance = pose(room.pose.origin);
            extend_room(space, from, lane, reach);
            build(space, from, layout, {door, pose});
            space.add(ConnectorCorridor{from, from + 1, {door.cell, entrance}});
            space.set_onward_door(DoorSpot{entrance + step(lane.side) * (next.length - 1), lane.side});
            return;
        }
    }
}

void place_on_lane(LayoutSpace& space, NodeId from, const RoomOutline& outline, int shortest) {
    const DoorSpot lane = *space.onward_door();
    const Point entrance = entrances_of(outline).begin()->cell;
    // An extension runs on almost to the next room, which keeps that door clear of the one at its side.
    const bool is_extended = !space.layout().extensions.empty() && space.layout().extensions.back().node == from;
    space.set_onward_door(std::nullopt);
    for (int length = std::max(shortest, is_extended ? 2 : 1);; length = further(length)) {
        PlacedRoom room{from + 1, outline, GridPose::facing({}, lane.side, false)};
        room.pose.origin = lane.outside(length + 1) - room.pose.turn(entrance);
        if (!space.has_space_for(room.box())) continue;
        for (const DoorSpot& door : room.doors()) {
            if (door.side != lane.side || !space.could_lead_onward(door)) continue;
            const int reach = is_extended ? length - 1 : 0;
            extend_room(space, from, lane, reach);
            space.add(ConnectorCorridor{from, room.node, {lane.outside(reach), lane.outside(length + 1)}});
            space.add(room);
            space.set_onward_door(door);
            return;
        }
    }
}

}  // namespace undercroft::layout
