#include "generate/edited_pins.hpp"

#include "generate/edits/apply.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/classic/pins/passages.hpp"
#include "model/room_cells.hpp"

namespace undercroft {
namespace {

/// Before any pass. Nothing if the room had its shape from the start, or a saved map differs from its recipe's.
std::optional<Rect> bounds_as_built(const Dungeon& dungeon, RoomRef ref) {
    const Dungeon built = technique_named(dungeon.recipe.technique).generate(dungeon.recipe, {});
    if (ref.level >= built.level_count() || ref.room >= std::ssize(built.level(ref.level).rooms)) return std::nullopt;
    const Room& room = built.room(ref);
    return !room.shape && room.bounds().overlaps(dungeon.room(ref).bounds()) ? std::optional(room.bounds())
                                                                             : std::nullopt;
}

}  // namespace

Recipe with_pin_toggled(Recipe recipe, const RoomOrigins& origins, RoomRef ref) {
    const RoomOrigin origin = origins.of(ref);
    if (!classic::can_pin(*origin.map, origin.room)) return recipe;
    if (classic::is_pinned(*origin.map, origin.room))
        return classic::with_passages_reserved(classic::without_pin(std::move(recipe), *origin.map, origin.room),
                                               *origins.unedited());
    std::vector<classic::RoomPin> pins = classic::pins_of(classic::with_pin(recipe, *origin.map, origin.room));
    Level now{.rooms = {origins.dungeon()->room(ref)}};
    now.move_content(edits::EditOriginOffsets(recipe.edits).of(ref.level) * -1);
    classic::RoomPin& pin = pins.back();
    if (pin.room.shape && origin.map->recipe.edits.empty()) pin.shaped_from = bounds_as_built(*origin.map, origin.room);
    if (!classic::same_floor(now.rooms[0], pin.room)) pin.reserved = cells_of(now.rooms[0]);
    if (!origin.map->recipe.edits.empty() || origin.map->room(origin.room).drawn) pin.drawn_on = recipe.seed;
    return classic::with_passages_reserved(classic::with_pins(std::move(recipe), pins), *origins.unedited());
}

std::vector<RoomRef> pinned_rooms(const RoomOrigins& origins) {
    const Dungeon& dungeon = *origins.dungeon();
    const std::vector<classic::RoomPin> pins = classic::pins_of(dungeon.recipe);
    std::vector<RoomRef> pinned;
    for (int level = 0; level < dungeon.level_count() && !pins.empty(); ++level) {
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
            if (!classic::can_pin(dungeon, {level, id})) continue;
            const RoomOrigin origin = origins.of({level, id});
            if (std::ranges::any_of(
                    pins, [&](const classic::RoomPin& pin) { return classic::is_of(pin, *origin.map, origin.room); }))
                pinned.push_back({level, id});
        }
    }
    return pinned;
}

}  // namespace undercroft
