#include "generate/common/terrain_site.hpp"

#include "model/room_cells.hpp"

namespace undercroft {

TerrainSite::TerrainSite(Level& laid_on, const std::vector<Landing>& landings,
                         bool (*is_left_out)(const Level&, const Room&))
    : level(laid_on),
      plan(level, [](const Opening& opening) { return opening.other && opening.kind != OpeningKind::secret; }),
      terrain(level, plan.area()),
      footing(plan.area()) {
    for (const Opening& opening : level.openings) {
        if (opening.kind == OpeningKind::secret) secret_sills.push_back(opening.cells());
        // One place is enough to pass where two chambers, or two lands, run together.
        const Edge middle = opening.edge(opening.width() / 2);
        footing.fill(opening.kind == OpeningKind::open
                         ? united(cell_rect(middle.cell), cell_rect(middle.flipped().cell))
                         : opening.cells(),
                     1);
    }
    for (const Feature& feature : level.features) footing.fill(feature.rect(), 1);
    for (const Landing& landing : landings) footing.fill(landing.rect(), 1);
    for (const TerrainPatch& patch : level.terrain) {
        if (!patch.key && patch.kind != TerrainKind::dais) continue;
        for (const Rect rect : patch.rects) footing.fill(rect, 1);
    }
    floor.reserve(static_cast<size_t>(plan.area().area() / 2));
    first_of_room.reserve(level.rooms.size() + 1);
    for (const Room& room : level.rooms) {
        first_of_room.push_back(static_cast<int>(floor.size()));
        if (is_left_out && is_left_out(level, room)) {
            fill_room(plan, room, FloorPlan::rock);
            continue;
        }
        for_each_part(room, [&](Rect cells, CellCut) {
            for (const Point at : cells) floor.push_back(at);
        });
    }
    first_of_room.push_back(static_cast<int>(floor.size()));
}

std::optional<Side> TerrainSite::wall_beside(Point cell) const {
    for (const Side side : all_sides) {
        if (plan.room_at(cell + step(side)) == FloorPlan::rock) return side;
    }
    return std::nullopt;
}

}  // namespace undercroft
