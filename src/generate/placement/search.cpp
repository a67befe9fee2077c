// The placer's searches for a place: at random, by a score, along a floor, and nearest to a wanted one.
#include "generate/placement/room_placer.hpp"

namespace undercroft {
namespace {

bool stands(const ObjectDefinition& object) {
    return object.mount == Mount::free || object.mount == Mount::backed;
}

/// The nearest place that will do. Along a wall is nearer than away from it.
template <class WillDo>
std::optional<Rect> nearest_place(Rect bounds, Rect wanted, const WillDo& will_do) {
    const Rect corners{bounds.x, bounds.y, bounds.w - wanted.w + 1, bounds.h - wanted.h + 1};
    if (corners.empty()) return std::nullopt;
    wanted = wanted.moved(nearest_in(corners, wanted.corner()) - wanted.corner());
    if (will_do(wanted)) return wanted;
    const bool by_side_wall = wanted.h > wanted.w;
    std::optional<Rect> best;
    int least = 0;
    for (const Point at : corners) {
        const int cost =
            std::abs(at.x - wanted.x) * (by_side_wall ? 3 : 1) + std::abs(at.y - wanted.y) * (by_side_wall ? 1 : 3);
        const Rect rect{at.x, at.y, wanted.w, wanted.h};
        if ((best && cost >= least) || !will_do(rect)) continue;
        best = rect;
        least = cost;
    }
    return best;
}

}  // namespace

bool RoomPlacer::scatter(std::string_view kind, int size, Random& random) {
    constexpr int tries = 8;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const int side = std::clamp(std::min(main_.w, main_.h) / 2 - attempt / 4, 1, size);
        if (size > 2 && side < 2) return false;
        Rect cells{0, 0, side, side};
        cells.x = random.between(main_.x, main_.right() - side);
        cells.y = random.between(main_.y, main_.bottom() - side);
        if (put(kind, cells, Side::north)) return true;
    }
    return false;
}

void RoomPlacer::put_marker(std::string_view kind, std::string label, Random random) {
    Feature marker{.kind = kind, .room = id_, .label = std::move(label), .stocked = true};
    marker.at = room_.rects.empty() ? room_.halves.front().at : room_.rects.front().corner();
    const bool from_side = level_.view == Projection::side;
    constexpr int most_luck = 7;
    const uint64_t salt = random.bits();
    int best_score = INT32_MIN;
    const bool is_trap = marker.is(ObjectRole::trap);
    const bool is_monster = marker.is(ObjectRole::monster);
    const Rect inside = main_.grown(-1);
    for (int y = main_.y; y < main_.bottom(); ++y) {
        for (int x = main_.x; x < main_.right(); ++x) {
            const Point cell{x, y};
            const unsigned uses = uses_[cell];
            if (!is_open(uses)) continue;
            int score = (uses & (occupied | crowded)) != 0             ? -1000
                        : (uses & (doorway | numbered | clipped)) != 0 ? -100
                                                                       : 0;
            if (!level_.lattice && label_.contains(cell)) score -= 200;
            if (from_side) {
                // The outermost cells are drawn as wall.
                score -= (main_.bottom() - y) * 20 + (x == main_.x || x == main_.right() - 1) * 500;
            } else if (level_.lattice) {
                score += inside.contains(cell) * 400;
            } else if (is_trap) {
                // Where a visitor's second step falls.
                score += (uses == (floor | spared)) * 8;
            } else {
                score += (inside.contains(cell) == is_monster) * 8 + (uses == floor) * 8;
            }
            score += static_cast<int>(scramble(salt + x * 4099 + y) & most_luck);
            if (score <= best_score) continue;
            marker.at = cell;
            best_score = score;
        }
        // No later cell could do better.
        if (!from_side && !level_.lattice && best_score == (is_trap ? 8 : 16) + most_luck) break;
    }
    if (!is_walkable(marker.at)) {
        const auto is_free = [&](Rect cell) { return is_walkable(cell.corner()); };
        marker.at = nearest_place(uses_.area(), cell_rect(main_.centre()), is_free).value_or(marker.rect()).corner();
    }
    add_use(marker.rect(), occupied);
    placed_.push_back(std::move(marker));
}

/// Pieces pack from one end, so that the next still fits. Only those on the wall go anywhere.
std::optional<Rect> RoomPlacer::place_in_side_view(const ObjectDefinition& object, bool from_east,
                                                   Random& random) const {
    const int y =
        stands(object) ? main_.bottom() - object.height : main_.y + (object.mount == Mount::hung ? main_.h / 3 : 0);
    const int places = main_.w - 1 - object.width;
    if (places < 1) return std::nullopt;
    const int first = object.mount == Mount::hung ? random.below(places) : 0;
    for (int i = 0; i < places; ++i) {
        const int offset = (first + i) % places;
        const Rect cells{main_.x + 1 + (from_east ? places - 1 - offset : offset), y, object.width, object.height};
        if (is_clear_of(cells, occupied | doorway)) return cells;
    }
    return std::nullopt;
}

/// It also turns the feature.
std::optional<Rect> RoomPlacer::place_in_plan(Feature& feature, Random& random) const {
    constexpr int tries = 12;
    const ObjectDefinition& object = *feature.kind;
    // On open land things are drawn upright, as on an old map.
    const bool outdoors = level_.lattice.has_value();
    const bool backed = !outdoors && (object.mount == Mount::backed || object.mount == Mount::hung);
    const Rect space = outdoors || (!backed && std::min(main_.w, main_.h) > 3) ? main_.grown(-1) : main_;
    const auto by_half_cell = [&](Rect cells) {
        return std::ranges::any_of(room_.halves,
                                   [&](HalfCell half) { return manhattan(half.at, nearest_in(cells, half.at)) == 1; });
    };
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Side facing = outdoors ? Side::north : random.pick(all_sides);
        Rect cells{0, 0, object.width, outdoors ? object.height : object.depth};
        if (!is_north_south(facing)) std::swap(cells.w, cells.h);
        if (cells.w > space.w || cells.h > space.h) continue;
        cells.x = random.between(space.x, space.right() - cells.w);
        cells.y = random.between(space.y, space.bottom() - cells.h);
        if (backed && is_north_south(facing)) cells.y = facing == Side::north ? space.y : space.bottom() - cells.h;
        if (backed && !is_north_south(facing)) cells.x = facing == Side::west ? space.x : space.right() - cells.w;
        if (!is_clear_of(cells, occupied | doorway | clipped)) continue;
        if (outdoors) return cells;
        // The middle of a room is left for its label.
        if (cells.contains(main_.centre()) ||
            (object.blocks && (by_half_cell(cells) || !leaves_floor_connected(cells))))
            continue;
        feature.facing = facing;
        return cells;
    }
    return std::nullopt;
}

bool RoomPlacer::put_anywhere(Feature feature, bool from_east, Random& random) {
    const std::optional<Rect> cells = level_.view == Projection::side
                                          ? place_in_side_view(*feature.kind, from_east, random)
                                          : place_in_plan(feature, random);
    if (!cells) return false;
    add_use(*cells, !level_.lattice && feature.is_obstacle() ? blocked : occupied);
    feature.room = id_;
    feature.at = cells->corner();
    feature.size = {cells->w, cells->h};
    placed_.push_back(std::move(feature));
    return true;
}

void RoomPlacer::centre_on_floor(const std::vector<std::string>& kinds) {
    const Rect ground{main_.x, main_.bottom() - 1, main_.w, 1};
    if (!is_clear_of(ground, occupied) || !is_clear_of({ground.x + 1, ground.y, ground.w - 2, 1}, doorway)) return;
    int spare = ground.w;
    for (const std::string& name : kinds) {
        if (const ObjectKind kind = objects_[name]; stands(*kind)) spare -= kind->width;
    }
    if (spare < 4) return;
    add_use({ground.x, ground.y, spare / 2, 1}, occupied);
    add_use({ground.right() - spare / 2, ground.y, spare / 2, 1}, occupied);
}

Rect RoomPlacer::take_nearest(Rect wanted) {
    const Rect bounds = uses_.area().grown(-1);
    const auto clear_of = [&](unsigned uses) { return [this, uses](Rect cells) { return is_clear_of(cells, uses); }; };
    const Rect small = cell_rect(wanted.corner());
    std::optional<Rect> place = nearest_place(bounds, wanted, clear_of(occupied | doorway));
    if (!place) place = nearest_place(bounds, small, clear_of(occupied | doorway));
    if (!place) place = nearest_place(bounds, small, clear_of(occupied));
    if (!place) place = nearest_place(bounds, small, [&](Rect cells) { return room_.holds(cells.corner()); });
    add_use(*place, occupied);
    return *place;
}

}  // namespace undercroft
