#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/dungeon.hpp"
#include "model/room_graph.hpp"

namespace undercroft {

/// The role of a room that stands for corridors which could not be one door.
inline constexpr std::string_view junction_role = "junction";

/// A graph, and where its parts are on a map.
struct MappedRoomGraph {
    RoomGraph graph;
    /// By the graph's room, and by its door. Empty for what the map lacks, and for a door in a shared wall.
    std::vector<std::vector<RoomRef>> rooms;
    std::vector<std::vector<RoomRef>> connectors;
    /// By name, for every key and lock of the graph.
    std::map<std::string, int> key_numbers;
    /// The rooms that the map starts and ends in, even if the graph names none.
    std::optional<int> start;
    std::optional<int> goal;
};

/// Finds a designer's rooms by their `node`. The map may be that of an earlier state of the graph.
MappedRoomGraph mapped_onto(RoomGraph graph, const Dungeon& dungeon);

/// What leads where on these levels, read from the finished map. A corridor between two rooms is a door, and one that
/// serves more is a junction. The rooms are in breadth-first order from the start.
MappedRoomGraph traced_room_graph(const Dungeon& dungeon, LevelRange levels);

/// Whether the map is still just what its recipe's graph says.
bool follows_designed_graph(const Dungeon& dungeon);

/// The designer's own graph if the map follows it, or else the traced one.
MappedRoomGraph room_graph_of(const Dungeon& dungeon);

}  // namespace undercroft
