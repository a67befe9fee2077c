#pragma once

#include <string>

#include "analysis/check.hpp"
#include "analysis/proof.hpp"

namespace undercroft {

/// Every lock has a key, every room can be reached, and no way of playing leaves the goal out of reach.
void check_quest(const Dungeon& dungeon, const Links& links, Faults& faults);

// Its parts, for a check that words the rooms that cannot be reached in its own way.

void check_locks_have_keys(const Dungeon& dungeon, const Links& links, Faults& faults);
/// Adds the play that strands a player, or else says so if the proof was not finished.
void add_stranding_fault(const Dungeon& dungeon, const Links& links, const QuestProof& proof, Faults& faults);

/// "The shortest such play: 'Gate' > 'Hall' > room 5."
std::string describe_play(const Dungeon& dungeon, const StrandingPlay& play);

}  // namespace undercroft
