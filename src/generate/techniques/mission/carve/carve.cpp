#include "generate/techniques/mission/carve/carve.hpp"

#include "generate/techniques/mission/carve/level_carver.hpp"

namespace undercroft::mission {
namespace {

constexpr int margin = 2;

/// Every layout is drawn from north to south, which would show. This turns it, with its long side across the page.
RoomLayout turned_at_random(const RoomLayout& layout, Random random) {
    const bool tall = layout.bounds.h > layout.bounds.w;
    const Side ahead = tall                ? (random.chance(70) ? Side::east : Side::west)
                       : random.chance(70) ? Side::north
                                           : Side::south;
    RoomLayout result;
    result.add(layout, Pose::facing({}, ahead, random.chance(50)));
    return result;
}

std::vector<Path> paths_of(const Quest& quest, const std::vector<RoomRef>& rooms) {
    std::vector<Path> paths;
    for (const QuestPath& planned : quest.paths) {
        Path path{.kind = planned.kind, .key = planned.key};
        path.rooms.assign(rooms.begin() + planned.first, rooms.begin() + planned.last + 1);
        if (planned.from) {
            path.parent = quest.nodes[*planned.from].path;
            path.from = rooms[*planned.from];
            if (planned.kind == PathKind::detour) path.to = rooms[*planned.from + 1];
        }
        paths.push_back(std::move(path));
    }
    // The key to a branch's own door leaves from the same room as the branch, but is one deeper.
    for (PathId id = 0; id < std::ssize(quest.paths); ++id) {
        if (const std::optional<PathId> lock = quest.nodes[quest.paths[id].first].lock) paths[*lock].parent = id;
    }
    return paths;
}

/// Moves the levels so that each flight of stairs arrives straight below where it left.
void stack_levels(Dungeon& dungeon, std::vector<Level> levels) {
    std::vector<Point> moves(levels.size());
    std::vector<Rect> extents;
    Rect all;
    for (size_t i = 0; i < levels.size(); ++i) {
        if (i > 0) moves[i] = moves[i - 1] + dungeon.stairs[i - 1].from.at - dungeon.stairs[i - 1].to->at;
        extents.push_back(levels[i].floor_bounds().grown(margin).moved(moves[i]));
        all = united(all, extents[i]);
    }
    for (size_t i = 0; i < levels.size(); ++i) {
        const Point move = moves[i] - all.corner();
        const Rect extent = extents[i].moved(Point{} - all.corner());
        levels[i].move_content(move);
        levels[i].shift = extent.corner();
        levels[i].width = extent.right();
        levels[i].height = extent.bottom();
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
    level.openings.reserve(quest.nodes.size() + quest.paths.size());
    for (NodeId node = 1; node < std::ssize(quest.nodes); ++node) {
        const QuestPath& path = quest.path_of(node);
        Opening way_in{.room = node == path.first ? *path.from : node - 1, .other = node};
        if (node == path.first && path.kind == PathKind::hidden) way_in.kind = OpeningKind::secret;
        if (const std::optional<PathId> lock = quest.nodes[node].lock) {
            way_in.kind = OpeningKind::locked;
            way_in.key = quest.paths[*lock].key;
        }
        level.openings.push_back(std::move(way_in));
        if (node == path.last && path.kind == PathKind::detour)
            level.openings.push_back({.room = node, .other = *path.from + 1});
    }
    dungeon.add_level(std::move(level));
    return dungeon;
}

Dungeon carve(const Quest& quest, const std::vector<RoomLayout>& layouts, const std::vector<Obstacle>& obstacles,
              Random random) {
    const std::vector<RoomRef> rooms = rooms_of(quest);
    Dungeon dungeon{.start = rooms.front(), .goal = rooms[quest.goal()], .paths = paths_of(quest, rooms)};
    std::vector<Level> levels;
    for (size_t i = 0; i < layouts.size(); ++i) {
        const RoomLayout layout = turned_at_random(layouts[i], random.fork(-1, static_cast<int>(i)));
        LevelCarver carver(quest, rooms, layout, obstacles, random);
        if (i > 0) {
            const NodeId first = layout.rooms.front().node;
            dungeon.stairs.back().to = Landing{rooms[first], carver.free_cell(first, Side::north)};
        }
        if (i + 1 < layouts.size()) {
            const NodeId below = layouts[i + 1].rooms.front().node;
            Stairs stairs{.from = {rooms[below - 1], carver.free_cell(below - 1, Side::south)}};
            if (const std::optional<PathId> lock = quest.nodes[below].lock) {
                stairs.key = quest.paths[*lock].key;
                stairs.style = carver.obstacle_of(*stairs.key).name;
stairs.material = carver.obstacle_of(*stairs.key).material;
            }
            dungeon.stairs.push_back(std::move(stairs));
        }
        levels.push_back(std::move(carver).level());
    }
    stack_levels(dungeon, std::move(levels));
    return dungeon;
}

}  // namespace undercroft::mission
