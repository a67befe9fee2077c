#include "analysis/graph.hpp"

#include <algorithm>
#include <utility>
#include "analysis/quest_words.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/places.hpp"

namespace undercroft {

Graph::Node node_for(const Dungeon& dungeon, RoomRef room, int group) {
    const std::string label = given_name(dungeon.room(room));
    return {.label = label.empty() ? std::to_string(room.room + 1) : shortened(label), .rooms = {room}, .group = group};
}

void mark_keys_and_roles(Graph& graph, const Dungeon& dungeon) {
    std::vector<std::vector<Graph::Node*>> node_of(dungeon.levels.size());
    for (Graph::Node& node : graph.nodes) {
        for (const RoomRef room : node.rooms) {
            node_of[room.level].resize(dungeon.level(room.level).rooms.size());
            node_of[room.level][room.room] = &node;
            if (room == dungeon.goal) node.role = "Goal";
            if (room == dungeon.start) node.role = "Start";
        }
    }
    for (int level = 0; level < dungeon.level_count(); ++level) {
        if (node_of[level].empty()) continue;
        for (const Feature& feature : dungeon.level(level).features) {
            Graph::Node* node = node_of[level][feature.room];
            if (node && feature.is_key()) {
                node->keys.push_back(*feature.key);
                graph.key_kinds[*feature.key] = feature.key_kind;
            }
            if (node && feature.is(ObjectRole::reward) && node->role.empty()) node->role = "Reward";
        }
    }
}

void add_place_nodes(Graph& graph, const Dungeon& dungeon) {
    if (dungeon.places.empty()) return;
    std::map<RoomRef, int> node_of;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        for (const RoomRef room : graph.nodes[node].rooms) node_of[room] = node;
    }
    const auto group = static_cast<int>(graph.groups.size());
    graph.groups.emplace_back("Dungeon");
    int turn = 0;
    for (const Place& place : dungeon.places) {
        ++turn;
        const Stairs* way_in = stairs_into(dungeon, place);
        const auto found = way_in ? node_of.find(way_in->from.room) : node_of.end();
        if (found == node_of.end()) continue;
        const RoomRef entrance = found->first;
        Graph::Node& outer = graph.nodes[found->second];
        Graph::Node node{
            .label = place_name(place), .rooms = {entrance}, .group = group, .place = place.handle, .turn = turn};
        for (const Feature& feature : dungeon.level(entrance.level).features) {
            if (feature.room != entrance.room || feature.location != FeatureLocation::inside) continue;
            if (feature.is(ObjectRole::reward) && outer.role == "Reward") node.role = std::exchange(outer.role, {});
            if (!feature.is_key()) continue;
            node.keys.push_back(*feature.key);
            if (const auto key = std::ranges::find(outer.keys, *feature.key); key != outer.keys.end())
                outer.keys.erase(key);
        }
        if (entrance == dungeon.goal) {
            node.role = "Goal";
            if (outer.role == "Goal") outer.role.clear();
        }
        graph.links.push_back({found->second, static_cast<int>(graph.nodes.size()), way_in->key});
        graph.nodes.push_back(std::move(node));
    }
}

}  // namespace undercroft
