#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/level.hpp"
#include "params/table.hpp"

namespace undercroft {

inline constexpr int most_graph_nodes = 10'000;
/// A little more than a planar graph of that size can have.
inline constexpr int most_graph_edges = 31'000;
inline constexpr int most_graph_levels = 50;
inline constexpr int most_keys_in_room = 100;
/// From the origin of the graph pane, each way.
inline constexpr int furthest_drawn = 1'000'000;
inline constexpr std::string_view start_role = "start";
inline constexpr std::string_view goal_role = "goal";
inline constexpr std::string_view key_role = "key";
inline constexpr std::string_view reward_role = "reward";
inline constexpr std::string_view boss_role = "boss";

enum class RoomSize : uint8_t { small, medium, large, huge };
constexpr auto names_of(RoomSize) {
    return names("small", "medium", "large", "huge");
}

struct GraphRoom {
    /// What its doors call it by. No two are alike.
    std::string id;
    std::string label;
    /// Any word, in lower case.
    std::string role;
    /// The names of the keys that lie here. One may come twice.
    std::vector<std::string> holds;
    std::string template_name;
    std::vector<std::string> keywords;
    std::optional<RoomShape> shape;
    std::optional<RoomSize> size;
    /// From 1.
    int level = 1;
    /// Where the graph pane draws it. It has no effect on the map.
    std::optional<Point> drawn_at;

    bool operator==(const GraphRoom&) const = default;
};

/// Both of the last two lead only from `from` to `to`, and a shortcut only until it has been passed.
enum class DoorDirection : uint8_t { both, one_way, shortcut };
constexpr auto names_of(DoorDirection) {
    return names("both", "one_way", "shortcut");
}

struct GraphDoor {
    std::string from;
    std::string to;
    /// Unset, the layout chooses a door or a doorway.
    std::optional<OpeningKind> kind;
    /// The name of its key, if it is locked.
    std::string lock;
    bool spends = false;
    DoorDirection direction = DoorDirection::both;
    /// What its lock is. Unset, that follows from the kind of its key.
    std::optional<Barrier> barrier;

    bool operator==(const GraphDoor&) const = default;
};

/// A designer's own rooms and doors. Each door joins two different rooms, and no two join the same pair.
struct RoomGraph {
    std::vector<GraphRoom> rooms;
    std::vector<GraphDoor> doors;

    bool operator==(const RoomGraph&) const = default;
};

/// The recipe's table `graph`. Reading it refuses a graph that breaks the rules above.
const TypedTable<RoomGraph>& room_graph_table();

/// The kinds of opening that a graph's door may ask for.
const std::vector<std::string>& graph_door_kinds();

/// Each door's two rooms, as indices.
std::vector<std::pair<int, int>> door_ends_of(const RoomGraph& graph);

/// A key has only its name in a graph, so the word "switch", "lever" or "boss" in that gives its kind.
KeyKind key_kind_of(std::string_view name, bool is_spent);
/// What a lock is for such a key, unless its door says otherwise.
Barrier usual_barrier_for(KeyKind kind);

/// By name, for every key and lock.
std::map<std::string, KeyKind> key_kinds_of(const RoomGraph& graph);

}  // namespace undercroft
