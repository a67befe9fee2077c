#include "generate/placement/approaches.hpp"

namespace undercroft {

ByRoom<Approach> approaches_of(const Level& level, const std::vector<Landing>& landings) {
    const auto each = [&](const auto& add) {
        for (const Opening& opening : level.openings) {
            const Rect cells = opening.cells();
            add(opening.room, Approach{cells, &opening});
            if (opening.other) add(*opening.other, Approach{cells, &opening});
        }
        for (const Landing& landing : landings) add(landing.room.room, Approach{landing.rect()});
    };
    return {level.rooms.size(), each};
}

}  // namespace undercroft
