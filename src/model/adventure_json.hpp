#pragma once

#include <functional>

#include "model/adventure.hpp"
#include "params/json.hpp"

namespace undercroft {

Json details_json(const Details& details);
/// The member `details` of a room, an opening, stairs or a feature.
Details read_details(const Field& owner);

/// A file names rooms by ids of its own, which these two ask the caller for.
Json adventure_json(const Adventure& adventure, const std::function<Json(RoomRef)>& id_of);
Adventure read_adventure(const Field& field, const std::function<RoomRef(const Field&)>& room_of);

}  // namespace undercroft
