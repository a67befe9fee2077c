#include "io/import/dot_near_misses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/parse_text.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

struct DotVocabulary {
    std::string_view owner;
    std::vector<std::string_view> attributes;
    /// Other words that people try, and what to write instead.
    std::map<std::string_view, std::string_view> instead;
};

const DotVocabulary& node_vocabulary() {
    static const DotVocabulary vocabulary{
        "a node",
        {"label", "role", "holds", "template", "keywords", "shape", "size", "level", "room_shape", "drawn_at"},
        {{"key", "holds"},
         {"keys", "holds"},
         {"floor", "level"},
         {"tags", "keywords"},
         {"start", "role=start"},
         {"goal", "role=goal"},
         {"boss", "role=boss"}}};
    return vocabulary;
}

const DotVocabulary& edge_vocabulary() {
    static const DotVocabulary vocabulary{
        "an edge",
        {"door", "lock", "spends", "barrier", "oneway", "shortcut"},
        {{"key", "lock"}, {"locked", "lock"}, {"secret", "door=secret"}, {"kind", "door"}, {"spent", "spends"}}};
    return vocabulary;
}

std::optional<std::string> advice_on(const std::string& name, const DotVocabulary& own, const DotVocabulary& other) {
    // Graphviz's own, which lie close to ours.
    constexpr std::array<std::string_view, 3> of_graphviz{"label", "xlabel", "levels"};
    if (std::ranges::count(own.attributes, name) > 0 || std::ranges::count(of_graphviz, name) > 0) return std::nullopt;
    if (std::ranges::count(other.attributes, name) > 0) return fmt::format("It belongs on {}.", other.owner);
    const std::string lower = ascii_lower(name);
    if (const auto found = own.instead.find(lower); found != own.instead.end())
        return fmt::format("Did you mean '{}'?", found->second);
    for (const std::string_view ours : own.attributes) {
        if (lower == ours || is_one_slip_from(name, ours)) return fmt::format("Did you mean '{}'?", ours);
    }
    return std::nullopt;
}

}  // namespace

std::string described(const DotGraph::Node& node) {
    return fmt::format("node '{}'", shortened(node.name));
}

std::string described(const DotGraph& graph, const DotGraph::Edge& edge) {
    return fmt::format("the edge from '{}' to '{}'", shortened(graph.nodes[edge.tail].name),
                       shortened(graph.nodes[edge.head].name));
}

void warn_of_near_misses(const DotGraph& graph, std::vector<std::string>& warnings) {
    const auto warn = [&](const std::string& name, const std::string& place, const std::string& advice) {
        warnings.push_back(fmt::format("'{}' on {} was ignored. {}", shortened(name), place, advice));
    };
    std::set<std::string_view> seen;
    for (const DotGraph::Node& node : graph.nodes) {
        for (const auto& [name, value] : node.attributes) {
            if (!seen.insert(name).second) continue;
            if (const auto advice = advice_on(name, node_vocabulary(), edge_vocabulary()))
                warn(name, described(node), *advice);
        }
    }
    seen.clear();
    for (const DotGraph::Edge& edge : graph.edges) {
        for (const auto& [name, value] : edge.attributes) {
            // Programs tell repeated edges apart by a numbered key.
            if ((name == "key" && parse_number<int>(value.text)) || !seen.insert(name).second) continue;
            if (const auto advice = advice_on(name, edge_vocabulary(), node_vocabulary()))
                warn(name, described(graph, edge), *advice);
        }
    }
}

}  // namespace undercroft
