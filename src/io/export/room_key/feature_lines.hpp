#pragma once

#include <span>

#include "io/export/room_key/room_key.hpp"

namespace undercroft {

/// The game master's lines on one room's features. With an adventure, furniture is read aloud instead, and keys have
/// lines of their own among the doors'.
void add_feature_lines(std::vector<RoomKeyLine>& lines, std::span<const Feature* const> features, bool has_adventure);

}  // namespace undercroft
