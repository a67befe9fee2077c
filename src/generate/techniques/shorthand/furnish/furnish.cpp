#include "base/random.hpp"
#include "generate/placement/room_placer.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {
namespace {

/// Stairs are two cells square in a room that has at least this much floor.
constexpr int roomy_cells = 36;

Rect take_stairs_place(RoomPlacer& placer, const LevelDraft& draft, RoomId room, Point near) {
    const Rect bounds = draft.word_bounds[room];
    const int size = draft.level.rooms[room].area_in_cells() >= roomy_cells ? 2 : 1;
    const bool by_south_wall = near.y + 2 == bounds.bottom() && near.y > bounds.y;
    return placer.take_nearest({near.x, near.y + (by_south_wall ? 2 - size : 0), size, size});
}

Feature at_nearest_place(RoomPlacer& placer, RoomId room, Feature feature) {
    const Rect place = placer.take_nearest(feature.rect());
    feature.room = room;
    feature.at = place.corner();
    feature.size = {place.w, place.h};
    return feature;
}

PlacementContext context_of(const LevelDraft& draft, std::vector<Landing> landings = {}) {
    for (const UnlinkedStairs& stairs : draft.unlinked_stairs)
        landings.push_back({{0, stairs.room}, stairs.rect.corner(), stairs.rect.w});
    return {draft.level, landings};
}

}  // namespace

LevelDraft furnish(Level level, const LevelPlan& plan) {
    LevelDraft draft{std::move(level), plan.text_offset};
    const PlacementContext context = context_of(draft);
    std::vector<Feature> placed;
    for (RoomId room = 0; room < std::ssize(plan.shapes); ++room) {
        draft.word_bounds.push_back(draft.level.rooms[room].bounds());
        const RoomShape& shape = plan.shapes[room];
        if (shape.flights.empty() && shape.features.empty()) continue;
        RoomPlacer placer(context, room, placed);
        for (const WrittenStairs& flight : shape.flights)
            draft.unlinked_stairs.push_back(
                {flight.climb, room, take_stairs_place(placer, draft, room, flight.at), flight.door});
        for (const Feature& feature : shape.features) placed.push_back(at_nearest_place(placer, room, feature));
    }
    draft.level.features.insert(draft.level.features.end(), placed.begin(), placed.end());
    return draft;
}

Rect place_stairs(const LevelDraft& draft, std::vector<Landing> added, RoomId room, Point near) {
    const PlacementContext context = context_of(draft, std::move(added));
    std::vector<Feature> none;
    RoomPlacer placer(context, room, none);
    return take_stairs_place(placer, draft, room, near);
}

void place_entrance(LevelDraft& draft) {
    const Rect largest = draft.level.rooms.front().largest_rect();
    const int size = largest.w >= 6 && largest.h >= 6 ? 2 : 1;
    const int inset = largest.w >= 8 ? 1 : 0;
    const PlacementContext context = context_of(draft);
    RoomPlacer placer(context, 0, draft.level.features);
    draft.level.features.push_back(at_nearest_place(
        placer, 0, {.kind = "entrance", .at = largest.corner() + Point{inset, inset}, .size = {size, size}}));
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
