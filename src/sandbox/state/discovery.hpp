#pragma once

#include "render/page/visible_level.hpp"
#include "sandbox/state/workspace.hpp"

// What the players have found is part of the view, so each of these is a step of undo, and is saved.
namespace undercroft::sandbox {

bool is_for_players(const Workspace& workspace);
void show_to_players(Workspace& workspace, bool players);

players::DiscoverySettings discovery_of(const Workspace& workspace);
void set_fog(Workspace& workspace, bool fog);
/// Closes every door, and hides every secret again.
void start_over(Workspace& workspace);

/// Reveals a secret link, hides a found one again, or takes an unexplored one. False if that changed nothing.
bool click_link(Workspace& workspace, const ClickableLink& link);
/// `room` counts levels through the whole dungeon.
void set_explored(Workspace& workspace, RoomRef room, bool explored);

}  // namespace undercroft::sandbox
