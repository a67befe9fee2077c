#include "generate/placement/room_placer.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {
namespace {

/// Stairs are two cells square in a room that has at least this much floor.
constexpr int roomy_cells = 36;

Rect take_stairs_place(RoomPlacer& placer, const LevelDraft& draft, RoomId room, Point near) {
    const Rect bounds = draft.level.rooms[room].bounds();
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
    draft.word_count = static_cast<int>(plan.shapes.size());
    const PlacementContext context = context_of(draft);
    std::vector<Feature> placed;
    for (RoomId room = 0; room < std::ssize(plan.shapes); ++room) {
        const RoomShape& shape = plan.shapes[room];
        if (shape.flights.empty() && shape.features.empty()) continue;
        RoomPlacer placer(context, room, placed);
        for (const WrittenStairs& flight : shape.flights)
            draft.unlinked_stairs.push_back(
                {flight.climb, room, take_stairs_place(placer, draft, room, flight.at), flight.door});
        for (const Feature& feature : shape.features) placed.push_back(at_nearest_place(placer, room, feature));
    }
    std::vector<Feature>& features = draft.level.features;
    features.reserve(features.size() + placed.size());
    std::ranges::move(placed, std::back_inserter(features));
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

}  // namespace undercroft::shorthand
