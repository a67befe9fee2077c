#pragma once

#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {

/// At most one for a room.
using ChoicesByRoom = std::map<RoomId, const RoomChoice*>;

/// The level with every room stocked. A choice about one room changes no other.
Level stocked_level(const StockingContext& context, int index, const ChoicesByRoom& chosen);
/// The level with only the chosen rooms stocked afresh.
Level restocked_level(const StockingContext& context, int index, const ChoicesByRoom& chosen);

}  // namespace undercroft::stocking
