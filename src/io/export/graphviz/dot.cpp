#include "io/export/graphviz/dot.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "charts/graph/arrange.hpp"
#include "generate/graph_of.hpp"
#include "io/export/format/titles.hpp"
#include "model/colour_text.hpp"
#include "model/describe.hpp"
#include "render/marks/palette.hpp"

namespace undercroft {
namespace {

/// Graphviz reads escapes such as \N and entities such as &lt; inside quotes, and refuses very long strings.
std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : shortened(text, 200)) {
        if (c == '"' || c == '\\') safe += '\\';
        safe += c;
        if (c == '&') safe += "amp;";
    }
    return safe;
}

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

/// "3: chasm", or just "3".
std::string numbered(const Obstacles& obstacles, int key, std::string Obstacle::*part) {
    const auto found = obstacles.find(key);
    const bool named = found != obstacles.end() && !(found->second.*part).empty();
    return std::to_string(key) + (named ? ": " + escaped(found->second.*part) : "");
}

std::string node_line(const Graph& graph, size_t index, const Obstacles& obstacles,
                      const std::vector<Colour>& colours) {
    const Graph::Node& node = graph.nodes[index];
    std::string label = escaped(node.label);
    if (!node.role.empty()) label += "\\n" + escaped(node.role);
    for (const int key : node.keys) label += "\\nKey " + numbered(obstacles, key, &Obstacle::key);
    const Colour colour = colours.empty() ? group_colour(node.group) : colours[index];
    const std::string_view group =
        node.group < std::ssize(graph.groups) ? graph.groups[node.group] : std::string_view();
    return fmt::format(
        "  n{} [label=\"{}\", tooltip=\"{}\", color=\"{}\", fillcolor=\"{}\"{}{}];\n", index, label, escaped(group),
        colour_text(colour.hex()), colour_text(mixed(colour, rgb(0xffffff), 0.75).hex()),
        node.keys.empty() ? "" : fmt::format(", fontcolor=\"{}\"", colour_text(key_colour(node.keys.front()).hex())),
        label.empty() ? ", shape=point, width=0.15" : "");
}

std::string link_line(const Graph::Link& link, const Obstacles& obstacles) {
    std::string looks;
    if (link.lock) {
        looks =
            fmt::format(R"( [label=" Lock {0}", color="{1}", fontcolor="{1}", penwidth=2.5])",
                        numbered(obstacles, *link.lock, &Obstacle::lock), colour_text(key_colour(*link.lock).hex()));
    }
    if (link.secret) looks += " [style=dashed]";
    return fmt::format("  n{} -- n{}{};\n", link.from, link.to, looks);
}

}  // namespace

std::string write_dot(const Dungeon& dungeon) {
    const Graph graph =
        has_own_graph(dungeon) ? graph_of(dungeon, 0) : meeting_rooms(dungeon, {0, dungeon.level_count() - 1});
    std::string text = fmt::format(
        "graph dungeon {{\n"
        "  graph [label=\"{}\", labelloc=t, fontname=\"sans-serif\"];\n"
        "  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n"
        "  edge [fontname=\"sans-serif\"];\n",
        escaped(title_of(dungeon)));
    const Obstacles obstacles = obstacles_in(dungeon);
    const std::vector<Colour> colours = theme_colours(dungeon, graph);
    for (size_t node = 0; node < graph.nodes.size(); ++node) text += node_line(graph, node, obstacles, colours);
    for (const Graph::Link& link : graph.links) text += link_line(link, obstacles);
    return text + "}\n";
}

Format dot_format() {
    return record_format(".dot", "Graphviz graph", plan_text<write_dot>, NeedsByParam{{"title_text", nullptr}});
}

}  // namespace undercroft
