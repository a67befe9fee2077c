#include "model/level.hpp"

#include "geometry/grid.hpp"

namespace undercroft {

Rect Room::bounds() const {
    Rect all;
    for (const Rect& rect : rects) all = united(all, rect);
    for (const HalfCell& half : halves) all = united(all, cell_rect(half.at));
    return all;
}

bool Room::holds(Point cell) const {
    return std::ranges::any_of(rects, [&](Rect rect) { return rect.contains(cell); }) ||
           std::ranges::any_of(halves, [&](HalfCell half) { return half.at == cell; });
}

[[gnu::flatten]] Rect Room::largest_rect() const {
    // Rooms are stored in strips, so widen each over the strips above and below that span it.
    constexpr size_t most_strips = 64;
    if (rects.size() == 1 && !rects.front().empty()) return rects.front();
    Rect best;
    const int tallest = bounds().h;
    for (Rect grown : rects) {
        if (int64_t{grown.w} * tallest <= best.area()) continue;
        for (bool growing = rects.size() <= most_strips; growing;) {
            growing = false;
            for (const Rect& next : rects) {
                const bool spans = next.x <= grown.x && next.right() >= grown.right();
                if (!spans || (next.y != grown.bottom() && next.bottom() != grown.y)) continue;
                grown = united(grown, {grown.x, next.y, grown.w, next.h});
                growing = true;
            }
        }
        if (grown.area() > best.area()) best = grown;
    }
    return best.empty() ? bounds() : best;
}

Rect Room::main_bounds() const {
    if (rects.size() < 2 || kind == RoomKind::corridor) return bounds();
    Grid<uint8_t> floor(bounds());
    Rect main;
    for (const Rect& rect : rects) floor.fill(rect, 1);
    for (const HalfCell& half : halves) {
        floor[half.at] = 1;
        main = united(main, cell_rect(half.at));
    }
    for (const Point at : floor.area()) {
        if (floor[at] && floor.at(at + Point{1, 0}) && floor.at(at + Point{0, 1}) && floor.at(at + Point{1, 1}))
            main = united(main, {at.x, at.y, 2, 2});
    }
    return main.empty() ? bounds() : main;
}

double Room::area_in_cells() const {
    double area = static_cast<double>(halves.size()) / 2;
    for (const Rect& rect : rects) area += static_cast<double>(rect.area());
    return area;
}

Rect Level::floor_bounds() const {
    Rect all;
    for (const Room& room : rooms) all = united(all, room.bounds());
    return all;
}

void Level::move_content(Point by) {
    for (Room& room : rooms) {
        for (Rect& rect : room.rects) rect = rect.moved(by);
        for (HalfCell& half : room.halves) half.at += by;
        for (auto* rings : {&room.outline, &room.guides}) {
            for (Ring& ring : *rings) {
                for (Vec& corner : ring) corner = corner + vec(by);
            }
        }
    }
    for (Opening& opening : openings) {
        opening.from += by;
        opening.to += by;
    }
    for (Feature& feature : features) feature.at += by;
    for (TerrainPatch& patch : terrain) {
        for (Rect& rect : patch.rects) rect = rect.moved(by);
    }
    if (lattice) lattice->origin += by;
    if (indoors) indoors->lattice.origin += by;
    for (Caption& caption : captions) caption.at += by;
    for (Region& region : regions) {
        for (RegionPart& part : region.parts) part.rect = part.rect.moved(by);
    }
}

bool are_one_mouth(const Level& level, const Opening& a, const Opening& b) {
    constexpr int longest_step = 3;
    if (a.kind != OpeningKind::open || b.kind != OpeningKind::open || !a.other || !b.other) return false;
    return std::minmax(a.room, *a.other) == std::minmax(b.room, *b.other) &&
           (!level.rooms[a.room].outline.empty() || !level.rooms[*a.other].outline.empty()) &&
           a.cells().grown(longest_step).overlaps(b.cells());
}

}  // namespace undercroft
