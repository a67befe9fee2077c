#pragma once

#include <stop_token>

#include "generate/passes/stocking/story.hpp"

// What is said of the map as it stands. Each of these is written afresh after hand edits, and depends on nothing that
// was written before, so it does not matter how many edits came between.
namespace undercroft::stocking {

/// Clues for secret doors, what each lock is and hints, where keys lie and what rewards are.
void describe_doors_and_keys(Dungeon& dungeon, const Story& story, const std::stop_token& stop);
std::vector<Rumour> rumours_of(const Dungeon& dungeon, const Story& story);
/// How wanderers, searches, locks and the terrain that the map has are played.
std::string rulings_of(const Dungeon& dungeon, const Story& story);

/// All three, for a dungeon that has an adventure.
inline void describe_map(Dungeon& dungeon, const Story& story, const std::stop_token& stop) {
    describe_doors_and_keys(dungeon, story, stop);
    dungeon.adventure->rumours = rumours_of(dungeon, story);
    dungeon.adventure->rulings = rulings_of(dungeon, story);
}

/// "the vestry". Empty for a corridor, or a room with no name or purpose.
std::string spoken_name(const Room& room);

}  // namespace undercroft::stocking
