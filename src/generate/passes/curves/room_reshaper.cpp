#include "generate/passes/curves/room_reshaper.hpp"

#include "model/room_cells.hpp"
#include "model/room_template.hpp"

namespace undercroft::curves {

RoomReshaper::RoomReshaper(Level& level, const std::vector<Landing>& landings)
    : level_(level),
      plan_(level, level.floor_bounds().grown(3), nullptr),
      links_(link_cells_of(level, landings)),
      contents_(level.rooms.size(),
                [&](const auto& add) {
                    for (const Feature& feature : level.features) add(feature.room, feature.rect());
                    for (const Landing& landing : landings) add(landing.room.room, landing.rect());
                    for (const TerrainPatch& patch : level.terrain) {
                        for (const Rect rect : patch.rects) add(plan_.room_at(rect.corner()), rect);
                    }
                }),
      fixed_(level.rooms.size()) {
    for (size_t id = 0; id < fixed_.size(); ++id) fixed_[id] = keeps_template_look(level, level.rooms[id]);
}

[[gnu::flatten]] bool RoomReshaper::may_take(RoomId id, Point cell) const {
    if (room_at(cell) == id) return true;
    if (!level_.extent().grown(-2).contains(cell) || !plan_.area().contains(cell)) return false;
    for (const Point near : cell_rect(cell).grown(1)) {
        if (room_at(near) != FloorPlan::rock && room_at(near) != id) return false;
    }
    return std::ranges::none_of(links_[id], [&](const LinkCells& link) {
        return link.opening && !link.opening->other && link.cells.grown(1).contains(cell);
    });
}

void RoomReshaper::set_cells(RoomId id, const Grid<uint8_t>& cells) {
    Room& room = level_.rooms[id];
    for_each_part(room, [&](Rect part, CellCut) { plan_.fill(part, FloorPlan::rock); });
    set_floor(room, cells.area(),
              [&](Point at) { return cells[at] == 1 ? std::optional(CellCut::whole) : std::nullopt; });
    for (const Rect rect : room.rects) plan_.fill(rect, id);
}

}  // namespace undercroft::curves
