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
struct Space {
    std::vector<RoomRef> rooms;
    bool is_room = false;
    /// Each leads to another space, by the number of its first room.
    std::vector<Link> ways;
};

std::vector<Space> spaces_of(const Dungeon& dungeon, const Links& links, LevelRange levels) {
    const auto is_corridor = [&](int number) { return dungeon.room(links.room_of(number)).kind == RoomKind::corridor; };
    const auto is_wanted = [&](int number) { return levels.contains(links.room_of(number).level); };
    DisjointSets joined(links.count());
    for (int number = 0; number < links.count(); ++number) {
        if (!is_wanted(number) || !is_corridor(number)) continue;
        for (const Link& way : links.links_from(number)) {
            if (way.opening && is_corridor(way.to) && !way.key() && !way.secret()) joined.join(number, way.to);
        }
    }
    std::vector<Space> spaces(links.count());
    for (int number = 0; number < links.count(); ++number) {
        if (!is_wanted(number)) continue;
        Space& space = spaces[joined.find(number)];
        space.rooms.push_back(links.room_of(number));
        space.is_room = !is_corridor(number);
        for (Link way : links.links_from(number)) {
            way.to = joined.find(way.to);
            if (is_wanted(way.to) && way.to != joined.find(number)) space.ways.push_back(way);
        }
    }
    return spaces;
}

/// Follows a way through corridors that have just two ends. Gives nothing at a dead end.
std::optional<Graph::Link> link_from(const std::vector<Space>& spaces, int from, Link way) {
    Graph::Link link{from};
    for (size_t steps = 0; steps < spaces.size(); ++steps) {
        if (way.key()) link.lock = way.key();
        link.secret |= way.secret();
        link.to = way.to;
        const Space& space = spaces[way.to];
        if (space.is_room || space.ways.size() > 2) return link;
        if (space.ways.size() < 2) break;
        way = space.ways[space.ways[0].opening == way.opening && space.ways[0].stairs == way.stairs ? 1 : 0];
    }
    return std::nullopt;
}

}  // namespace

bool has_own_graph(const Dungeon& dungeon) {
    // Paths are a plan, which hand edits depart from. Regions are read from the map as it stands.
    const bool has_regions = dungeon.level_count() > 0 && dungeon.level(0).lattice;
    if (!has_regions && edits::has_altered_ways(dungeon)) return false;
    // Some levels alone hold only a part of the structure.
    return technique_named(dungeon.recipe.technique).graph && !dungeon.excerpt;
}

Graph graph_of(const Dungeon& dungeon, int level) {
    if (has_own_graph(dungeon)) return technique_named(dungeon.recipe.technique).graph(dungeon);
    return meeting_rooms(dungeon, {level, level});
}

Graph meeting_rooms(const Dungeon& dungeon, LevelRange levels) {
    const Links links(dungeon);
    const std::vector<Space> spaces = spaces_of(dungeon, links, levels);
    Graph graph{.groups = {"Room", "Corridor"}};
    std::vector<int> node_of(spaces.size(), -1);
    std::vector<int> space_of;
    const auto node_at = [&](int number) {
        if (node_of[number] >= 0) return node_of[number];
        const Space& space = spaces[number];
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
            for (const Link& way : spaces[space_of[next]].ways) {
                std::optional<Graph::Link> link = link_from(spaces, next, way);
                if (!link) continue;
                link->to = node_at(link->to);
                if (link->to > next && met.insert(link->to).second) graph.links.push_back(*link);
            }
        }
    };
    if (dungeon.start) spread_from(links.number_of(*dungeon.start));
    for (int number = 0; number < links.count(); ++number) spread_from(number);
    mark_prizes(graph, dungeon);
    return graph;
}

}  // namespace undercroft
