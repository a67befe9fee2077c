#include "generate/graph_of.hpp"

#include <set>

#include "analysis/links.hpp"
#include "generate/edits/apply.hpp"
#include "generate/techniques.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft {
namespace {

constexpr int room_group = 0;
constexpr int corridor_group = 1;

/// A room, or corridors that run into each other.
struct JoinedRooms {
    std::vector<RoomRef> rooms;
    bool is_room = false;
    /// Each leads to another space, by the number of its first room.
    std::vector<Link> exits;
};

std::vector<JoinedRooms> spaces_of(const Dungeon& dungeon, const Links& links, LevelRange levels) {
    const auto is_corridor = [&](int number) { return dungeon.room(links.room_of(number)).kind == RoomKind::corridor; };
    const auto is_wanted = [&](int number) { return levels.contains(links.room_of(number).level); };
    DisjointSets joined(links.count());
    for (int number = 0; number < links.count(); ++number) {
        if (!is_wanted(number) || !is_corridor(number)) continue;
        for (const Link& link : links.links_from(number)) {
            if (link.opening && is_corridor(link.to) && !link.key() && !link.secret()) joined.join(number, link.to);
        }
    }
    std::vector<JoinedRooms> spaces(links.count());
    for (int number = 0; number < links.count(); ++number) {
        if (!is_wanted(number)) continue;
        JoinedRooms& space = spaces[joined.find(number)];
        space.rooms.push_back(links.room_of(number));
        space.is_room = !is_corridor(number);
        for (Link link : links.links_from(number)) {
            link.to = joined.find(link.to);
            if (is_wanted(link.to) && link.to != joined.find(number)) space.exits.push_back(link);
        }
    }
    return spaces;
}

/// Follows a way through corridors that have just two ends. Gives nothing at a dead end.
std::optional<Graph::Link> link_from(const std::vector<JoinedRooms>& spaces, int from, Link link) {
    Graph::Link edge{from};
    for (size_t steps = 0; steps < spaces.size(); ++steps) {
        if (link.key()) edge.lock = link.key();
        edge.secret |= link.secret();
        edge.to = link.to;
        const JoinedRooms& space = spaces[link.to];
        if (space.is_room || space.exits.size() > 2) return edge;
        if (space.exits.size() < 2) break;
        link = space.exits[space.exits[0].opening == link.opening && space.exits[0].stairs == link.stairs ? 1 : 0];
    }
    return std::nullopt;
}

}  // namespace

bool has_own_graph(const Dungeon& dungeon) {
    // Paths are a plan, which hand edits depart from. Regions are read from the map as it stands.
    const bool has_regions = dungeon.level_count() > 0 && dungeon.level(0).lattice;
    if (!has_regions && edits::has_altered_links(dungeon)) return false;
    // Some levels alone hold only a part of the structure.
    return technique_named(dungeon.recipe.technique).graph && !dungeon.excerpt;
}

Graph graph_of(const Dungeon& dungeon, int level) {
    if (has_own_graph(dungeon)) return technique_named(dungeon.recipe.technique).graph(dungeon);
    return meeting_rooms(dungeon, {level, level});
}

Graph meeting_rooms(const Dungeon& dungeon, LevelRange levels) {
    const Links links(dungeon);
    const std::vector<JoinedRooms> spaces = spaces_of(dungeon, links, levels);
    Graph graph{.groups = {"Room", "Corridor"}};
    std::vector<int> node_of(spaces.size(), -1);
    std::vector<int> space_of;
    const auto node_at = [&](int number) {
        if (node_of[number] >= 0) return node_of[number];
        const JoinedRooms& space = spaces[number];
        graph.nodes.push_back(space.is_room ? node_for(dungeon, space.rooms.front(), room_group)
                                            : Graph::Node{.rooms = space.rooms, .group = corridor_group});
        space_of.push_back(number);
        return node_of[number] = static_cast<int>(space_of.size()) - 1;
    };
    // Breadth first, so that every link leads away from the root.
    int next = 0;
    const auto spread_from = [&](int root) {
        if (!spaces[root].is_room) return;
        for (node_at(root); next < std::ssize(space_of); ++next) {
            std::set<int> met;
            for (const Link& link : spaces[space_of[next]].exits) {
                std::optional<Graph::Link> edge = link_from(spaces, next, link);
                if (!edge) continue;
                edge->to = node_at(edge->to);
                if (edge->to > next && met.insert(edge->to).second) graph.links.push_back(*edge);
            }
        }
    };
    if (dungeon.start) spread_from(links.number_of(*dungeon.start));
    for (int number = 0; number < links.count(); ++number) spread_from(number);
    mark_keys_and_roles(graph, dungeon);
    return graph;
}

}  // namespace undercroft
