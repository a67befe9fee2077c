#include "analysis/graph.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"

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

}  // namespace undercroft
