#pragma once

#include "analysis/check.hpp"
#include "generate/techniques/shorthand/furnish/level_draft.hpp"

namespace undercroft::shorthand {

/// Every label is its piece of the text and, unless `connect` is strict, every level is one piece and reachable.
void check_dungeon(const Dungeon& dungeon, const Links& links, Faults& faults);

/// For each room, the first room of the piece that it is in, stairs apart.
std::vector<RoomId> pieces_of(const Level& level);

/// A note for each level that has rooms which nobody can get to.
std::vector<Note> unreachable_rooms(const Dungeon& dungeon, const LevelDrafts& drafts);

}  // namespace undercroft::shorthand
