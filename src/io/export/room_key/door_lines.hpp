#pragma once

#include <map>

#include "io/export/room_key/room_key.hpp"

namespace undercroft {

/// "4", or "4 on level 2" to a reader of another level. With no level, it is given wherever there are several.
std::string room_number(const Dungeon& dungeon, RoomRef room, std::optional<int> read_on = {});

/// For each room of a level, the lines on the secret doors, locks and keys that are met there or in the corridors
/// beyond. What opens what is read from the map as it stands.
std::map<RoomId, std::vector<RoomKeyLine>> door_lines_of(const Dungeon& dungeon, int level);

}  // namespace undercroft
