// Classic's table `special_rooms`, whose built-in entries any technique may use.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "generate/templates/written_template.hpp"
#include "params/recipe.hpp"

namespace undercroft {

/// A special room at each quarter turn. They have no name, so the passes treat their rooms like any other.
using SpecialRoomTurns = std::array<RoomTemplate, 4>;

const TypedTable<std::vector<WrittenTemplate>>& special_room_table();
const SharedJson& built_in_specials();

/// The recipe's table, or else the built-in one. An Error names the place of any mistake.
std::shared_ptr<const std::vector<SpecialRoomTurns>> specials_of(const Recipe& recipe);

/// The built-in special rooms, with their names. Their keywords are the purposes of their rooms.
std::shared_ptr<const std::vector<RoomTemplate>> built_in_templates();

}  // namespace undercroft
