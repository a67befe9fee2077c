#pragma once

#include "model/dungeon.hpp"
#include "render/scene/view.hpp"

namespace undercroft {

struct VisibleLevel;

/// The view parameters that say what the players have found.
const std::vector<Param>& discovery_params();

/// Whether a view parameter has no effect on a player's map.
bool is_for_gm_only(std::string_view param);

/// A dungeon as its audience may see it, with the view to draw it by in its recipe. The game master's is unchanged.
/// For players, the levels in `levels` lose every secret, their rooms are numbered afresh, and the others are empty or
/// gone. Give it the whole dungeon, not an excerpt, and the view with its margins as they will be drawn: a bare picture
/// keeps the game master's grid, and a page shrinks to what is known. Asking again is cheap, and gives the same levels.
Dungeon as_shown(const Dungeon& dungeon, LevelRange levels, const Values& view);

/// The view for a tabletop's own fog to cover: every room, but no marks, and wall in place of each secret door.
Values table_view(Values view);

/// As as_shown, but the game master's is drawn by table_view.
Dungeon without_marks(const Dungeon& dungeon, LevelRange levels, const Values& view);
/// The levels of which the audience knows anything, in order.
std::vector<int> known_levels(const Dungeon& dungeon, const Values& view);

/// Whether the audience has seen the entrance to one of the dungeon's places.
bool knows_place(const Dungeon& dungeon, const Place& place, const Values& view);

/// One level as the players see it, whoever the view's audience is.
std::shared_ptr<const VisibleLevel> level_for_players(const Dungeon& dungeon, int level, const Values& view);

}  // namespace undercroft
