#include "generate/layout/carve/stack_levels.hpp"

#include <algorithm>

namespace undercroft::layout {

void stack_levels(Dungeon& dungeon, std::vector<Level> levels) {
    constexpr int margin = 2;
    std::vector<Point> moves(levels.size());
    std::vector<Rect> extents;
    Rect all;
    for (int i = 0; i < std::ssize(levels); ++i) {
        const auto flight = std::ranges::find_if(dungeon.stairs, [&](const Stairs& stairs) {
            return stairs.direction == StairsDirection::down && stairs.to && stairs.to->room.level == i;
        });
        if (flight != dungeon.stairs.end()) moves[i] = moves[i - 1] + flight->from.at - flight->to->at;
        extents.push_back(levels[i].floor_bounds().grown(margin).moved(moves[i]));
        all = united(all, extents[i]);
    }
    for (size_t i = 0; i < levels.size(); ++i) {
        const Rect extent = extents[i].moved(Point{} - all.corner());
        levels[i].move_content(moves[i] - all.corner());
        levels[i].shift = extent.corner();
        levels[i].width = extent.right();
        levels[i].height = extent.bottom();
        dungeon.add_level(std::move(levels[i]));
    }
    for (Stairs& stairs : dungeon.stairs) {
        stairs.from.at += moves[stairs.from.room.level] - all.corner();
        if (stairs.to) stairs.to->at += moves[stairs.to->room.level] - all.corner();
    }
}

}  // namespace undercroft::layout
