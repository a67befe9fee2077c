#include "base/random.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {
namespace {

/// Stairs are two cells square in a room that has at least this much floor.
constexpr int roomy_cells = 36;

bool is_floor(const Room& room, Rect rect) {
    int64_t covered = 0;
    for (const Rect part : room.rects) covered += intersection(part, rect).area();
    return covered == rect.area();
}

bool overlaps_any(const std::vector<Rect>& others, Rect rect) {
    return std::ranges::any_of(others, [&](Rect other) { return other.overlaps(rect); });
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

/// In a crowded room a thing first shrinks, then stands in a doorway, and at last shares a cell.
Rect take_place(const Room& room, Clutter& clutter, Rect wanted) {
    const Rect bounds = clutter.bounds;
    const auto is_empty = [&](Rect rect) { return is_floor(room, rect) && !overlaps_any(clutter.things, rect); };
    const auto is_clear = [&](Rect rect) { return !overlaps_any(clutter.thresholds, rect) && is_empty(rect); };
    std::optional<Rect> place = nearest_place(bounds, wanted, is_clear);
    const Rect small = cell_rect(wanted.corner());
    if (!place) place = nearest_place(bounds, small, is_clear);
    if (!place) place = nearest_place(bounds, small, is_empty);
    if (!place) return *nearest_place(bounds, small, [&](Rect rect) { return room.holds(rect.corner()); });
    clutter.things.push_back(*place);
    return *place;
}

void place_feature(LevelDraft& draft, RoomId room, Feature feature) {
    const Rect place = take_place(draft.level.rooms[room], draft.clutter[room], feature.rect());
    feature.room = room;
    feature.at = place.corner();
    feature.size = {place.w, place.h};
    draft.level.features.push_back(std::move(feature));
}

}  // namespace

LevelDraft furnish(Level level, const LevelPlan& plan) {
    LevelDraft draft{std::move(level), plan.text_offset, {}, std::vector<Clutter>(plan.shapes.size())};
    for (size_t room = 0; room < draft.clutter.size(); ++room)
        draft.clutter[room].bounds = draft.level.rooms[room].bounds();
    for (const Opening& opening : draft.level.openings) {
        const Rect both_sides = opening.cells();
        for (const RoomId room : {opening.room, opening.other.value_or(opening.room)}) {
            if (room < std::ssize(draft.clutter)) draft.clutter[room].thresholds.push_back(both_sides);
        }
    }
    for (RoomId room = 0; room < std::ssize(plan.shapes); ++room) {
        for (const WrittenStairs& flight : plan.shapes[room].flights) {
            const Rect place = place_stairs(draft.level.rooms[room], draft.clutter[room], flight.at);
            draft.unlinked_stairs.push_back({flight.climb, room, place, flight.door});
        }
        for (const Feature& feature : plan.shapes[room].features) place_feature(draft, room, feature);
    }
    return draft;
}

Rect place_stairs(const Room& room, Clutter& clutter, Point near) {
    const int size = room.area_in_cells() >= roomy_cells ? 2 : 1;
    const bool by_south_wall = near.y + 2 == clutter.bounds.bottom() && near.y > clutter.bounds.y;
    return take_place(room, clutter, {near.x, near.y + (by_south_wall ? 2 - size : 0), size, size});
}

void place_entrance(LevelDraft& draft) {
    const Rect largest = draft.level.rooms.front().largest_rect();
    const int size = largest.w >= 6 && largest.h >= 6 ? 2 : 1;
    const int inset = largest.w >= 8 ? 1 : 0;
    place_feature(draft, 0, {.kind = "entrance", .at = largest.corner() + Point{inset, inset}, .size = {size, size}});
}

void choose_barred_sides(Level& level, const Notation& notation, const ParsedParagraph& paragraph) {
    if (std::ranges::find(level.openings, OpeningKind::barred, &Opening::kind) == level.openings.end()) return;
    std::vector<std::vector<RoomId>> neighbours(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        neighbours[opening.room].push_back(*opening.other);
        neighbours[*opening.other].push_back(opening.room);
    }
    const int unreached = static_cast<int>(level.rooms.size());
    std::vector<int> distance(level.rooms.size(), unreached);
    distance[0] = 0;
    std::vector<RoomId> queue{0};
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const RoomId other : neighbours[queue[next]]) {
            if (distance[other] != unreached) continue;
            distance[other] = distance[queue[next]] + 1;
            queue.push_back(other);
        }
    }
    // Each level has a stream of its own, which its letters pick, so that typography changes nothing.
    Random random(notation.seed, "barred sides");
    for (const ParsedWord& word : paragraph.words) random = random.fork(static_cast<int>(word.letters.front().code));
    for (Opening& opening : level.openings) {
        if (opening.kind != OpeningKind::barred) continue;
        const RoomId other = opening.other.value_or(opening.room);
        const bool beyond = notation.settings.barred_side == BarredSide::random
                                ? random.chance(50)
                                : distance[other] >= distance[opening.room];
        opening.barred_side = beyond ? other : opening.room;
    }
}

}  // namespace undercroft::shorthand
