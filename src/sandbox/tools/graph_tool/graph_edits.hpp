#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/room_graph.hpp"

// Changes that keep a graph sound. Rooms and doors are given by index. An Error says why one cannot be made.
namespace undercroft::sandbox::graph_tool {

/// Returns the new room, which is on its neighbour's level and joined to it.
int add_room(RoomGraph& graph, Point place, std::optional<int> neighbour);
/// Returns their door, which may have been there already.
int join_rooms(RoomGraph& graph, int from, int to);
/// With its doors.
void remove_room(RoomGraph& graph, int room);

/// There is one start and one goal, so another room may lose the role.
void set_role(RoomGraph& graph, int room, const std::string& role);
void add_key(RoomGraph& graph, int room, const std::string& name);
void move_key(RoomGraph& graph, int from, int key, int to);
/// It uses up its key if the others of that name do. No name unlocks it.
void set_lock(RoomGraph& graph, int door, const std::string& name);
void reverse_door(GraphDoor& door);
/// Both ways, then one way and the other, then a shortcut each way.
void next_direction(RoomGraph& graph, int door);

/// The name that is most likely wanted: that of a lock which lacks a key, or of a key which lacks a lock.
std::string suggested_key(const RoomGraph& graph);
std::string suggested_lock(const RoomGraph& graph);
/// The graph's own, and then one of each kind.
std::vector<std::string> key_name_choices(const RoomGraph& graph);

}  // namespace undercroft::sandbox::graph_tool
