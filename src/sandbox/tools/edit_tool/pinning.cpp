#include "sandbox/tools/edit_tool/pinning.hpp"

#include "generate/edited_pins.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/settings.hpp"
#include "generate/techniques/classic/pins/pins.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

enum class KeepStock : uint8_t { on, off };

void set_keeping(Recipe& recipe, const RoomOrigin& origin, KeepStock keeping) {
    if (!stocking::is_stocked(recipe) || origin.map->room(origin.room).drawn) return;
    stocking::RoomChoice choice = stocking::choice_for(recipe, *origin.map, origin.room);
    choice.kept = keeping == KeepStock::on ? std::optional(stocking::stock_in(*origin.map, origin.room)) : std::nullopt;
    stocking::choose(recipe, *origin.map, origin.room, choice);
}

}  // namespace

Recipe with_pin_and_stock_toggled(Recipe recipe, const RoomOrigins& origins, RoomRef room) {
    const RoomOrigin origin = origins.of(room);
    if (!classic::can_pin(*origin.map, origin.room)) return recipe;
    set_keeping(recipe, origin, classic::is_pinned(*origin.map, origin.room) ? KeepStock::off : KeepStock::on);
    return with_pin_toggled(std::move(recipe), origins, room);
}

Recipe without_pins_and_their_stock(Recipe recipe, const RoomOrigins& origins) {
    for (const RoomRef room : pinned_rooms(origins)) set_keeping(recipe, origins.of(room), KeepStock::off);
    return classic::without_pins(std::move(recipe));
}

}  // namespace undercroft::sandbox::edit_tool
