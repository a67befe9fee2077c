#include "generate/room_graph_of.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "analysis/links.hpp"
#include "generate/edits/apply.hpp"
#include "generate/techniques.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft {
namespace {

/// `node_of` is by the room's number, and negative for a connector.
void find_connectors(MappedRoomGraph& mapped, const Links& links, const std::vector<int>& node_of) {
    DisjointSets runs(links.count());
    for (int room = 0; room < links.count(); ++room) {
        for (const Link& link : links.links_from(room)) {
            if (node_of[room] < 0 && node_of[link.to] < 0) runs.join(room, link.to);
        }
    }
    std::map<int, std::pair<std::set<int>, std::vector<RoomRef>>> ends_and_rooms;
    for (int room = 0; room < links.count(); ++room) {
        if (node_of[room] >= 0) continue;
        auto& [ends, rooms] = ends_and_rooms[runs.find(room)];
        rooms.push_back(links.room_of(room));
        for (const Link& link : links.links_from(room)) {
            if (node_of[link.to] >= 0) ends.insert(node_of[link.to]);
        }
    }
    std::map<std::set<int>, size_t> door_between;
    for (const auto& [from, to] : door_ends_of(mapped.graph))
        door_between.emplace(std::set{from, to}, door_between.size());
    for (auto& [first, run] : ends_and_rooms) {
        if (const auto door = door_between.find(run.first); door != door_between.end())
            mapped.connectors[door->second] = std::move(run.second);
    }
}

std::map<std::string, int> key_numbers_of(const RoomGraph& graph, const Dungeon& dungeon) {
    std::map<std::string, int> on_map;
    int highest = 0;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Feature& feature : entry.level->features) {
            if (!feature.is_key()) continue;
            on_map.emplace(feature.label, *feature.key);
            highest = std::max(highest, *feature.key);
        }
    }
    std::map<std::string, int> numbers;
    for (const auto& [name, kind] : key_kinds_of(graph))
        numbers[name] = on_map.contains(name) ? on_map[name] : ++highest;
    return numbers;
}

}  // namespace

MappedRoomGraph mapped_onto(RoomGraph graph, const Dungeon& dungeon) {
    MappedRoomGraph mapped{std::move(graph)};
    mapped.rooms.resize(mapped.graph.rooms.size());
    mapped.connectors.resize(mapped.graph.doors.size());
    mapped.key_numbers = key_numbers_of(mapped.graph, dungeon);

    std::unordered_map<std::string_view, int> indices;
    for (const GraphRoom& room : mapped.graph.rooms) indices.emplace(room.id, indices.size());
    const Links links(dungeon);
    std::vector<int> node_of(links.count(), -1);
    for (int number = 0; number < links.count(); ++number) {
        const RoomRef room = links.room_of(number);
        const auto found = indices.find(dungeon.room(room).node);
        if (found == indices.end()) continue;
        node_of[number] = found->second;
        mapped.rooms[found->second].push_back(room);
        if (room == dungeon.start) mapped.start = found->second;
        if (room == dungeon.goal) mapped.goal = found->second;
    }
    find_connectors(mapped, links, node_of);
    return mapped;
}

bool follows_designed_graph(const Dungeon& dungeon) {
    return offers(dungeon.recipe, Capability::room_graph) && !dungeon.excerpt && !edits::has_altered_links(dungeon);
}

MappedRoomGraph room_graph_of(const Dungeon& dungeon) {
    if (follows_designed_graph(dungeon)) return mapped_onto(room_graph_table().read(dungeon.recipe), dungeon);
    return traced_room_graph(dungeon, {0, dungeon.level_count() - 1});
}

}  // namespace undercroft
