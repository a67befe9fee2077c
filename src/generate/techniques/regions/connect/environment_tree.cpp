#include "generate/techniques/regions/connect/environment_tree.hpp"

#include "generate/regions/cover.hpp"
#include "generate/regions/rules.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::regions {
namespace {

constexpr int none = -1;

/// The rooms of every level in one numbering, and the ways between them.
struct WorldRooms {
    struct Way {
        int from = 0;
        int to = 0;
        std::optional<int> key;
        bool climbs = false;
    };

    explicit WorldRooms(const Dungeon& dungeon) {
        const std::shared_ptr<const RegionRules> rules = rules_of(dungeon.recipe);
        const auto layer = rules->first_layer(LayerMethod::themes);
        for (int index = 0; index < dungeon.level_count(); ++index) {
            const Level& level = dungeon.level(index);
            const int first = first_of_level.emplace_back(static_cast<int>(refs.size()));
            const RoomCovers covers = covers_of(level);
            for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
                refs.push_back({index, id});
                themes.push_back(nullptr);
                for (const int region : covers.regions[id]) {
                    if (layer && level.regions[region].kind == rules->layers[*layer].name)
                        themes.back() = &level.regions[region];
                }
            }
            for (const Opening& opening : level.openings) {
                if (opening.other)
                    ways.push_back({first + opening.room, first + *opening.other, opening.key,
                                    opening.kind == OpeningKind::stairs});
            }
        }
        for (const Stairs& stairs : dungeon.stairs) {
            if (stairs.to) ways.push_back({number_of(stairs.from.room), number_of(stairs.to->room), stairs.key, true});
        }
        // A corridor belongs with a room that no lock parts it from.
        for (const Way& way : ways) {
            for (const auto& [here, there] : {std::pair(way.from, way.to), std::pair(way.to, way.from)}) {
                if (!way.key && !themes[here] && dungeon.room(refs[here]).kind == RoomKind::corridor)
                    themes[here] = themes[there];
            }
        }
    }

    int number_of(RoomRef room) const { return first_of_level[room.level] + room.room; }

    std::vector<int> first_of_level;
    std::vector<RoomRef> refs;
    /// The last laid, if a room has several. Null if it has none.
    std::vector<const Region*> themes;
    std::vector<Way> ways;
};

int group_named(Graph& graph, const std::string& name) {
    add_once(graph.groups, name);
    return static_cast<int>(std::ranges::find(graph.groups, name) - graph.groups.begin());
}

Graph::Node node_for(Graph& graph, const Region* theme) {
    if (!theme) return {.label = "No theme", .group = group_named(graph, "No theme")};
    const Region& region = *theme;
    const Keywords& keywords = region.parts[0].keywords;
    return {.label = region.name,
            .group = group_named(graph, keywords.empty() ? "No theme" : keyword_title(keywords[0]))};
}

}  // namespace

Graph environment_tree(const Dungeon& dungeon) {
    Graph graph;
    if (!dungeon.start) return graph;
    const WorldRooms world(dungeon);
    const size_t count = world.refs.size();

    // A piece is the rooms of one theme that open on each other, named by its first room.
    DisjointSets pieces(count);
    for (const WorldRooms::Way& way : world.ways) {
        if (world.themes[way.from] == world.themes[way.to] && !way.key && !way.climbs) pieces.join(way.from, way.to);
    }
    std::vector<std::vector<const WorldRooms::Way*>> links(count);
    for (const WorldRooms::Way& way : world.ways) {
        if (pieces.find(way.from) == pieces.find(way.to)) continue;
        for (const int room : {way.from, way.to}) links[pieces.find(room)].push_back(&way);
    }

    std::vector<int> node_of(count, none);
    const auto add_node = [&](int piece) {
        node_of[piece] = static_cast<int>(graph.nodes.size());
        graph.nodes.push_back(node_for(graph, world.themes[piece]));
    };
    const auto node_at = [&](RoomRef room) -> Graph::Node& {
        return graph.nodes[node_of[pieces.find(world.number_of(room))]];
    };
    std::vector<Graph::Link> loops;
    BreadthFirstSearch<> search(count);
    const auto spread_from = [&](RoomRef room) {
        const int root = pieces.find(world.number_of(room));
        if (!search.add_source(root)) return;
        add_node(root);
        graph.nodes.back().role = "Cut off";
        while (const auto piece = search.next()) {
            for (const WorldRooms::Way* link : links[*piece]) {
                const int other = pieces.find(pieces.find(link->from) == piece ? link->to : link->from);
                const bool fresh = search.reach(other);
                if (fresh) add_node(other);
                if (node_of[other] > node_of[*piece])
                    (fresh ? graph.links : loops).push_back({node_of[*piece], node_of[other], link->key});
            }
        }
    };
    spread_from(*dungeon.start);
    for (const RoomRef room : world.refs) {
        spread_from(room);
        node_at(room).rooms.push_back(room);
    }
    graph.links.insert(graph.links.end(), loops.begin(), loops.end());

    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            if (feature.is_key()) node_at({level, feature.room}).keys.push_back(*feature.key);
        }
    }
    if (dungeon.goal) node_at(*dungeon.goal).role = "Goal";
    graph.nodes[0].role = "Start";
    return graph;
}

}  // namespace undercroft::regions
