#include "generate/graph_of.hpp"

#include <algorithm>
#include <map>

#include "analysis/links.hpp"
#include "base/wording.hpp"
#include "generate/edits/apply.hpp"
#include "generate/room_graph_of.hpp"
#include "generate/techniques.hpp"

namespace undercroft {
namespace {

constexpr int room_group = 0;
constexpr int corridor_group = 1;

/// Breadth first from the start, as a Graph has them. By the room, its place in that order.
std::vector<int> order_from_start(const MappedRoomGraph& mapped, const std::vector<std::pair<int, int>>& ends) {
    std::vector<std::vector<int>> neighbours(mapped.rooms.size());
    for (const auto& [from, to] : ends) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
    }
    std::vector<int> places(neighbours.size(), -1);
    std::vector<int> order;
    const auto reach = [&](int room) {
        if (places[room] >= 0) return;
        places[room] = static_cast<int>(order.size());
        order.push_back(room);
    };
    if (mapped.start) reach(*mapped.start);
    for (int next = 0, unseen = 0; next < std::ssize(places); ++next) {
        while (next == std::ssize(order)) reach(unseen++);
        for (const int other : neighbours[order[next]]) reach(other);
    }
    return places;
}

PassingRules passing_rules_of(const GraphDoor& door) {
    return {door.direction == DoorDirection::both ? std::nullopt : std::optional(Travel::forwards),
            door.direction == DoorDirection::shortcut, door.spends};
}

Graph as_graph(const MappedRoomGraph& mapped, const Dungeon& dungeon) {
    const std::vector<std::pair<int, int>> ends = door_ends_of(mapped.graph);
    const std::vector<int> places = order_from_start(mapped, ends);
    Graph graph{.groups = {"Room", "Corridor"}, .nodes = std::vector<Graph::Node>(places.size())};
    for (size_t index = 0; index < places.size(); ++index) {
        const GraphRoom& room = mapped.graph.rooms[index];
        const std::vector<RoomRef>& rooms = mapped.rooms[index];
        const bool is_corridor = rooms.empty() || dungeon.room(rooms.front()).kind == RoomKind::corridor;
        graph.nodes[places[index]] = {is_corridor ? "" : shortened(room.label.empty() ? room.id : room.label), rooms,
                                      is_corridor ? corridor_group : room_group};
    }
    for (size_t index = 0; index < ends.size(); ++index) {
        const GraphDoor& door = mapped.graph.doors[index];
        if (door.kind == OpeningKind::grate) continue;
        const int from = places[ends[index].first];
        const int to = places[ends[index].second];
        graph.links.push_back({std::min(from, to), std::max(from, to),
                               door.lock.empty() ? std::nullopt : std::optional(mapped.key_numbers.at(door.lock)),
                               door.kind == OpeningKind::secret,
                               from < to ? passing_rules_of(door) : passing_rules_of(door).reversed()});
    }
    std::ranges::stable_sort(graph.links, {}, &Graph::Link::from);
    mark_keys_and_roles(graph, dungeon);
    return graph;
}

/// A technique's graph is a plan of what joins what. The map has the rules for passing.
void mark_passing_rules(Graph& graph, const Dungeon& dungeon) {
    if (!Links(dungeon).has_passing_rules()) return;
    std::map<RoomRef, int> node_of;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        for (const RoomRef room : graph.nodes[node].rooms) node_of[room] = node;
    }
    const MappedRoomGraph traced = traced_room_graph(dungeon, {0, dungeon.level_count() - 1});
    const auto node_at = [&](int room) {
        const auto found = traced.rooms[room].empty() ? node_of.end() : node_of.find(traced.rooms[room].front());
        return found == node_of.end() ? -1 : found->second;
    };
    std::map<std::pair<int, int>, PassingRules> rules;
    size_t door = 0;
    for (const auto& [from, to] : door_ends_of(traced.graph)) {
        const PassingRules forwards = passing_rules_of(traced.graph.doors[door++]);
        rules[{node_at(from), node_at(to)}] = forwards;
        rules[{node_at(to), node_at(from)}] = forwards.reversed();
    }
    for (Graph::Link& link : graph.links) link.passing = rules[{link.from, link.to}];
}

}  // namespace

bool has_own_graph(const Dungeon& dungeon) {
    if (follows_designed_graph(dungeon)) return true;
    // Paths are a plan, which hand edits depart from. Regions are read from the map as it stands.
    const bool has_regions = dungeon.level_count() > 0 && dungeon.level(0).region_lattice() != nullptr;
    if (!has_regions && edits::has_altered_links(dungeon)) return false;
    // Some levels alone hold only a part of the structure.
    return technique_named(dungeon.recipe.technique).graph && !dungeon.excerpt;
}

Graph graph_of(const Dungeon& dungeon, int level) {
    Graph graph;
    if (follows_designed_graph(dungeon)) {
        graph = as_graph(room_graph_of(dungeon), dungeon);
    } else if (has_own_graph(dungeon)) {
        graph = technique_named(dungeon.recipe.technique).graph(dungeon);
        mark_passing_rules(graph, dungeon);
    } else {
        graph = as_graph(traced_room_graph(dungeon, {level, level}), dungeon);
    }
    add_place_nodes(graph, dungeon);
    return graph;
}

}  // namespace undercroft
