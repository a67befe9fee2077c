#include "sandbox/editing/pinning.hpp"

#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "generate/techniques/classic/pins.hpp"

namespace undercroft::sandbox::edit_tools {
namespace {

enum class Keeping : uint8_t { on, off };

void set_keeping(Recipe& recipe, const editing::RoomOrigin& birth, Keeping keeping) {
    if (!stocking::is_stocked(recipe) || birth.map->room(birth.room).drawn) return;
    stocking::RoomChoice choice = stocking::choice_for(recipe, *birth.map, birth.room);
    choice.kept = keeping == Keeping::on ? std::optional(stocking::stock_in(*birth.map, birth.room)) : std::nullopt;
    stocking::choose(recipe, *birth.map, birth.room, choice);
}

}  // namespace

Recipe with_pin_and_stock_toggled(Recipe recipe, const editing::RoomOrigins& origins, RoomRef room) {
    const editing::RoomOrigin birth = origins.of(room);
    if (!classic::can_pin(*birth.map, birth.room)) return recipe;
    set_keeping(recipe, birth, classic::is_pinned(*birth.map, birth.room) ? Keeping::off : Keeping::on);
    return classic::with_pin_toggled(std::move(recipe), origins, room);
}

Recipe without_pins_and_their_stock(Recipe recipe, const editing::RoomOrigins& origins) {
    for (const RoomRef room : classic::pinned_rooms(origins)) set_keeping(recipe, origins.of(room), Keeping::off);
    return classic::without_pins(std::move(recipe));
}

}  // namespace undercroft::sandbox::edit_tools
