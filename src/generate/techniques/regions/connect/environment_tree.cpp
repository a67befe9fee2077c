#include "generate/techniques/regions/connect/environment_tree.hpp"

#include "generate/regions/cover.hpp"
#include "generate/regions/rules.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::regions {
namespace {

constexpr int none = -1;

/// Each room's theme, as an index into the level's regions: the last laid, if it has several.
std::vector<int> themes_of(const Level& level, const RegionRules& rules) {
    const auto layer = rules.first_layer(LayerMethod::themes);
    std::vector<int> themes;
    for (const RoomCover& cover : covers_of(level)) {
        themes.push_back(none);
        for (const int region : cover.regions) {
            if (layer && level.regions[region].kind == rules.layers[*layer].name) themes.back() = region;
        }
    }
    return themes;
}

int group_named(Graph& graph, const std::string& name) {
    add_once(graph.groups, name);
    return static_cast<int>(std::ranges::find(graph.groups, name) - graph.groups.begin());
}

Graph::Node node_for(Graph& graph, const Level& level, int theme) {
    if (theme == none) return {.label = "No theme", .group = group_named(graph, "No theme")};
    const Region& region = level.regions[theme];
    const Keywords& keywords = region.parts[0].keywords;
    return {.label = region.name,
            .group = group_named(graph, keywords.empty() ? "No theme" : keyword_title(keywords[0]))};
}

}  // namespace

Graph environment_tree(const Dungeon& dungeon) {
    Graph graph;
    if (!dungeon.start) return graph;
    const int index = dungeon.start->level;
    const Level& level = dungeon.level(index);
    const std::vector<int> themes = themes_of(level, *rules_of(dungeon.recipe));

    // A piece is the rooms of one theme that open on each other, named by its first room.
    DisjointSets pieces(level.rooms.size());
    const auto is_inner = [&](const Opening& opening) {
        return themes[opening.room] == themes[*opening.other] && !opening.key && opening.kind != OpeningKind::stairs;
    };
    for (const Opening& opening : level.openings) {
        if (opening.other && is_inner(opening)) pieces.join(opening.room, *opening.other);
    }
    std::vector<std::vector<const Opening*>> links(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.other || pieces.find(opening.room) == pieces.find(*opening.other)) continue;
        for (const RoomId room : {opening.room, *opening.other}) links[pieces.find(room)].push_back(&opening);
    }

    std::vector<int> node_of(level.rooms.size(), none);
    const auto add_node = [&](int piece) {
        node_of[piece] = static_cast<int>(graph.nodes.size());
        graph.nodes.push_back(node_for(graph, level, themes[piece]));
    };
    std::vector<Graph::Link> loops;
    BreadthFirstSearch<> search(level.rooms.size());
    const auto spread_from = [&](int root) {
        if (!search.add_source(root)) return;
        add_node(root);
        graph.nodes.back().role = "Cut off";
        while (const auto piece = search.next()) {
            for (const Opening* link : links[*piece]) {
                const int other = pieces.find(pieces.find(link->room) == piece ? *link->other : link->room);
                const bool fresh = search.reach(other);
                if (fresh) add_node(other);
                if (node_of[other] > node_of[*piece])
                    (fresh ? graph.links : loops).push_back({node_of[*piece], node_of[other], link->key});
            }
        }
    };
    spread_from(pieces.find(dungeon.start->room));
    for (RoomId room = 0; room < std::ssize(level.rooms); ++room) {
        spread_from(pieces.find(room));
        graph.nodes[node_of[pieces.find(room)]].rooms.push_back({index, room});
    }
    graph.links.insert(graph.links.end(), loops.begin(), loops.end());
    for (const Feature& feature : level.features) {
        if (feature.is_key()) graph.nodes[node_of[pieces.find(feature.room)]].keys.push_back(*feature.key);
    }
    if (dungeon.goal && dungeon.goal->level == index)
        graph.nodes[node_of[pieces.find(dungeon.goal->room)]].role = "Goal";
    graph.nodes[0].role = "Start";
    return graph;
}

}  // namespace undercroft::regions
