#include "generate/techniques/mission/carve/level_carver.hpp"

namespace undercroft::mission {
namespace {

/// A connector longer than this is a corridor, with a door at each end. A shorter one is just a thick wall's doorway.
constexpr int thickest_wall = 2;

/// `spread` is how many cells it reaches to each side.
Opening opening_at(Point cell, Side side, int spread, OpeningKind kind, RoomId room, std::optional<RoomId> other) {
    const Point start = Edge{cell, side}.start();
    return {start - along(side) * spread, start + along(side) * (spread + 1), kind, room, other};
}

}  // namespace

Mason::Mason(const Quest& quest, const std::vector<RoomRef>& rooms, const Plan& plan,
             const std::vector<Obstacle>& obstacles, Random random)
    : quest_(quest),
      rooms_(rooms),
      obstacles_(obstacles),
      random_(random),
      arch_share_(random.between(-30, 90)),
      chambers_(plan.chambers.size()),
      busy_(plan.chambers.size()) {
    for (const Chamber& chamber : plan.chambers) chambers_[room_of(chamber.node)] = chamber;
    note_doors(plan);
    level_.rooms.reserve(plan.chambers.size() + plan.connectors.size());
    for (Chamber& chamber : chambers_) {
        if (chamber.outline.is_passage()) shorten(chamber);
        level_.rooms.push_back(floor_of(chamber.outline, chamber.pose));
    }
    for (const Arm& arm : plan.arms) level_.rooms[room_of(arm.node)].rects.push_back(arm.strip);
    for (const Connector& connector : plan.connectors) add_connector(connector);
    if (plan.chambers.front().node == 0) add_porch();
    for (const Chamber& chamber : chambers_) add_prize(chamber.node);
}

void Mason::note_doors(const Plan& plan) {
    for (const Connector& connector : plan.connectors) {
        busy_[room_of(connector.from)].push_back(connector.points.front());
        busy_[room_of(connector.to)].push_back(connector.points.back());
    }
    for (const Arm& arm : plan.arms) {
        const RoomId room = room_of(arm.node);
        for (const Side side : all_sides) {
            for (const Point cell : intersection(arm.strip.moved(step(side)), chambers_[room].box()))
                busy_[room].push_back(cell);
        }
    }
}

/// A corridor ends at its last door.
void Mason::shorten(Chamber& passage) const {
    int length = 1;
    for (const Point cell : busy_[room_of(passage.node)]) {
        if (passage.box().contains(cell)) length = std::max(length, manhattan(cell, passage.pose.origin) + 1);
    }
    passage.outline.length = length;
}

/// Between two bare walls this near there is nothing but rock.
bool Mason::can_widen(const Connector& connector) const {
    if (connector.leg_count() > 1 || connector.length() > thickest_wall) return false;
    const auto is_bare = [&](NodeId node, Point door, int offset) {
        const Point cell = door + along(connector.heading(0)) * offset;
        const std::vector<Rect>& floor = level_.rooms[room_of(node)].rects;
        return std::ranges::any_of(floor, [&](Rect rect) { return rect.contains(cell); }) &&
               std::ranges::count(busy_[room_of(node)], cell) == 0;
    };
    return std::ranges::all_of(std::array{-2, -1, 1, 2}, [&](int offset) {
        return is_bare(connector.from, connector.points.front(), offset) &&
               is_bare(connector.to, connector.points.back(), offset);
    });
}

void Mason::add_connector(const Connector& connector) {
    Random random = random_.fork(connector.from, connector.to);
    const bool critical = std::max(connector.from, connector.to) <= quest_.goal();
    const bool arch = critical && (connector.to == quest_.goal() || random.chance(arch_share_)) && can_widen(connector);
    const int spread = arch ? 1 : 0;
    const auto id = static_cast<RoomId>(level_.rooms.size());
    Room& corridor = level_.rooms.emplace_back(Room{.kind = RoomKind::corridor});
    for (int leg = 0; leg < connector.leg_count(); ++leg) corridor.rects.push_back(connector.leg(leg));
    if (arch) {
        const Point aside = along(connector.heading(0));
        corridor.rects[0] = united(corridor.rects[0].moved(aside), corridor.rects[0].moved(aside * -1));
    }

    const bool is_long = connector.length() > thickest_wall;
    const auto some_door = [&](NodeId node) {
        if (is_long && chambers_[room_of(node)].outline.is_passage()) return OpeningKind::open;
        return random.chance(arch ? 30 : 70) ? OpeningKind::door : OpeningKind::doorway;
    };
    Opening near = opening_at(connector.points.front(), connector.heading(0), spread, some_door(connector.from),
                              room_of(connector.from), id);
    Opening far = opening_at(connector.points.back(), opposite(connector.heading(connector.leg_count() - 1)), spread,
                             is_long ? some_door(connector.to) : OpeningKind::open, room_of(connector.to), id);
    const Trail& trail = quest_.trail_of(connector.to);
    if (trail.kind == PathKind::hidden && connector.to == trail.first) {
        near.kind = OpeningKind::secret;
    } else if (const std::optional<TrailId> lock = quest_.nodes[connector.to].lock) {
        near.kind = OpeningKind::locked;
        near.key = quest_.trails[*lock].key;
        near.style = obstacle_of(*near.key).name;
    }
    level_.openings.push_back(std::move(near));
    level_.openings.push_back(std::move(far));
}

Point Mason::free_cell(NodeId node, Side end) {
    const Chamber& chamber = chambers_[room_of(node)];
    const Outline& outline = chamber.outline;
    std::vector<Point>& busy = busy_[room_of(node)];
    const int inset = outline.length > 4 ? 1 : 0;
    const int row = end == Side::north ? inset : outline.length - 1 - inset;
    Point best;
    int least = INT32_MAX;
    for (const Point cell : outline.box()) {
        int cost = 2 * std::abs(cell.x) + std::abs(cell.y - row);
        if (cost >= least || outline.floor_at(cell) != CellCut::whole) continue;
        if (std::ranges::count(busy, chamber.pose(cell)) > 0) cost += 1000;
        if (cost >= least) continue;
        best = chamber.pose(cell);
        least = cost;
    }
    busy.push_back(best);
    return best;
}

void Mason::add_prize(NodeId node) {
    const Trail& trail = quest_.trail_of(node);
    if (node != trail.last || trail.kind == PathKind::dead_end || trail.kind == PathKind::detour) return;
    Feature prize{.kind = trail.key ? "key" : "reward", .room = room_of(node), .key = trail.key};
    const Chamber& chamber = chambers_[prize.room];
    if (trail.key) {
        prize.label = obstacle_of(*trail.key).key;
        // A key is drawn with its bit to the east, so it keeps off that wall. It also leaves the middle to the number.
        const Rect box = chamber.box();
        for (const Point cell : Rect{box.right() - 1, box.y, 1, box.h}) busy_[prize.room].push_back(cell);
        busy_[prize.room].push_back(box.centre());
    }
    prize.at = free_cell(node, Side::south);
    prize.facing = chamber.pose(Side::south);
    level_.features.push_back(std::move(prize));
}

/// The way in was kept clear to the edge of the map, so the entrance is always on the outside.
void Mason::add_porch() {
    const Chamber& hall = chambers_.front();
    const Door door{hall.pose(entrances_of(hall.outline).begin()->cell), hall.pose(Side::north)};
    level_.rooms[0].rects.push_back(spanning(door.outside(1), door.outside(2)));
    level_.openings.push_back(opening_at(door.outside(2), door.side, 0, OpeningKind::doorway, 0, std::nullopt));
    level_.features.push_back({.kind = "entrance", .room = 0, .at = door.outside(1), .facing = opposite(door.side)});
    busy_[0].push_back(door.cell);
}

}  // namespace undercroft::mission
