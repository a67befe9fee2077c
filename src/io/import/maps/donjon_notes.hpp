#pragma once

#include "io/import/maps/map_source.hpp"

// The words of a donjon map.
namespace undercroft {

/// Its name, its general details and its wandering monsters.
void read_donjon_background(const Field& file, ImportedMap& map);

/// A room's `contents`. One that is only said to be empty is left bare.
void read_donjon_contents(const Field& contents, ImportedRoom& room, UnreadFields& unread);

/// What a room says of one of its doors. The room beyond may have said the same already.
void read_donjon_door_texts(const Field& listed, ImportedDoor& door);

}  // namespace undercroft
