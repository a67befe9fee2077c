#include "sandbox/tools/graph_tool/graph_edits.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/wording.hpp"

namespace undercroft::sandbox::graph_tool {
namespace {

constexpr std::string_view usual_key = "small key";

struct KeyCount {
    int held = 0;
    int needed = 0;
};

std::map<std::string, KeyCount> key_counts(const RoomGraph& graph) {
    std::map<std::string, KeyCount> counts;
    for (const GraphRoom& room : graph.rooms) {
        for (const std::string& key : room.holds) ++counts[key].held;
    }
    for (const GraphDoor& door : graph.doors) {
        if (door.lock.empty()) continue;
        int& needed = counts[door.lock].needed;
        needed = door.spends ? needed + 1 : std::max(needed, 1);
    }
    return counts;
}

std::string unused_id(const RoomGraph& graph) {
    int64_t highest = std::ssize(graph.rooms);
    for (const GraphRoom& room : graph.rooms)
        highest = std::max<int64_t>(highest, parse_number<int>(room.id).value_or(0));
    while (std::ranges::count(graph.rooms, std::to_string(++highest), &GraphRoom::id) > 0) continue;
    return std::to_string(highest);
}

}  // namespace

int add_room(RoomGraph& graph, Point place, std::optional<int> neighbour) {
    if (std::ssize(graph.rooms) == most_graph_nodes)
        throw Error("A graph may have {} rooms. Remove one first.", with_commas(most_graph_nodes));
    const auto distance = [&](const GraphRoom& room) { return manhattan(room.drawn_at.value_or(Point{}), place); };
    const GraphRoom& nearest =
        neighbour ? graph.rooms[*neighbour] : *std::ranges::min_element(graph.rooms, {}, distance);
    graph.rooms.push_back({.id = unused_id(graph), .level = nearest.level, .drawn_at = place});
    const int added = static_cast<int>(graph.rooms.size()) - 1;
    if (neighbour) join_rooms(graph, *neighbour, added);
    return added;
}

int join_rooms(RoomGraph& graph, int from, int to) {
    if (from == to) throw Error("A door needs two rooms. Choose another.");
    const std::string& a = graph.rooms[from].id;
    const std::string& b = graph.rooms[to].id;
    const auto known = std::ranges::find_if(
        graph.doors, [&](const GraphDoor& door) { return std::minmax(door.from, door.to) == std::minmax(a, b); });
    const auto index = static_cast<int>(known - graph.doors.begin());
    if (index == most_graph_edges)
        throw Error("A graph may have {} doors. Remove one first.", with_commas(most_graph_edges));
    if (known == graph.doors.end()) graph.doors.push_back({a, b});
    return index;
}

void remove_room(RoomGraph& graph, int room) {
    if (graph.rooms.size() == 1) throw Error("A graph needs one room. Add another before you remove this one.");
    const std::string id = graph.rooms[room].id;
    std::erase_if(graph.doors, [&](const GraphDoor& door) { return door.from == id || door.to == id; });
    graph.rooms.erase(graph.rooms.begin() + room);
}

void set_role(RoomGraph& graph, int room, const std::string& role) {
    const std::string lower = ascii_lower(role);
    for (GraphRoom& other : graph.rooms) {
        if (other.role == lower && (lower == start_role || lower == goal_role)) other.role.clear();
    }
    graph.rooms[room].role = lower;
}

void add_key(RoomGraph& graph, int room, const std::string& name) {
    std::vector<std::string>& holds = graph.rooms[room].holds;
    if (std::ssize(holds) == most_keys_in_room)
        throw Error("A room holds at most {} keys. Choose another.", most_keys_in_room);
    holds.push_back(name);
}

void move_key(RoomGraph& graph, int from, int key, int to) {
    std::vector<std::string>& holds = graph.rooms[from].holds;
    const std::string name = holds[key];
    holds.erase(holds.begin() + key);
    add_key(graph, to, name);
}

void set_lock(RoomGraph& graph, int door, const std::string& name) {
    if (graph.doors[door].lock == name) return;
    const auto same = std::ranges::find(graph.doors, name, &GraphDoor::lock);
    const bool spends = same != graph.doors.end() ? same->spends : ascii_lower(name).starts_with("small");
    graph.doors[door].lock = name;
    graph.doors[door].spends = spends && !name.empty();
    if (name.empty()) graph.doors[door].barrier.reset();
}

void reverse_door(GraphDoor& door) {
    std::swap(door.from, door.to);
}

void next_direction(RoomGraph& graph, int door) {
    GraphDoor& changed = graph.doors[door];
    // Any order of the two rooms would do, so long as it stays the same.
    const bool is_first_way = changed.from < changed.to;
    if (changed.direction == DoorDirection::both) {
        changed.direction = DoorDirection::one_way;
        if (!is_first_way) reverse_door(changed);
        return;
    }
    reverse_door(changed);
    if (!is_first_way)
        changed.direction = changed.direction == DoorDirection::one_way ? DoorDirection::shortcut : DoorDirection::both;
}

std::string suggested_key(const RoomGraph& graph) {
    for (const auto& [name, count] : key_counts(graph)) {
        if (count.held < count.needed) return name;
    }
    return std::string(usual_key);
}

std::string suggested_lock(const RoomGraph& graph) {
    for (const auto& [name, count] : key_counts(graph)) {
        if (count.needed == 0) return name;
    }
    return std::string(usual_key);
}

std::vector<std::string> key_name_choices(const RoomGraph& graph) {
    const std::map<std::string, KeyCount> counts = key_counts(graph);
    std::vector<std::string> choices;
    choices.reserve(counts.size());
    for (const auto& [name, count] : counts) choices.push_back(name);
    for (const char* usual : {"small key", "boss key", "switch", "iron key"}) {
        if (!counts.contains(usual)) choices.emplace_back(usual);
    }
    return choices;
}

}  // namespace undercroft::sandbox::graph_tool
