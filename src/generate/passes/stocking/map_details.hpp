#pragma once

#include "generate/common/technique.hpp"
#include "generate/passes/stocking/story.hpp"

// What is said of the map as it stands. Each of these is written afresh after hand edits, and depends on nothing that
// was written before, so it does not matter how many edits came between.
namespace undercroft::stocking {

/// Clues for secret doors, what each lock is and hints, where keys lie and what rewards are. `sample` is the
/// dungeon, or at least its levels that have keys or locks.
void describe_doors_and_keys(Dungeon& dungeon, const Dungeon& sample, const Story& story, const RunContext& run);
std::vector<Rumour> rumours_of(const Dungeon& dungeon, const Story& story);
/// How wanderers, searches, locks and the terrain that the map has are played.
std::string rulings_of(const Dungeon& dungeon, const Story& story);

inline bool needs_forcing(const Opening& opening) {
    return !opening.key && (opening.kind == OpeningKind::locked || opening.kind == OpeningKind::barred);
}

/// The doors, the rumours and the rulings, for a dungeon that has an adventure.
void describe_map(Dungeon& dungeon, const Story& story, const RunContext& run);

/// "the vestry". Empty for a corridor, or a room with no name or purpose.
std::string spoken_name(const Room& room);

}  // namespace undercroft::stocking
