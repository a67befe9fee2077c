#include <algorithm>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "model/dungeon_json.hpp"
#include "model/floor_plan.hpp"
#include "model/places.hpp"

namespace undercroft {
namespace {

/// Checking takes time for every cell that a level spans, so a small file may not ask for endless vast ones.
constexpr int64_t most_cells_in_all = 1'000'000'000;
constexpr int64_t more_cells_for_each_room = 10'000;

/// In cells that the check visits. A cell may have a bridge over other terrain, and lie in several rooms' bounds.
double work_of_curves_and_terrain(const Level& level) {
    double cells = 0;
    for (const TerrainPatch& patch : level.terrain) {
        for (const Rect rect : patch.rects) cells += static_cast<double>(rect.area()) / 2;
    }
    for (const Room& room : level.rooms) {
        if (!room.outline.empty()) cells += static_cast<double>(room.bounds().area()) / 16;
        for_each_side(room.outline, [&](Segment side) { cells += (side.to - side.from).length(); });
    }
    return cells;
}

int64_t cells_spanned_by(const Level& level) {
    double floor = 0;
    for (const Room& room : level.rooms) floor += room.area_in_cells();
    floor = std::max(floor, work_of_curves_and_terrain(level));
    return std::max(level.floor_bounds().area(), static_cast<int64_t>(std::min(floor, 1e18)));
}

}  // namespace

void require_within_limits(const Dungeon& world) {
    int64_t spanned = 0;
    int64_t allowed = most_cells_in_all;
    for (const WorldMap& map : maps_of(world)) {
        for (int index = 0; index < map.levels.count(); ++index) {
            const Level& level = map.dungeon->level(index);
            const int64_t cells = cells_spanned_by(level);
            if (std::max(cells, level.extent().area()) > largest_level_cells ||
                std::max(level.width, level.height) > longest_level_side) {
                throw Error("levels[{}] spans more than {} cells. Check its size and its rooms' rects.",
                            map.levels.first + index, with_commas(largest_level_cells));
            }
            spanned += cells;
            allowed += more_cells_for_each_room * std::ssize(level.rooms);
        }
    }
    if (spanned > allowed) {
        throw Error("its levels span more than {} cells in all, and {} for each room. Save fewer levels in one file.",
                    with_commas(most_cells_in_all), with_commas(more_cells_for_each_room));
    }
}

}  // namespace undercroft
