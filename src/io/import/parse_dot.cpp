#include "io/import/parse_dot.hpp"

#include <cgraph.h>

#include <algorithm>
#include <csetjmp>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/wording.hpp"
#include "model/room_graph.hpp"

namespace undercroft {
namespace {

/// Each door may be written from both ends, and twice.
constexpr int most_dot_edges = 4 * most_graph_edges;
/// cgraph keeps a value of every attribute for every node and edge.
constexpr int most_dot_attributes = 200;

using CgraphPointer = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// cgraph's parser is global, so there is one of these, behind a lock.
struct CgraphParser {
    std::string_view unread;
    int line = 1;
    std::string messages;
    Agraph_t* unfinished = nullptr;
    int nodes = 0;
    int edges = 0;
    int attributes = 0;
    std::jmp_buf give_up{};
} cgraph_parser;

/// One statement, such as `{a b c} -- {d e f}`, can ask for millions of edges, so the parser is left in mid-statement.
void count_within(int& count, int most) {
    // NOLINTNEXTLINE(cert-err52-cpp): an exception may not pass through C.
    if (++count > most) std::longjmp(cgraph_parser.give_up, 1);
}

Agdisc_t* counting_discipline() {
    static Agcbdisc_t callbacks{
        .graph = {.mod =
                      [](Agraph_t*, Agobj_t*, void*, Agsym_t* attribute) {
                          if (attribute->id >= most_dot_attributes) count_within(cgraph_parser.attributes, 0);
                      }},
        .node = {.ins = [](Agraph_t*, Agobj_t*, void*) { count_within(cgraph_parser.nodes, most_graph_nodes); }},
        .edge = {.ins = [](Agraph_t*, Agobj_t*, void*) { count_within(cgraph_parser.edges, most_dot_edges); }}};
    static Agiodisc_t input = AgIoDisc;
    input.afread = [](void*, char* buffer, int size) {
        // cgraph does not count the line breaks within quotes, so it is told the number of each line.
        const std::string_view rest = cgraph_parser.unread.substr(0, size);
        const size_t count = rest.copy(buffer, rest.find('\n', 1));
        agreadline(cgraph_parser.line);
        cgraph_parser.line += rest.starts_with('\n');
        cgraph_parser.unread.remove_prefix(count);
        return static_cast<int>(count);
    };
    // This is the only place where cgraph shows a graph before it has read all of it.
    static Agiddisc_t ids = AgIdDisc;
    ids.open = [](Agraph_t* graph, Agdisc_t* discipline) {
        cgraph_parser.unfinished = graph;
        agpushdisc(graph, &callbacks, nullptr);
        return AgIdDisc.open(graph, discipline);
    };
    static Agdisc_t discipline = AgDefaultDisc;
    discipline.id = &ids;
    discipline.io = &input;
    return &discipline;
}

[[noreturn]] void refuse_unfinished_graph() {
    const int line = cgraph_parser.line;
    const bool has_too_many_attributes = cgraph_parser.attributes > 0;
    const bool has_too_many_nodes = cgraph_parser.nodes > most_graph_nodes;
    const bool has_too_many_edges = cgraph_parser.edges > most_dot_edges;
    // A syntax error makes cgraph free the graph and clear its own state.
    cgraph_parser.unread = "!";
    agconcat(cgraph_parser.unfinished, nullptr, counting_discipline());
    if (has_too_many_nodes)
        throw Error("it has more than {} nodes, which is the limit. Split it into smaller graphs.",
                    with_commas(most_graph_nodes));
    if (has_too_many_edges) refuse_dense_graph();
    if (has_too_many_attributes)
        throw Error("it uses more than {} different attributes, which is the limit. Remove some.", most_dot_attributes);
    throw Error(
        "the statement on line {} is too long for Graphviz, which takes a chain of about 2,000 nodes. Split it.", line);
}

/// Null at the end of the text, and after an error.
CgraphPointer read_next_graph() {
    cgraph_parser.nodes = cgraph_parser.edges = cgraph_parser.attributes = 0;
    if (setjmp(cgraph_parser.give_up) != 0) refuse_unfinished_graph();  // NOLINT(cert-err52-cpp)
    Agraph_t* const graph = agread(nullptr, counting_discipline());
    // When its own stack is full, it hands back the part that it has read.
    if (graph && cgraph_parser.messages.find("Error: memory exhausted") != std::string::npos) refuse_unfinished_graph();
    return {graph, &agclose};
}

/// cgraph starts each message with its severity, and may go on for more lines.
void report_messages(std::string_view messages, std::vector<std::string>& warnings) {
    constexpr std::string_view error = "Error: ";
    constexpr std::string_view warning = "Warning: ";
    constexpr size_t longest = 160;
    for (const std::string_view line : split_text(messages, "\n")) {
        if (line.starts_with(error)) {
            throw Error(
                "Graphviz finds a {}. Correct it there or just before. A name with spaces needs \"quotes\", and an "
                "edge is -- in a graph but -> in a digraph.",
                shortened(line.substr(error.size()), longest));
        }
        if (line.starts_with(warning) && warnings.size() < 5)
            warnings.push_back(fmt::format("Graphviz warns: {}.", shortened(line.substr(warning.size()), longest)));
    }
}

DotAttributes dot_attributes_of(Agraph_t* graph, int kind, void* object) {
    DotAttributes attributes;
    for (Agsym_t* symbol = agnxtattr(graph, kind, nullptr); symbol; symbol = agnxtattr(graph, kind, symbol)) {
        char* const value = agxget(object, symbol);
        if (value && *value != '\0') attributes.emplace(symbol->name, DotValue{value, aghtmlstr(value) != 0});
    }
    return attributes;
}

DotGraph flattened(Agraph_t* graph) {
    // cgraph's own name for what has none starts with a percent sign.
    const std::string name = agnameof(graph);
    DotGraph flat{name.starts_with('%') ? "" : name, dot_attributes_of(graph, AGRAPH, graph)};
    std::unordered_map<const Agnode_t*, int> indices;
    std::vector<Agedge_t*> edges;
    for (Agnode_t* node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        indices.emplace(node, static_cast<int>(flat.nodes.size()));
        flat.nodes.push_back({agnameof(node), dot_attributes_of(graph, AGNODE, node)});
        for (Agedge_t* edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge)) edges.push_back(edge);
    }
    std::ranges::sort(edges, {}, [](Agedge_t* edge) -> unsigned { return AGSEQ(edge); });
    for (Agedge_t* edge : edges) {
        flat.edges.push_back(
            {indices.at(agtail(edge)), indices.at(aghead(edge)), dot_attributes_of(graph, AGEDGE, edge)});
        // cgraph takes the attribute `key` for the edge's name.
        if (const char* key = agnameof(edge); key && *key != '\0') flat.edges.back().attributes["key"] = {key};
    }
    return flat;
}

}  // namespace

void refuse_dense_graph() {
    throw Error("it has more than {} edges, which is the limit. Remove some, or split it into smaller graphs.",
                with_commas(most_graph_edges));
}

DotGraph parse_dot(std::string_view text, std::vector<std::string>& warnings) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    cgraph_parser.unread = text;
    cgraph_parser.line = 1;
    cgraph_parser.messages.clear();
    agseterrf([](char* message) {
        if (cgraph_parser.messages.size() < 10'000) cgraph_parser.messages += message;
        return 0;
    });

    const CgraphPointer first = read_next_graph();
    // The parser keeps what it has not used, so it must come to the end before it is given another text.
    int others = 0;
    while (first && read_next_graph()) ++others;
    report_messages(cgraph_parser.messages, warnings);
    if (!first) throw Error("it holds no graph. Write one such as: graph {{ gate -- hall -- vault }}");
    if (others > 0)
        warnings.push_back(fmt::format("The file holds {} graphs, and only the first was read.", others + 1));
    return flattened(first.get());
}

}  // namespace undercroft
