#include "generate/techniques/mission/quest/quest_graph.hpp"

#include "analysis/path_links.hpp"

namespace undercroft::mission {

Graph quest_graph(const Dungeon& dungeon) {
    const Links links(dungeon);
    const PathLinks path_links(dungeon, links);
    Graph graph;
    for (size_t kind = 0; kind < names_of(PathKind{}).size(); ++kind)
        graph.groups.emplace_back(caption_of(static_cast<PathKind>(kind)));

    std::vector<int> node_of(links.count(), -1);
    for (const Path& path : dungeon.paths) {
        for (const RoomRef room : path.rooms) {
            node_of[links.number_of(room)] = static_cast<int>(graph.nodes.size());
            graph.nodes.push_back(node_for(dungeon, room, static_cast<int>(path.kind)));
            if (dungeon.level_count() > 1) graph.nodes.back().label.insert(0, std::to_string(room.level + 1) + ".");
        }
    }
    mark_keys_and_roles(graph, dungeon);

    for (const Path& path : dungeon.paths) {
        const std::vector<RoomRef> rooms = rooms_along(path);
        for (size_t i = 1; i < rooms.size(); ++i) {
            Graph::Link link{node_of[links.number_of(rooms[i - 1])], node_of[links.number_of(rooms[i])]};
            if (link.from < 0 || link.to < 0) continue;
            for (const Link& passed : path_links.between(rooms[i - 1], rooms[i])) {
                if (passed.key()) link.lock = passed.key();
                link.secret |= passed.secret();
            }
            graph.links.push_back(link);
        }
    }
    return graph;
}

}  // namespace undercroft::mission
