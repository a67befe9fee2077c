#include "analysis/link_cells.hpp"

namespace undercroft {

ListsByRoom<LinkCells> link_cells_of(const Level& level, const std::vector<Landing>& landings) {
    const auto each = [&](const auto& add) {
        for (const Opening& opening : level.openings) {
            const Rect cells = opening.cells();
            add(opening.room, LinkCells{cells, &opening});
            if (opening.other) add(*opening.other, LinkCells{cells, &opening});
        }
        for (const Landing& landing : landings) add(landing.room.room, LinkCells{landing.rect()});
    };
    return {level.rooms.size(), each};
}

}  // namespace undercroft
