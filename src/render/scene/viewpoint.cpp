#include "render/scene/viewpoint.hpp"

#include "model/level.hpp"
#include "model/room_cells.hpp"

namespace undercroft {
namespace {

template <class Transform>
Rect cells_around(Rect rect, Transform transform) {
    Rect all;
    if (rect.empty()) return all;
    for (const Point far : Rect{0, 0, 2, 2})
        all = united(all, cell_rect(cell_at(transform(vec({rect.x + far.x * rect.w, rect.y + far.y * rect.h})))));
    return all;
}

}  // namespace

Rect Viewpoint::to_page(Rect cells) const {
    return isometric ? cells_around(cells, [this](Vec place) { return to_page(place); }) : cells;
}

Rect Viewpoint::to_floor(Rect page) const {
    return isometric ? cells_around(page, [this](Vec place) { return to_floor(place); }) : page;
}

void Viewpoint::lay(Drawing& drawing, std::vector<Mark> marks) const {
    if (!isometric) return drawing.add_all(std::move(marks));
    add_transformed(drawing, std::move(marks), [this](Vec place) { return to_page(place); });
}

Rect sheet_of(const Level& level, Viewpoint viewpoint) {
    if (!viewpoint.isometric) return level.extent();
    if (level.region_lattice() || level.rooms.empty()) return viewpoint.to_page(level.extent()).grown(1);
    // The sheet's own corners would be mostly bare rock.
    Rect floor;
    for (const Room& room : level.rooms)
        for_each_part(room, [&](Rect cells, CellCut) { floor = united(floor, viewpoint.to_page(cells)); });
    // The tallest wall, or the widest hatching.
    return floor.grown(3);
}

}  // namespace undercroft
