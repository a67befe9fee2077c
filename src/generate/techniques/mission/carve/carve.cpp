#include "generate/techniques/mission/carve/carve.hpp"

#include "generate/common/barrier_terrain.hpp"
#include "generate/techniques/mission/carve/level_carver.hpp"
#include "generate/techniques/mission/quest/paths.hpp"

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
    result.add(layout, GridPose::facing({}, ahead, random.chance(50)));
    return result;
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

Dungeon carve(const Quest& quest, const std::vector<RoomLayout>& layouts, const std::vector<ObstacleAndKey>& obstacles,
              Random random) {
    const std::vector<RoomRef> rooms = rooms_of(quest);
    Dungeon dungeon = dungeon_with_paths(quest, rooms);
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
            stairs.key = quest.key_to(below);
            if (stairs.key) {
                stairs.style = carver.obstacle_of(*stairs.key).name;
                stairs.material = carver.obstacle_of(*stairs.key).material;
                stairs.barrier = carver.obstacle_of(*stairs.key).barrier;
            }
            dungeon.stairs.push_back(std::move(stairs));
        }
        levels.push_back(std::move(carver).level());
        lay_barrier_terrain(levels.back());
    }
    stack_levels(dungeon, std::move(levels));
    return dungeon;
}

}  // namespace undercroft::mission
