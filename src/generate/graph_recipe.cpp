#include "generate/graph_recipe.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/room_graph_of.hpp"
#include "generate/techniques.hpp"

namespace undercroft {
namespace {

void require_graph_within(int64_t count, int most, std::string_view noun) {
    if (count <= most) return;
    throw Error("This dungeon has {}, and a graph may have {}. Make it smaller first.", counted(count, noun),
                with_commas(most));
}

/// A name may mean one thing to one technique and something else to another.
Values params_shared_with(const Technique& technique, const Recipe& recipe) {
    Values shared;
    for (const Param& param : technique_named(recipe.technique).params) {
        const Param* same = find_param(technique.params, param.name);
        if (same && same->help == param.help && !param.unmet_need(recipe))
            shared[param.name] = recipe.params.at(param.name);
    }
    return shared;
}

/// What the graph does not say of a room, such as its template, is taken from the graph that it was built from.
void keep_designed_wishes(RoomGraph& graph, const RoomGraph& designed) {
    std::map<std::string_view, const GraphRoom*> by_id;
    for (const GraphRoom& room : designed.rooms) by_id.emplace(room.id, &room);
    for (GraphRoom& room : graph.rooms) {
        const auto found = by_id.find(room.id);
        if (found == by_id.end()) continue;
        room.template_name = found->second->template_name;
        room.keywords = found->second->keywords;
        room.drawn_at = found->second->drawn_at;
    }
}

/// So that the rooms keep their numbers.
RoomGraph in_order_of_map(MappedRoomGraph mapped) {
    std::multimap<RoomRef, GraphRoom> sorted;
    for (size_t index = 0; index < mapped.rooms.size(); ++index) {
        GraphRoom& room = mapped.graph.rooms[index];
        const RoomRef place =
            mapped.rooms[index].empty() ? RoomRef{room.level - 1, INT32_MAX} : mapped.rooms[index].front();
        sorted.emplace(place, std::move(room));
    }
    mapped.graph.rooms.clear();
    for (auto& [place, room] : sorted) mapped.graph.rooms.push_back(std::move(room));
    return std::move(mapped.graph);
}

bool differ_only_in_places(const Recipe& a, const Recipe& b) {
    try {
        return without_places(room_graph_table().read(a)) == without_places(room_graph_table().read(b));
    } catch (const Error&) {
        // The generator meets the same mistake, and names it.
        return false;
    }
}

}  // namespace

Recipe graph_recipe_of(const Dungeon& dungeon) {
    require_graph_within(dungeon.level_count(), most_graph_levels, "level");
    require_graph_within(dungeon.room_count(), most_graph_nodes, "room");
    RoomGraph graph = in_order_of_map(traced_room_graph(dungeon, {0, dungeon.level_count() - 1}));
    require_graph_within(std::ssize(graph.rooms), most_graph_nodes, "room");
    if (graph.rooms.empty()) throw Error("This map has no rooms yet. Draw one, or choose the technique Graph.");

    const Recipe& old = dungeon.recipe;
    if (offers(old, Capability::room_graph)) keep_designed_wishes(graph, room_graph_table().read(old));
    const Technique& technique = technique_offering(Capability::room_graph);
    Recipe recipe{.technique = technique.name,
                  .seed = old.seed,
                  .params = params_shared_with(technique, old),
                  .view = old.view,
                  .tables = old.tables};
    // The graph now says which rooms have a shape, and these would give one to more.
    for (const char* share : {"round_rooms", "cave_rooms"}) recipe.params[share] = 0;
    room_graph_table().write(recipe, graph);
    std::vector<std::string> tables_left_behind;
    complete(recipe, tables_left_behind);
    return recipe;
}

RoomGraph without_places(RoomGraph graph) {
    for (GraphRoom& room : graph.rooms) room.drawn_at.reset();
    return graph;
}

Point common_shift(const Level& before, const Level& after) {
    std::map<std::string_view, Point> corners;
    for (const Room& room : before.rooms) {
        if (!room.node.empty()) corners.emplace(room.node, room.bounds().corner());
    }
    std::map<Point, int> votes{{Point{}, 0}};
    for (const Room& room : after.rooms) {
        if (const auto found = corners.find(room.node); found != corners.end())
            ++votes[room.bounds().corner() - found->second];
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

std::shared_ptr<const Dungeon> with_drawn_places(std::shared_ptr<const Dungeon> map, const Recipe& wanted) {
    const std::string& table = room_graph_table().name;
    const std::optional<SharedJson> graph = wanted.shared_table(table);
    if (!map || !graph || !map->recipe.tables.contains(table)) return map;
    Recipe redrawn = map->recipe;
    const SharedJson before = std::exchange(redrawn.tables.at(table), *graph);
    if (!same_before_edits(redrawn, wanted) || before == *graph || !differ_only_in_places(map->recipe, wanted))
        return map;
    Dungeon copy = *map;
    copy.recipe = std::move(redrawn);
    return std::make_shared<const Dungeon>(std::move(copy));
}

}  // namespace undercroft
