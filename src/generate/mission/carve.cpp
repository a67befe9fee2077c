#include "generate/mission/carve.hpp"

#include <tuple>

namespace undercroft::mission {
namespace {

constexpr int margin = 2;
constexpr int porch_length = 2;

Opening opening_at(Point cell, Side side, OpeningKind kind, RoomId room, std::optional<RoomId> other) {
    const Point from = Edge{cell, side}.start();
    return {.from = from, .to = from + along(side), .kind = kind, .room = room, .other = other};
}

/// Carves one level, in its plan's own coordinates.
class Mason {
public:
    Mason(const Quest& quest, const std::vector<RoomRef>& rooms, const Plan& plan,
          const std::vector<Obstacle>& obstacles, Random random)
        : quest_(quest), rooms_(rooms), plan_(plan), obstacles_(obstacles), random_(random) {
        chambers_.resize(plan.chambers.size());
        busy_.resize(plan.chambers.size());
        for (const Chamber& chamber : plan.chambers) chambers_[room_of(chamber.node)] = chamber;
        for (const Connector& connector : plan.connectors) {
            busy_[room_of(connector.from)].push_back(connector.points.front());
            busy_[room_of(connector.to)].push_back(connector.points.back());
        }
        for (const Arm& arm : plan.arms) {
            const Rect inside = intersection(arm.strip.grown(1), chambers_[room_of(arm.node)].box());
            for (const Point cell : inside) busy_[room_of(arm.node)].push_back(cell);
        }
    }

    void carve() {
        for (Chamber& chamber : chambers_) {
            if (chamber.outline.is_passage()) shorten(chamber);
            level_.rooms.push_back(floor_of(chamber.outline, chamber.pose));
        }
        for (const Arm& arm : plan_.arms) level_.rooms[room_of(arm.node)].rects.push_back(arm.strip);
        std::vector<const Connector*> connectors;
        for (const Connector& connector : plan_.connectors) connectors.push_back(&connector);
        std::ranges::sort(connectors, {},
                          [&](const Connector* c) { return std::pair(room_of(c->to), room_of(c->from)); });
        for (const Connector* connector : connectors) add_connector(*connector);
        for (const Chamber& chamber : chambers_) add_prize(chamber.node);
        if (plan_.chambers.front().node == 0) add_porch();
    }

    /// Claims a floor cell near one end of a room's axis that is not in front of a door.
    Point free_cell(NodeId node, Side end) {
        const Chamber& chamber = chambers_[room_of(node)];
        const Outline& outline = chamber.outline;
        std::vector<Point>& busy = busy_[room_of(node)];
        const int inset = outline.length > 5 ? 1 : 0;
        const Point ideal{0, end == Side::north ? inset : outline.length - 1 - inset};
        Point best;
        int least = INT32_MAX;
        for (const Point cell : outline.box()) {
            int cost = 2 * std::abs(cell.x) + std::abs(cell.y - ideal.y);
            if (cost >= least || outline.floor_at(cell) != Cut::whole) continue;
            if (std::ranges::find(busy, chamber.pose(cell)) != busy.end()) cost += 1000;
            if (cost < least) std::tie(best, least) = std::pair(chamber.pose(cell), cost);
        }
        busy.push_back(best);
        return best;
    }

    const Obstacle& obstacle_of(int key) const { return obstacles_[(key - 1) % obstacles_.size()]; }
    Level& level() { return level_; }

private:
    RoomId room_of(NodeId node) const { return rooms_[node].room; }

    /// A corridor ends at its last door.
    void shorten(Chamber& chamber) const {
        int length = 1;
        for (const Point cell : busy_[room_of(chamber.node)]) {
            if (chamber.box().contains(cell)) length = std::max(length, manhattan(cell, chamber.pose.origin) + 1);
        }
        chamber.outline.length = length;
    }

    void add_connector(const Connector& connector) {
        const auto id = static_cast<RoomId>(level_.rooms.size());
        Room corridor{.kind = RoomKind::corridor};
        for (int leg = 0; leg < connector.leg_count(); ++leg) corridor.rects.push_back(connector.leg(leg));
        const bool is_long = corridor.area_in_cells() > 2;
        level_.rooms.push_back(std::move(corridor));

        Random random = random_.fork(connector.from, connector.to);
        const auto some_door = [&](NodeId node) {
            if (chambers_[room_of(node)].outline.is_passage() && is_long) return OpeningKind::open;
            return random.chance(65) ? OpeningKind::door : OpeningKind::doorway;
        };
        Opening near = opening_at(connector.points.front(), connector.heading(0), some_door(connector.from),
                                  room_of(connector.from), id);
        Opening far = opening_at(connector.points.back(), opposite(connector.heading(connector.leg_count() - 1)),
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

    void add_prize(NodeId node) {
        const Trail& trail = quest_.trail_of(node);
        if (node != trail.last || trail.kind == PathKind::dead_end || trail.kind == PathKind::detour) return;
        Feature prize{.kind = trail.key ? "key" : "reward", .room = room_of(node), .key = trail.key};
        prize.at = free_cell(node, Side::south);
        prize.facing = chambers_[prize.room].pose(Side::south);
        if (trail.key) prize.label = obstacle_of(*trail.key).key;
        level_.features.push_back(std::move(prize));
    }

    /// The way in was kept clear to the edge of the map, so the entrance is always on the outside.
    void add_porch() {
        const Pose& pose = plan_.chambers.front().pose;
        const Point door = pose(entrances_of(plan_.chambers.front().outline).begin()->cell);
        const Side out = pose(Side::north);
        const Point end = door + step(out) * porch_length;
        level_.rooms[0].rects.push_back(spanning(door + step(out), end));
        level_.openings.push_back(opening_at(end, out, OpeningKind::doorway, 0, std::nullopt));
        level_.features.push_back({.kind = "entrance", .room = 0, .at = door + step(out), .facing = opposite(out)});
        busy_[0].push_back(door);
    }

    const Quest& quest_;
    const std::vector<RoomRef>& rooms_;
    const Plan& plan_;
    const std::vector<Obstacle>& obstacles_;
    Random random_;
    /// These two are by room. A busy cell is inside a door, or has something standing on it.
    std::vector<Chamber> chambers_;
    std::vector<std::vector<Point>> busy_;
    Level level_;
};

/// Every plan is drawn from north to south, which would show. This turns it, with its long side across the page.
Plan turned_at_random(const Plan& plan, Random random) {
    const bool tall = plan.bounds.h > plan.bounds.w;
    const Side ahead = tall                ? (random.chance(70) ? Side::east : Side::west)
                       : random.chance(70) ? Side::north
                                           : Side::south;
    Plan turned_plan;
    turned_plan.add(plan, Pose::facing({}, ahead, random.chance(50)));
    return turned_plan;
}

std::vector<Path> paths_of(const Quest& quest, const std::vector<RoomRef>& rooms) {
    std::vector<Path> paths;
    for (const Trail& trail : quest.trails) {
        Path path{.kind = trail.kind, .key = trail.key};
        path.rooms.assign(rooms.begin() + trail.first, rooms.begin() + trail.last + 1);
        if (trail.from) {
            path.parent = quest.nodes[*trail.from].trail;
            path.from = rooms[*trail.from];
            if (trail.kind == PathKind::detour) path.to = rooms[*trail.from + 1];
        }
        paths.push_back(std::move(path));
    }
    // The key to a branch's own door leaves from the same room as the branch, but is one deeper.
    for (TrailId id = 0; id < std::ssize(quest.trails); ++id) {
        if (const std::optional<TrailId> lock = quest.nodes[quest.trails[id].first].lock) paths[*lock].parent = id;
    }
    return paths;
}

/// Moves the levels so that each flight of stairs arrives straight below where it left.
void stack(Dungeon& dungeon, std::vector<Level> levels) {
    std::vector<Point> moves(levels.size());
    std::vector<Rect> sheets;
    Rect all;
    for (size_t i = 0; i < levels.size(); ++i) {
        if (i > 0) moves[i] = moves[i - 1] + dungeon.stairs[i - 1].from.at - dungeon.stairs[i - 1].to->at;
        sheets.push_back(levels[i].floor_bounds().grown(margin).moved(moves[i]));
        all = united(all, sheets[i]);
    }
    for (size_t i = 0; i < levels.size(); ++i) {
        const Point move = moves[i] - all.corner();
        const Rect sheet = sheets[i].moved(Point{} - all.corner());
        levels[i].move_content(move);
        levels[i].shift = sheet.corner();
        levels[i].width = sheet.right();
        levels[i].height = sheet.bottom();
        if (i > 0) dungeon.stairs[i - 1].to->at += move;
        if (i < dungeon.stairs.size()) dungeon.stairs[i].from.at += move;
        dungeon.add_level(std::move(levels[i]));
    }
}

}  // namespace

std::vector<RoomRef> rooms_of(const Quest& quest) {
    std::vector<RoomRef> rooms(quest.nodes.size());
    std::vector<RoomId> counts(quest.nodes[quest.goal()].level + 1);
    for (const NodeId node : quest.walking_order) {
        const int level = quest.nodes[node].level;
        rooms[node] = {level, counts[level]++};
    }
    return rooms;
}

Dungeon carve(const Quest& quest, const std::vector<Plan>& plans, const std::vector<Obstacle>& obstacles,
              Random random) {
    const std::vector<RoomRef> rooms = rooms_of(quest);
    Dungeon dungeon{.start = rooms.front(), .goal = rooms[quest.goal()], .paths = paths_of(quest, rooms)};
    std::vector<Level> levels;
    for (size_t i = 0; i < plans.size(); ++i) {
        const Plan plan = turned_at_random(plans[i], random.fork(-1, static_cast<int>(i)));
        Mason mason(quest, rooms, plan, obstacles, random);
        mason.carve();
        if (i > 0) {
            const NodeId first = plan.chambers.front().node;
            dungeon.stairs.back().to = Landing{rooms[first], mason.free_cell(first, Side::north)};
        }
        if (i + 1 < plans.size()) {
            const NodeId below = plans[i + 1].chambers.front().node;
            Stairs stairs{.from = {rooms[below - 1], mason.free_cell(below - 1, Side::south)}};
            if (const std::optional<TrailId> lock = quest.nodes[below].lock) {
                stairs.key = quest.trails[*lock].key;
                stairs.style = mason.obstacle_of(*stairs.key).name;
            }
            dungeon.stairs.push_back(std::move(stairs));
        }
        levels.push_back(std::move(mason.level()));
    }
    stack(dungeon, std::move(levels));
    return dungeon;
}

}  // namespace undercroft::mission
