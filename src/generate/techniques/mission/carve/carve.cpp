#include "generate/techniques/mission/carve/carve.hpp"

#include "generate/techniques/mission/carve/level_carver.hpp"

namespace undercroft::mission {
namespace {

constexpr int margin = 2;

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

Dungeon skeleton_of(const Quest& quest) {
    std::vector<RoomRef> rooms(quest.nodes.size());
    for (NodeId node = 0; node < std::ssize(rooms); ++node) rooms[node] = {0, node};
    Dungeon dungeon{.start = rooms.front(), .goal = rooms[quest.goal()], .paths = paths_of(quest, rooms)};
    Level level;
    level.rooms.resize(quest.nodes.size());
    level.openings.reserve(quest.nodes.size() + quest.trails.size());
    for (NodeId node = 1; node < std::ssize(quest.nodes); ++node) {
        const Trail& trail = quest.trail_of(node);
        Opening way_in{.room = node == trail.first ? *trail.from : node - 1, .other = node};
        if (node == trail.first && trail.kind == PathKind::hidden) way_in.kind = OpeningKind::secret;
        if (const std::optional<TrailId> lock = quest.nodes[node].lock) {
            way_in.kind = OpeningKind::locked;
            way_in.key = quest.trails[*lock].key;
        }
        level.openings.push_back(std::move(way_in));
        if (node == trail.last && trail.kind == PathKind::detour)
            level.openings.push_back({.room = node, .other = *trail.from + 1});
    }
    dungeon.add_level(std::move(level));
    return dungeon;
}

Dungeon carve(const Quest& quest, const std::vector<Plan>& plans, const std::vector<Obstacle>& obstacles,
              Random random) {
    const std::vector<RoomRef> rooms = rooms_of(quest);
    Dungeon dungeon{.start = rooms.front(), .goal = rooms[quest.goal()], .paths = paths_of(quest, rooms)};
    std::vector<Level> levels;
    for (size_t i = 0; i < plans.size(); ++i) {
        const Plan plan = turned_at_random(plans[i], random.fork(-1, static_cast<int>(i)));
        Mason mason(quest, rooms, plan, obstacles, random);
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
        levels.push_back(std::move(mason).level());
    }
    stack(dungeon, std::move(levels));
    return dungeon;
}

}  // namespace undercroft::mission
