#include "drawing/graph/arrange.hpp"

#include "drawing/graph/draw_graph.hpp"
#include "drawing/graph/tidy_tree.hpp"
#include "drawing/paint/lettering.hpp"

namespace undercroft {
namespace {

constexpr int narrowest_page = 24;
constexpr double margin = 3;

Lettering lettering_for(const Graph& graph) {
    const auto is_number = [](const Graph::Node& node) {
        return node.label.size() <= 7 && node.label.find_first_not_of("0123456789.") == std::string::npos;
    };
    if (std::ranges::all_of(graph.nodes, is_number)) return Lettering::inside;
    const bool stands_for_rooms = std::ranges::all_of(
        graph.nodes, [](const Graph::Node& node) { return node.rooms.size() == 1 || node.label.empty(); });
    return graph.links.size() < graph.nodes.size() && !stands_for_rooms ? Lettering::beside : Lettering::below;
}

/// Returns how far east the labels reach.
double indent(Arrangement& arrangement, const Graph& graph, const Forest& forest) {
    arrangement.radius = 0.6;
    std::vector<int> waiting(forest.roots.rbegin(), forest.roots.rend());
    double right = 0;
    for (int row = 0; !waiting.empty(); ++row) {
        const int node = waiting.back();
        waiting.pop_back();
        waiting.insert(waiting.end(), forest.children[node].rbegin(), forest.children[node].rend());
        arrangement.centres[node] = {2.6 * forest.rows[node], 1.7 * row};
        const double label = text_width(graph.nodes[node].label, Face::sans) * graph_label_size;
        right = std::max(right, arrangement.centres[node].x + 1 + label + 1.4 * graph.nodes[node].keys.size());
    }
    return right;
}

}  // namespace

std::optional<int> Arrangement::node_at(Vec place) const {
    for (int node = 0; node < std::ssize(centres); ++node) {
        const Vec apart = place - centres[node];
        const bool on_its_row = lettering == Lettering::beside && apart.x >= 0 && place.x < page.right() &&
                                std::abs(apart.y) <= radius * 1.4;
        if (on_its_row || apart.dot(apart) <= radius * radius * 1.5) return node;
    }
    return std::nullopt;
}

Arrangement arrange(const Graph& graph) {
    Arrangement arrangement{.centres = std::vector<Vec>(graph.nodes.size()), .lettering = lettering_for(graph)};
    const Forest forest = forest_of(graph);
    Vec far;
    if (arrangement.lettering == Lettering::beside) {
        far.x = indent(arrangement, graph, forest);
    } else {
        const bool inside = arrangement.lettering == Lettering::inside;
        const Vec pitch = inside ? Vec{3.4, 3.5} : Vec{graph_label_width + 0.4, 5};
        arrangement.radius = inside ? 1 : 0.7;
        const std::vector<int> columns = columns_of(graph, forest);
        for (size_t node = 0; node < columns.size(); ++node)
            arrangement.centres[node] = {columns[node] * pitch.x, forest.rows[node] * pitch.y};
    }
    for (const Vec centre : arrangement.centres) far = {std::max(far.x, centre.x), std::max(far.y, centre.y)};

    const double beside = arrangement.lettering == Lettering::beside ? 1.5 : 3;
    const int width = std::max(narrowest_page, static_cast<int>(std::ceil(far.x + 2 * beside)));
    const Vec shift{arrangement.lettering == Lettering::beside ? beside : (width - far.x) / 2, margin};
    for (Vec& centre : arrangement.centres) centre = centre + shift;
    arrangement.legend = {1, far.y + 2 * margin};
    arrangement.page = {0, 0, width, 0};
    Drawing scrap;
    const double legend = draw_graph_legend(scrap, graph, arrangement);
    arrangement.page.h = static_cast<int>(std::ceil(arrangement.legend.y + legend + 0.5));
    return arrangement;
}

}  // namespace undercroft
