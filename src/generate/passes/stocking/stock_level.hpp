#pragma once

#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/stores.hpp"

namespace undercroft::stocking {

/// At most one for a room.
using Chosen = std::map<RoomId, const RoomChoice*>;

/// The level with every room stocked. A choice about one room changes no other.
Level stocked_level(const Stores& stores, int index, const Chosen& chosen);
/// The level with only the chosen rooms stocked afresh.
Level restocked_level(const Stores& stores, int index, const Chosen& chosen);

}  // namespace undercroft::stocking
