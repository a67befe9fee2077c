// How furniture is set out. Centred, mirrored and evenly spaced pieces look lived with; scattered ones look spilt.
#include "generate/placement/room_placer.hpp"

namespace undercroft {

Point RoomPlacer::size_of(std::string_view kind) const {
    const ObjectKind& known = kind_named(kind);
    const int across = std::min(main_.w, main_.h);
    const int width = std::min(known->width, across > 7 ? 3 : 2);
    // A symbol shrinks to its cells, and at full size a cask would dwarf a modest room.
    const bool bulky = known->mount == Mount::backed && known->width == known->depth;
    return {width, across > (bulky ? 8 : 4) ? known->depth : 1};
}

Rect RoomPlacer::from_side(Side side, Point offset, Point size) const {
    switch (side) {
    case Side::north: return {main_.x + offset.x, main_.y + offset.y, size.x, size.y};
    case Side::south: return {main_.x + offset.x, main_.bottom() - offset.y - size.y, size.x, size.y};
    case Side::west: return {main_.x + offset.y, main_.y + offset.x, size.y, size.x};
    default: return {main_.right() - offset.y - size.y, main_.y + offset.x, size.y, size.x};
    }
}

bool RoomPlacer::is_wall_behind(Rect cells, Side side) const {
    for (const Point cell : cells.moved(step(side))) {
        if (!cells.contains(cell) && !is_rock(cell) && (uses_[cell] & clipped) == 0) return false;
    }
    return true;
}

/// The wall of a rounded or irregular room may lie some way beyond its largest rectangle.
bool RoomPlacer::put_against(std::string_view kind, Side side, int offset, Point size) {
    for (int out = 0; out > -4; --out) {
        const Rect cells = from_side(side, {offset, out}, size);
        if (is_wall_behind(cells, side)) return put(kind, cells, side);
    }
    return false;
}

/// By how far the middle of each is from the nearest way in.
std::array<Side, 4> RoomPlacer::quietest_sides(Random& random) const {
    std::array<std::pair<int, Side>, 4> ranked;
    for (size_t i = 0; i < ranked.size(); ++i) {
        const Point middle = from_side(all_sides[i], {length_of(all_sides[i]) / 2, 0}, {1, 1}).corner();
        int nearest = 1000;
        for (const LinkCells& approach : approaches_)
            nearest = std::min(nearest, manhattan(middle, approach.cells.centre()));
        ranked[i] = {length_of(all_sides[i]) - 4 * nearest - random.below(4) - (all_sides[i] == apse_ ? 40 : 0),
                     all_sides[i]};
    }
    std::ranges::sort(ranked);
    return {ranked[0].second, ranked[1].second, ranked[2].second, ranked[3].second};
}

size_t RoomPlacer::put_at_head(const FurniturePlan& furnishing, const std::array<Side, 4>& sides) {
    for (size_t index = 0; index < sides.size(); ++index) {
        const Side side = sides[index];
        // A symbol is drawn in the middle of its cells, so one cell more or less centres it on any wall.
        Point size = size_of(furnishing.head);
        if ((length_of(side) - size.x) % 2 != 0) size.x += size.x == 3 || length_of(side) < 4 ? -1 : 1;
        const int offset = (length_of(side) - size.x) / 2;
        if (!put_against(furnishing.head, side, offset, size)) continue;
        if (furnishing.flank.empty() || offset < 1) return index;
        const Point small = size_of(furnishing.flank);
        const int gap = offset > small.x + 1;
        put_against(furnishing.flank, side, offset - gap - small.x, small);
        put_against(furnishing.flank, side, offset + size.x + gap, small);
        return index;
    }
    return sides.size();
}

/// Only where that leaves space for a number beside it.
void RoomPlacer::put_in_centre(std::string_view kind) {
    const bool wide = main_.w >= main_.h;
    const Side side = wide ? Side::north : Side::west;
    const int length = length_of(side);
    const int breadth = length_of(turned(side, 1));
    Point size = size_of(kind);
    size.x += (length - size.x) % 2;
    size.y += (breadth - size.y) % 2;
    if (breadth - size.y < 2 || length - size.x < 4 || !room_.label.empty()) return;
    const Point offset{(length - size.x) / 2, (breadth - size.y) / 2};
    const Rect middle = std::exchange(label_, {});
    const Rect cells = from_side(side, offset, size);
    if (!put(kind, cells, side)) {
        label_ = middle;
        return;
    }
    // The label moves next to it.
    label_ = wide ? Rect{cells.x - 2, middle.y, 2, middle.h} : Rect{middle.x, cells.y - 2, middle.w, 2};
}

bool RoomPlacer::put_on_dais(std::string_view kind) {
    if (kind.empty() || dais_.empty()) return false;
    const Side facing = apse_.value_or(Side::north);
    Point size = size_of(kind);
    if (!is_north_south(facing)) std::swap(size.x, size.y);
    // A symbol is drawn in the middle of its cells, so one cell more centres it.
    size = {std::min(dais_.w, size.x + (dais_.w + size.x) % 2), std::min(dais_.h, size.y + (dais_.h + size.y) % 2)};
    const Rect cells{dais_.x + (dais_.w - size.x) / 2, dais_.y + (dais_.h - size.y) / 2, size.x, size.y};
    if (!is_clear_of(cells, occupied | doorway) || !leaves_floor_connected(cells)) return false;
    add(kind, cells, facing);
    return true;
}

bool RoomPlacer::put_in_rows(std::string_view kind, Side head) {
    const int breadth = length_of(head);
    const int length = length_of(turned(head, 1));
    const Point size = size_of(kind);
    const int aisle = breadth - 2 * size.x;
    // A room with rock standing in it has its pillars already.
    const bool is_plain = main_.area() * 2 > room_.bounds().area();
    if (aisle < 1 || length < 4 || (!is_plain && kind_named(kind)->blocks_sight)) return false;
    const int inset = aisle >= 7 ? aisle / 4 : aisle >= 3;
    const int stride = size.y + (length > 12 ? 2 : 1);
    const int count = (length - 2 - size.y) / stride + 1;
    const int first = (length - (count - 1) * stride - size.y + 1) / 2;
    bool any = false;
    for (int row = 0; row < count; ++row) {
        const Rect left = from_side(head, {inset, first + row * stride}, size);
        const Rect right = from_side(head, {breadth - inset - size.x, first + row * stride}, size);
        if (left.overlaps(label_) || !can_take(left) || !can_take(right)) continue;
        any |= put(kind, left, head);
        put(kind, right, head);
    }
    has_rows_ |= any;
    return any;
}

bool RoomPlacer::raise_pillars() {
    const int across = std::min(main_.w, main_.h);
    if (has_rows_ || room_.is_cave() || across < 5 || main_.area() < 40) return false;
    return put_in_rows("pillar", main_.w > main_.h ? Side::west : Side::north);
}

void RoomPlacer::line_wall(std::string_view kind, Side side, int most) {
    const Point size = size_of(kind);
    const int length = length_of(side);
    const int count = std::clamp((length - 1) / (size.x + 1), 1, most);
    int gap = size.x == 1 ? (length - count) / (count + 1) : 1;
    if (count == 2 && (length - 2 * size.x - gap) % 2 != 0) gap += gap > 1 ? -1 : 1;
    const int first = (length - count * size.x - (count - 1) * gap) / 2;
    bool any = false;
    for (int i = 0; i < count; ++i) any |= put_against(kind, side, first + i * (size.x + gap), size);
    if (!any && !put_against(kind, side, 0, size)) put_against(kind, side, length - size.x, size);
}

void RoomPlacer::heap_in_corners(const std::vector<std::string>& kinds, int count, Random& random) {
    const int first = random.below(4);
    for (int corner = 0; corner < 4 && count > 0; ++corner) {
        const int which = (first + corner * 2 + corner / 2) % 4;
        const bool east = which == 1 || which == 2;
        const Side side = which < 2 ? Side::north : Side::south;
        const std::array<Point, 3> heap{{{0, 0}, {1, 0}, {0, 1}}};
        const int height = std::min(count, random.between(2, 3));
        for (int i = 0; i < height; ++i) {
            const std::string& kind = random.pick(kinds);
            const Point size{i == 1 ? std::min(2, size_of(kind).x) : 1, 1};
            const Point offset{east ? main_.w - heap[i].x - size.x : heap[i].x, heap[i].y};
            if (!put(kind, from_side(side, offset, size), side)) break;
            --count;
        }
    }
}

void RoomPlacer::arrange(const FurniturePlan& furnishing, int plenty, Random random) {
    if (plenty == 0) return;
    const std::array<Side, 4> sides = quietest_sides(random);
    const bool head_is_raised = apse_ && put_on_dais(furnishing.head);
    const size_t head = head_is_raised            ? std::ranges::find(sides, *apse_) - sides.begin()
                        : furnishing.head.empty() ? sides.size()
                                                  : put_at_head(furnishing, sides);
    const bool headed = head < sides.size();
    if (!furnishing.centre.empty() && (apse_ || !put_on_dais(furnishing.centre))) put_in_centre(furnishing.centre);
    if (!furnishing.rows.empty() && plenty >= 25 && !has_rows_)
        put_in_rows(furnishing.rows, headed ? sides[head] : main_.w > main_.h ? Side::west : Side::north);

    // What stands along the walls grows with their length, not with the floor.
    const int pieces = std::max(1, (main_.w + main_.h - 2) * plenty / 150 - headed);
    const size_t before = placed_.size();
    const auto left = [&] { return pieces - static_cast<int>(placed_.size() - before); };
    size_t turn = 0;
    for (const Side side : sides) {
        if (furnishing.walls.empty() || left() <= 0 || (headed && side == sides[head]) ||
            (has_rows_ && !room_.shape && std::min(main_.w, main_.h) < 8))
            continue;
        const size_t lined = placed_.size();
        line_wall(furnishing.walls[turn % furnishing.walls.size()], side, std::max(1, (pieces + 1) / 2));
        turn += placed_.size() > lined;
    }
    if (!furnishing.corners.empty()) heap_in_corners(furnishing.corners, std::max(left(), (pieces + 1) / 2), random);
}

}  // namespace undercroft
