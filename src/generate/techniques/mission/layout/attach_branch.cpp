#include "generate/techniques/mission/layout/attach_branch.hpp"

namespace undercroft::mission {
namespace {

/// Distances are tried in steps that grow, so a wing of any size takes a few dozen tries.
int further(int distance) {
    return distance + 1 + distance / 8;
}

/// Tests one plan in many poses. What collided last is the likeliest to collide again, so that goes first.
class Fit {
public:
    Fit(const Site& site, const Plan& wing) : site_(site), wing_(wing) {}

    bool operator()(const Pose& pose) {
        if (collides(pose, last_hit_)) return false;
        for (size_t i = 0; i < wing_.footprint.size(); ++i) {
            if (!collides(pose, i)) continue;
            last_hit_ = i;
            return false;
        }
        return true;
    }

private:
    bool collides(const Pose& pose, size_t index) const { return !site_.has_space_for(pose(wing_.footprint[index])); }

    const Site& site_;
    const Plan& wing_;
    size_t last_hit_ = 0;
};

struct Berth {
    Door door;
    Pose pose;
    int cost = 0;
};

/// Keeps the nearest fit outside one door, in either mirroring, if it beats the best so far.
[[gnu::flatten]] void try_door(const Site& site, const Door& door, int extra_cost, const Plan& wing, const Taste& taste,
                               int longest, std::optional<Berth>& best) {
    Fit fits(site, wing);
    for (const bool mirrored : {false, true}) {
        for (int length = 1; site.has_space_outside(door, length); length = std::min(further(length), longest)) {
            const Pose pose = Pose::facing(door.outside(length + 1), door.side, mirrored);
            const int cost =
                extra_cost + Taste::corridor_cell * length + taste.cost_of_place(pose(wing.bounds), site.plan().bounds);
            if ((!best || cost < best->cost) && fits(pose)) {
                best = {door, pose, cost};
                break;
            }
            if (length == longest) break;
        }
    }
}

void build(Site& site, NodeId from, const Plan& wing, const Berth& berth) {
    site.add(Connector{from, wing.chambers.front().node, {berth.door.cell, berth.pose.origin}, berth.door.awkwardness});
    site.add(wing, berth.pose);
}

void stretch_arm(Site& site, NodeId node, const Door& lane, int length) {
    if (length > 0) site.add(Arm{node, spanning(lane.outside(1), lane.outside(length))});
    site.set_way_on(Door{lane.outside(length), lane.side});
}

/// The detour, its way on led round to the north, and there the next room, entered at its side. That room's axis is
/// the lane it will stand on, which is clear of the rest.
Plan with_next_room(const Wing& detour, NodeId next, const Outline& outline) {
    constexpr int awkwardness = 15;
    const Door& out = *detour.way_on;
    const Rect round = detour.plan.bounds.grown(2);
    const int east = out.side == Side::west || (out.side == Side::south && out.cell.x < round.centre().x) ? -1 : 1;
    Chamber room{next, outline, Pose::facing({0, round.y - outline.width / 2}, side_of({east, 0}), false)};
    const Doors doors = room.doors();
    const Point door = std::ranges::find(doors, Side::south, &Door::side)->cell;
    const int x = east * std::max(door.x * east + 2, east > 0 ? round.right() - 1 : -round.x);
    room.pose.origin.x = x - door.x;

    std::vector<Point> points{out.cell};
    if (out.side == Side::south) points.push_back({out.cell.x, round.bottom() - 1});
    points.push_back({x, points.back().y});
    points.push_back({x, door.y});
    Plan plan = detour.plan;
    plan.add(Connector{detour.last, next, std::move(points), awkwardness});
    plan.add(room);
    return plan;
}

}  // namespace

bool dock_at_door(Site& site, int from, const Wing& wing, const Taste& taste) {
    const Chamber chamber = site.chamber(from);
    const int longest = 6 + (wing.plan.bounds.w + wing.plan.bounds.h) / 2;
    std::optional<Berth> best;
    for (const Door& door : chamber.doors())
        try_door(site, door, taste.cost_of_door(door.awkwardness), wing.plan, taste, longest, best);
    if (best) build(site, chamber.node, wing.plan, *best);
    return best.has_value();
}

void dock_on_lane(Site& site, NodeId from, const Wing& wing, const Taste& taste) {
    const Door lane = *site.way_on();
    // At this length the whole wing is to one side of the lane.
    const int longest = 1 - wing.plan.bounds.y;
    std::optional<Berth> best;
    for (int arm = 2; !best; arm = further(arm)) {
        for (const int quarters : {-1, 1})
            try_door(site, {lane.outside(arm), turned(lane.side, quarters)}, 0, wing.plan, taste, longest, best);
    }
    stretch_arm(site, from, lane, manhattan(lane.cell, best->door.cell));
    build(site, from, wing.plan, *best);
}

void dock_detour_on_lane(Site& site, NodeId from, const Wing& detour, Outline next) {
    const Door lane = *site.way_on();
    // The lane has to run through it from end to end.
    if (next.is_lopsided() || next.is_passage()) next = {5, 5};
    const Plan plan = with_next_room(detour, from + 1, next);
    const Chamber& room = plan.chambers.back();
    const int lane_y = room.pose.origin.y;
    site.set_way_on(std::nullopt);
    Fit fits(site, plan);
    for (int arm = 2;; arm = further(arm)) {
        for (const int quarters : {-1, 1}) {
            const Door door{lane.outside(arm), turned(lane.side, quarters)};
            const Pose pose{door.outside(-lane_y), step(lane.side) * room.pose.ahead.x, step(door.side)};
            if (!site.has_space_outside(door, -lane_y - 1) || !fits(pose)) continue;
            const Point entrance = pose(room.pose.origin);
            stretch_arm(site, from, lane, arm);
            build(site, from, plan, {door, pose});
            site.add(Connector{from, from + 1, {door.cell, entrance}});
            site.set_way_on(Door{entrance + step(lane.side) * (next.length - 1), lane.side});
            return;
        }
    }
}

void place_on_lane(Site& site, NodeId from, const Outline& outline) {
    const Door lane = *site.way_on();
    const Point entrance = entrances_of(outline).begin()->cell;
    // An arm runs on almost to the next room, which keeps that door clear of the one at its side.
    const bool has_arm = !site.plan().arms.empty() && site.plan().arms.back().node == from;
    site.set_way_on(std::nullopt);
    for (int length = has_arm ? 2 : 1;; length = further(length)) {
        Chamber room{from + 1, outline, Pose::facing({}, lane.side, false)};
        room.pose.origin = lane.outside(length + 1) - room.pose.turn(entrance);
        if (!site.has_space_for(room.box())) continue;
        for (const Door& door : room.doors()) {
            if (door.side != lane.side || !site.could_be_way_on(door)) continue;
            const int arm = has_arm ? length - 1 : 0;
            stretch_arm(site, from, lane, arm);
            site.add(Connector{from, room.node, {lane.outside(arm), lane.outside(length + 1)}});
            site.add(room);
            site.set_way_on(door);
            return;
        }
    }
}

}  // namespace undercroft::mission
