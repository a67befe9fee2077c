#pragma once

#include <map>

#include "model/dungeon.hpp"

namespace undercroft {

/// A dungeon's structure without its geometry: a mission's paths, an environment tree, or just which rooms meet.
struct Graph {
    struct Node {
        std::string label;
        /// The rooms it stands for.
        std::vector<RoomRef> rooms;
        /// An index into `groups`.
        int group = 0;
        /// The keys that lie here.
        std::vector<int> keys;
        /// What it is for, if anything: "Start", "Goal", "Reward".
        std::string role;
        /// The handle of the place that it stands for, if it does. Its one room is then that place's entrance.
        std::string place;
        /// Which of the places it is in the order of play, from 1.
        int turn = 0;
    };

    struct Link {
        int from = 0;
        int to = 0;
        std::optional<int> lock;
        bool secret = false;
        /// Forwards is from `from` to `to`.
        PassingRules passing;
    };

    /// The names of the kinds of node. Each has its own colour, by its index.
    std::vector<std::string> groups;
    /// The root comes first.
    std::vector<Node> nodes;
    std::vector<Link> links;
    /// By number, for the keys that lie in its rooms.
    std::map<int, KeyKind> key_kinds;

    bool has_places() const { return !nodes.empty() && !nodes.back().place.empty(); }

    KeyKind kind_of_key(int key) const {
        const auto found = key_kinds.find(key);
        return found == key_kinds.end() ? KeyKind::plain : found->second;
    }
};

/// A node for one room, named by its label or else its number.
Graph::Node node_for(const Dungeon& dungeon, RoomRef room, int group);

/// Gives each node the keys that lie in its rooms, and the role of the start, the goal or a room with a reward.
void mark_keys_and_roles(Graph& graph, const Dungeon& dungeon);

/// Hangs a node for each of the dungeon's places from the node that holds its entrance. It takes over the keys that lie
/// in that place, and the goal if that does. The new nodes come last, in the order of play.
void add_place_nodes(Graph& graph, const Dungeon& dungeon);

}  // namespace undercroft
