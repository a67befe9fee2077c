#include "io/export/graphviz/dot.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "charts/graph/arrange.hpp"
#include "generate/graph_of.hpp"
#include "generate/room_graph_of.hpp"
#include "io/export/format/titles.hpp"
#include "io/export/graphviz/dot_attributes.hpp"
#include "model/colour_text.hpp"
#include "model/describe.hpp"
#include "render/marks/palette.hpp"

namespace undercroft {
namespace {

using Obstacles = std::map<int, Obstacle>;

Obstacles obstacles_in(const Dungeon& dungeon) {
    Obstacles all;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const auto& [number, names] : obstacles_on(*entry.level)) {
            if (!names.lock.empty()) all[number].lock = names.lock;
            if (!names.key.empty()) all[number].key = names.key;
        }
    }
    return all;
}

struct NodeLook {
    Colour colour = group_colour(0);
    std::string group;
};

struct ColouredGraph {
    MappedRoomGraph mapped;
    std::vector<NodeLook> looks;
};

/// A world's graph is its tree of themes, where a node stands for many rooms.
ColouredGraph theme_tree(const Graph& tree, const std::vector<Colour>& colours) {
    ColouredGraph coloured;
    RoomGraph& graph = coloured.mapped.graph;
    const auto key_name = [&](int key) {
        return coloured.mapped.key_numbers.emplace(fmt::format("key {}", key), key).first->first;
    };
    for (const Graph::Node& node : tree.nodes) {
        coloured.looks.push_back(
            {colours[graph.rooms.size()], node.group < std::ssize(tree.groups) ? tree.groups[node.group] : ""});
        graph.rooms.push_back({std::to_string(graph.rooms.size() + 1), node.label, ascii_lower(node.role)});
        for (const int key : node.keys) graph.rooms.back().holds.push_back(key_name(key));
    }
    for (const Graph::Link& link : tree.links) {
        graph.doors.push_back({graph.rooms[link.from].id, graph.rooms[link.to].id,
                               link.secret ? std::optional(OpeningKind::secret) : std::nullopt,
                               link.lock ? key_name(*link.lock) : ""});
    }
    return coloured;
}

ColouredGraph coloured_graph_of(const Dungeon& dungeon) {
    const Graph own = has_own_graph(dungeon) && !follows_designed_graph(dungeon) ? graph_of(dungeon, 0) : Graph();
    if (const std::vector<Colour> themes = theme_colours(dungeon, own); !themes.empty()) return theme_tree(own, themes);
    std::map<RoomRef, int> group_of;
    for (const Graph::Node& node : own.nodes) {
        for (const RoomRef room : node.rooms) group_of[room] = node.group;
    }
    ColouredGraph coloured{room_graph_of(dungeon)};
    for (size_t index = 0; index < coloured.mapped.rooms.size(); ++index) {
        const std::vector<RoomRef>& rooms = coloured.mapped.rooms[index];
        const int level = coloured.mapped.graph.rooms[index].level;
        const auto group = rooms.empty() ? group_of.end() : group_of.find(rooms.front());
        coloured.looks.push_back(group != group_of.end() && group->second < std::ssize(own.groups)
                                     ? NodeLook{group_colour(group->second), own.groups[group->second]}
                                     : NodeLook{group_colour(level - 1), fmt::format("Level {}", level)});
    }
    return coloured;
}

/// "3: chasm", or just "3" for what has no name but its number.
std::string numbered(int key, const std::string& name) {
    const bool is_named = !name.empty() && name != fmt::format("key {}", key);
    return std::to_string(key) + (is_named ? ": " + escaped_label(shortened(name)) : "");
}

std::string node_line(const GraphRoom& room, const NodeLook& look, const std::map<std::string, int>& key_numbers) {
    std::string label = room.label.empty() ? "\\N" : escaped_label(room.label);
    if (!room.role.empty()) label += "\\n" + escaped_label(capitalised(shortened(room.role)));
    for (const std::string& key : room.holds) label += "\\nKey " + numbered(key_numbers.at(key), key);
    std::string looks = fmt::format(R"(tooltip="{}", color="{}", fillcolor="{}")", escaped_label(look.group),
                                    colour_text(look.colour.hex()), colour_text(lighter(look.colour, 0.75).hex()));
    if (!room.holds.empty())
        looks += fmt::format(R"(, fontcolor="{}")", colour_text(key_colour(key_numbers.at(room.holds.front())).hex()));
    if (room.role == junction_role && room.label.empty() && room.holds.empty()) looks += ", shape=point, width=0.15";
    return fmt::format("  {} [label=\"{}\"{}, {}];\n", dot_quoted(room.id), label, dot_attributes(room), looks);
}

std::string edge_line(const GraphDoor& door, const std::map<std::string, int>& key_numbers,
                      const Obstacles& obstacles) {
    std::string all = dot_attributes(door);
    if (!door.lock.empty()) {
        const int key = key_numbers.at(door.lock);
        const auto obstacle = obstacles.find(key);
        const bool is_named = obstacle != obstacles.end() && !obstacle->second.lock.empty();
        all += fmt::format(R"(, label=" Lock {0}", color="{1}", fontcolor="{1}", penwidth=2.5)",
                           numbered(key, is_named ? obstacle->second.lock : door.lock),
                           colour_text(key_colour(key).hex()));
    }
    if (door.kind == OpeningKind::secret) all += ", style=dashed";
    if (door.kind == OpeningKind::grate) all += ", style=dotted";
    if (door.direction == DoorDirection::one_way) all += ", dir=forward";
    // A shortcut leads back, and must not lift its room above the start.
    if (door.direction == DoorDirection::shortcut) all += ", dir=forward, arrowhead=empty, constraint=false";
    return fmt::format("  {} -- {}{};\n", dot_quoted(door.from), dot_quoted(door.to),
                       all.empty() ? "" : fmt::format(" [{}]", all.substr(2)));
}

}  // namespace

std::string write_dot(const Dungeon& dungeon) {
    std::string text = fmt::format(
        "graph dungeon {{\n"
        "  graph [label=\"{}\", labelloc=t, fontname=\"sans-serif\", room_names=first_line];\n"
        "  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n"
        "  edge [fontname=\"sans-serif\"];\n",
        escaped_label(title_of(dungeon)));
    const auto [mapped, looks] = coloured_graph_of(dungeon);
    for (size_t room = 0; room < looks.size(); ++room)
        text += node_line(mapped.graph.rooms[room], looks[room], mapped.key_numbers);
    const Obstacles obstacles = obstacles_in(dungeon);
    for (const GraphDoor& door : mapped.graph.doors) text += edge_line(door, mapped.key_numbers, obstacles);
    return text + "}\n";
}

Format dot_format() {
    return record_format(".dot", "Graphviz graph", plan_text<write_dot>, NeedsByParam{{"title_text", nullptr}});
}

}  // namespace undercroft
