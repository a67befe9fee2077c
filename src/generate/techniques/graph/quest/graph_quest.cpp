#include "generate/techniques/graph/quest/graph_quest.hpp"

#include <algorithm>

#include "geometry/breadth_first.hpp"

namespace undercroft::graph {
namespace {

struct ReadQuest {
    SharedJson table;
    GraphQuest quest;
};

std::optional<NodeId> first_with_role(const RoomGraph& graph, std::string_view role) {
    const auto found = std::ranges::find(graph.rooms, role, &GraphRoom::role);
    return found == graph.rooms.end() ? std::nullopt : std::optional(static_cast<NodeId>(found - graph.rooms.begin()));
}

void number_keys(GraphQuest& quest) {
    const std::map<std::string, KeyKind> kinds = key_kinds_of(quest.graph);
    const auto key_named = [&](const std::string& name) -> GraphKey& {
        const auto [key, is_new] = quest.keys.try_emplace(name);
        if (is_new) key->second = {static_cast<int>(quest.keys.size()), kinds.at(name)};
        return key->second;
    };
    for (const GraphRoom& room : quest.graph.rooms) {
        for (const std::string& name : room.holds) key_named(name).is_held = true;
    }
    for (const GraphDoor& door : quest.graph.doors) {
        if (!door.lock.empty()) key_named(door.lock);
    }
}

GraphQuest work_out(RoomGraph graph) {
    GraphQuest quest{std::move(graph)};
    quest.ends = door_ends_of(quest.graph);
    quest.doors_at.resize(quest.graph.rooms.size());
    for (int door = 0; door < std::ssize(quest.ends); ++door) {
        quest.doors_at[quest.ends[door].first].push_back(door);
        quest.doors_at[quest.ends[door].second].push_back(door);
    }
    const std::optional<NodeId> goal = first_with_role(quest.graph, goal_role);
    quest.start = first_with_role(quest.graph, start_role).value_or(goal == 0 && quest.node_count() > 1 ? 1 : 0);
    BreadthFirstSearch<> search(quest.graph.rooms.size());
    search.add_source(quest.start);
    while (const auto node = search.next()) {
        for (const int door : quest.doors_at[*node]) {
            if (quest.leads_from(door, *node)) search.reach(quest.beyond(door, *node));
        }
    }
    quest.depths = search.distances();
    quest.goal = goal.value_or(search.order().back());
    quest.has_marked_goal = goal.has_value();
    quest.level_count = std::ranges::max_element(quest.graph.rooms, {}, &GraphRoom::level)->level;
    number_keys(quest);
    return quest;
}

}  // namespace

std::shared_ptr<const GraphQuest> quest_of(const Recipe& recipe) {
    const SharedJson table = recipe.shared_table(room_graph_table().name).value();
    const auto read = recipe.memo.find_or_make<const ReadQuest>(
        [&](const ReadQuest& kept) { return kept.table == table; },
        [&] {
            return std::make_shared<const ReadQuest>(ReadQuest{table, work_out(room_graph_table().read(recipe))});
        });
    return {read, &read->quest};
}

}  // namespace undercroft::graph
