#include "generate/techniques/classic/pins/pins.hpp"

#include "generate/techniques/classic/pins/pinned_template.hpp"
#include "generate/templates/special_rooms.hpp"
#include "generate/templates/template_table.hpp"

namespace undercroft::classic {
namespace {

bool overlaps(const RoomPin& pin, int level, const Room& room) {
    return pin.level == level && std::ranges::any_of(pin.room.rects, [&](Rect a) {
               return std::ranges::any_of(room.rects, [&](Rect b) { return a.overlaps(b); });
           });
}

/// Stocking and hand edits put their own things back, so a pin keeps only what a special room's plan gave it.
void keep_fixtures(RoomPin& pin, const std::string& purpose, const std::vector<SpecialRoomTurns>& specials) {
    const Point corner = pin.room.bounds().corner();
    for (const SpecialRoomTurns& special : specials) {
        for (const RoomTemplate& layout : special) {
            for (RoomId id = 0; id < std::ssize(layout.plan.rooms); ++id) {
                if (purpose.empty() || layout.plan.rooms[id].purpose != purpose) continue;
                Level placed = layout.plan;
                placed.move_content(corner - placed.rooms[id].bounds().corner());
                if (!same_floor(placed.rooms[id], pin.room)) continue;
                pin.room.purpose = purpose;
                std::erase_if(placed.features, [&](const Feature& feature) { return feature.room != id; });
                const auto stands = [&](const Feature& feature) {
                    return std::ranges::any_of(pin.features, [&](const Feature& seen) {
                        return seen.kind == feature.kind && seen.at == feature.at;
                    });
                };
                if (!std::ranges::all_of(placed.features, stands)) continue;
                pin.features = std::move(placed.features);
                return;
            }
        }
    }
    pin.features.clear();
}

}  // namespace

bool can_pin(const Dungeon& dungeon, RoomRef ref) {
    const Room& room = dungeon.room(ref);
    return dungeon.recipe.tables.contains(pin_table) && room.kind == RoomKind::room && !room.rects.empty();
}

bool is_pinned(const Dungeon& dungeon, RoomRef ref) {
    return can_pin(dungeon, ref) &&
           std::ranges::any_of(pins_of(dungeon.recipe), [&](const RoomPin& pin) { return is_of(pin, dungeon, ref); });
}

Recipe with_pin(Recipe recipe, const Dungeon& dungeon, RoomRef ref) {
    if (!can_pin(dungeon, ref)) return recipe;
    const Room& room = dungeon.room(ref);
    RoomPin pin{ref.level,
                {.rects = room.rects, .halves = room.halves, .shape = room.shape, .guides = room.guides},
                dungeon.level(ref.level).features};
    keep_fixtures(pin, room.purpose, *specials_of(recipe));
    if (is_from_template(room)) pin.built_to = placement_of(dungeon.level(ref.level), ref.room, *templates_of(recipe));
    std::vector<RoomPin> pins = pins_of(without_pin(recipe, dungeon, ref));
    pins.push_back(std::move(pin));
    return with_pins(std::move(recipe), pins);
}

Recipe without_pin(Recipe recipe, const Dungeon& dungeon, RoomRef ref) {
    std::vector<RoomPin> pins = pins_of(recipe);
    if (std::erase_if(pins, [&](const RoomPin& pin) { return overlaps(pin, ref.level, dungeon.room(ref)); }) == 0)
        return recipe;
    return with_pins(std::move(recipe), pins);
}

Recipe without_pins(Recipe recipe) {
    return with_pins(std::move(recipe), {});
}

bool same_floor(const Room& a, const Room& b) {
    if (a.bounds() != b.bounds() || a.area_in_cells() != b.area_in_cells()) return false;
    int64_t unshared = 0;
    for (const Rect& one : a.rects) {
        unshared += one.area();
        for (const Rect& other : b.rects) unshared -= intersection(one, other).area();
    }
    return unshared == 0 && std::ranges::is_permutation(a.halves, b.halves);
}

std::vector<RoomRef> rooms_as_pinned(const Dungeon& dungeon) {
    std::vector<RoomRef> rooms;
    for (const RoomPin& pin : pins_of(dungeon.recipe)) {
        for (RoomId id = 0; pin.level < dungeon.level_count() && id < std::ssize(dungeon.level(pin.level).rooms);
             ++id) {
            if (is_of(pin, dungeon, {pin.level, id}) && pin.room.shape == dungeon.room({pin.level, id}).shape)
                rooms.push_back({pin.level, id});
        }
    }
    return rooms;
}

bool is_of(const RoomPin& pin, const Dungeon& dungeon, RoomRef ref) {
    return pin.level == ref.level && same_floor(pin.room, dungeon.room(ref));
}

}  // namespace undercroft::classic
