#pragma once

#include <span>
#include <string>

#include "model/dungeon.hpp"
#include "model/terrain_plan.hpp"

namespace undercroft {

/// Whether `read_aloud` names it.
bool is_read_aloud(const Feature& feature);
/// "weapon rack", "heap of bones"
std::string noun_for(const ObjectDefinition& object);
/// "a bench", "four benches". The plural is worked out unless it is given.
std::string in_words(int count, std::string_view noun, std::string_view plural = {});
/// Adds a sentence to a text, with a capital and a full stop unless it has them.
void add_sentence(std::string& text, std::string_view sentence);

/// Each kind of terrain in a room, and how much of the floor it takes: "deep water with a bridge, a ledge". A lock's
/// is left out.
std::string describe_terrain(const Room& room, const TerrainPlan& terrain);

/// What the players are told of a room: its own description, and then its terrain and furniture as they now stand,
/// so that no hand edit can make it untrue. `features` are the room's.
std::string read_aloud(const Level& level, const Room& room, const TerrainPlan& terrain,
                       std::span<const Feature* const> features);
/// The same for one room alone. Without an adventure it is just the description.
std::string read_aloud(const Dungeon& dungeon, RoomRef room);

}  // namespace undercroft
