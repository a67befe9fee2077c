#include "generate/layout/carve/stack_levels.hpp"

#include <algorithm>

#include "analysis/trace_outline.hpp"
#include "generate/common/barrier_terrain.hpp"

namespace undercroft::layout {

void align_levels(std::vector<Level>& levels, std::vector<Stairs>& stairs) {
    for (int level = 1; level < std::ssize(levels); ++level) {
        const auto flight = std::ranges::find_if(stairs, [&](const Stairs& one) {
            return one.to && one.from.room.level != one.to->room.level &&
                   std::max(one.from.room.level, one.to->room.level) == level;
        });
        if (flight == stairs.end()) continue;
        const Point move = (flight->from.at - flight->to->at) * (flight->direction == StairsDirection::down ? 1 : -1);
        levels[level].move_content(move);
        for (Stairs& one : stairs) {
            if (one.from.room.level == level) one.from.at += move;
            if (one.to && one.to->room.level == level) one.to->at += move;
        }
    }
}

void add_levels(Dungeon& dungeon, std::vector<Level> levels) {
    constexpr int margin = 2;
    std::vector<Rect> floors;
    Rect all;
    for (const Level& level : levels) all = united(all, floors.emplace_back(level.floor_bounds()));
    const Point move = Point{} - all.grown(margin).corner();
    for (size_t i = 0; i < levels.size(); ++i) {
        const Rect extent = (floors[i].empty() ? all : floors[i]).grown(margin).moved(move);
        Level& level = levels[i];
        level.move_content(move);
        level.shift = extent.corner();
        level.width = extent.right();
        level.height = extent.bottom();
        lay_barrier_terrain(level);
        trace_outlines(level);
        dungeon.add_level(std::move(level));
    }
    for (Stairs& stairs : dungeon.stairs) {
        stairs.from.at += move;
        if (stairs.to) stairs.to->at += move;
    }
}

}  // namespace undercroft::layout
