#pragma once

#include <map>
#include <string>
#include <vector>

namespace undercroft {

struct DotValue {
    /// As it was typed, with its backslashes.
    std::string text;
    bool is_html = false;
};

/// With the defaults applied. Graphviz cannot tell an empty value from none, so there are no empty ones.
using DotAttributes = std::map<std::string, DotValue, std::less<>>;

/// A DOT file with its subgraphs and chains flattened, in the order in which it was written.
struct DotGraph {
    struct Node {
        std::string name;
        DotAttributes attributes;
    };
    struct Edge {
        int tail = 0;
        int head = 0;
        DotAttributes attributes;
    };

    std::string name;
    DotAttributes attributes;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// The first graph of a UTF-8 text, as Graphviz's own parser reads it. An Error is a clause that gives the line, or the
/// limit that was passed.
DotGraph parse_dot(std::string_view text, std::vector<std::string>& warnings);

[[noreturn]] void refuse_dense_graph();

}  // namespace undercroft
