#include <algorithm>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "io/import/read_dot.hpp"
#include "io/import/reader.hpp"

namespace undercroft {
namespace {

/// For a pipe, or a file of another name. Shorthand can be any text, so the first line must be that of a graph.
bool looks_like_dot(std::string_view content) {
    std::string_view line = content.substr(0, std::min<size_t>(content.find('\n'), 200));
    if (line.starts_with("strict ")) line.remove_prefix(line.find(' ') + 1);
    if (line.starts_with("digraph")) return line.find('{') != std::string_view::npos;
    return line.starts_with("graph") && line.find('{') != std::string_view::npos &&
           content.find("--") != std::string_view::npos;
}

OpenedFile open_dot(std::string_view content, const std::filesystem::path&, const Encoding& encoding) {
    OpenedFile opened{FileKind::graph};
    const TitledRoomGraph read = read_dot(normalised(as_utf8(content, encoding, opened.warnings)), opened.warnings);
    Recipe recipe{.technique = technique_offering(Capability::room_graph).name};
    room_graph_table().write(recipe, read.graph);
    if (!read.title.empty()) recipe.view["title_text"] = read.title;
    opened.recipe = completed(std::move(recipe), opened.warnings);
    return opened;
}

}  // namespace

FileReader dot_reader() {
    return {{".dot", ".gv"}, looks_like_dot, largest_text, open_dot};
}

}  // namespace undercroft
