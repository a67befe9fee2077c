#include "charts/graph/arrange.hpp"

#include "charts/graph/draw_graph.hpp"
#include "charts/graph/tree_layout.hpp"
#include "generate/regions/rules.hpp"
#include "generate/techniques.hpp"
#include "render/overlays/regions/overlap.hpp"

namespace undercroft {
namespace {

constexpr int narrowest_page = 24;
constexpr double margin = 3;
constexpr double indent_width = 2.6;
constexpr double row_height = 1.7;
/// In a tree deeper than this, each node's largest branch goes on straight below it.
constexpr int deepest_indent = 11;
/// Dungeons have long names, which leave less of the width for indents.
constexpr int deepest_indent_with_places = 4;

NodeLabelPlacement label_placement_for(const Graph& graph) {
    const auto is_number = [](const Graph::Node& node) {
        return node.label.size() <= 7 && node.label.find_first_not_of("0123456789.") == std::string::npos;
    };
    if (std::ranges::all_of(graph.nodes, is_number)) return NodeLabelPlacement::inside;
    const bool stands_for_rooms = std::ranges::all_of(
        graph.nodes, [](const Graph::Node& node) { return node.rooms.size() == 1 || node.label.empty(); });
    return graph.links.size() < graph.nodes.size() && !stands_for_rooms ? NodeLabelPlacement::beside
                                                                        : NodeLabelPlacement::below;
}

/// The first link into each node makes the tree. The others are noted as loops.
SpanningForest thin_to_tree(GraphLayout& arrangement, const Graph& graph) {
    Graph tree{.nodes = std::vector<Graph::Node>(graph.nodes.size())};
    std::vector<bool> reached(graph.nodes.size());
    arrangement.loop_ends.resize(graph.nodes.size());
    for (int index = 0; index < std::ssize(graph.links); ++index) {
        const Graph::Link& link = graph.links[index];
        if (reached[link.to]) {
            for (const int end : {link.from, link.to})
                arrangement.loop_ends[end].push_back(static_cast<int>(arrangement.loops.size()));
            arrangement.loops.push_back(index);
        } else {
            tree.links.push_back(link);
        }
        reached[link.to] = true;
    }
    return forest_of(tree);
}

void put_largest_branches_last(SpanningForest& forest) {
    std::vector<int> sizes(forest.children.size(), 1);
    for (auto node = forest.order.rbegin(); node != forest.order.rend(); ++node) {
        for (const int child : forest.children[*node]) sizes[*node] += sizes[child];
        std::ranges::stable_sort(forest.children[*node], {}, [&](int child) { return sizes[child]; });
    }
}

/// Returns how far east the labels reach.
double indent(GraphLayout& arrangement, const Graph& graph) {
    arrangement.radius = 0.6;
    SpanningForest forest = thin_to_tree(arrangement, graph);
    const int deepest = graph.has_places() ? deepest_indent_with_places : deepest_indent;
    const bool deep = std::ranges::any_of(forest.rows, [&](int row) { return row > deepest; });
    if (deep) put_largest_branches_last(forest);
    // A dungeon comes straight under the region that holds it.
    for (std::vector<int>& children : forest.children)
        std::ranges::stable_sort(children, {}, [&](int child) { return graph.nodes[child].place.empty(); });
    std::vector<bool> locked(graph.nodes.size());
    for (const Graph::Link& link : graph.links) locked[link.to] = locked[link.to] || link.lock;

    std::vector<bool> straight(graph.nodes.size());
    std::vector<int> waiting(forest.roots.rbegin(), forest.roots.rend());
    double right = 0;
    for (int row = 0; !waiting.empty(); ++row) {
        const int node = waiting.back();
        const std::vector<int>& children = forest.children[node];
        waiting.pop_back();
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
        // A lock on an upright link takes a row of its own.
        row += straight[node] && locked[node];
        Vec& centre = arrangement.centres[node];
        centre.y = row_height * row;
        for (const int child : children) {
            straight[child] = deep && child == children.back() && graph.nodes[child].place.empty();
            arrangement.centres[child].x = centre.x + (straight[child] ? 0 : indent_width);
        }
        Drawing discarded;
        right = std::max(right, centre.x + draw_graph_row(Canvas(discarded), graph, arrangement, node));
    }
    return right;
}

}  // namespace

std::optional<int> GraphLayout::node_at(Vec place) const {
    for (int node = 0; node < std::ssize(centres); ++node) {
        const Vec apart = place - centres[node];
        const bool on_its_row = label_placement == NodeLabelPlacement::beside && apart.x >= 0 &&
                                place.x < page.right() && std::abs(apart.y) <= radius * 1.4;
        if (on_its_row || apart.dot(apart) <= radius * radius * 1.5) return node;
    }
    return std::nullopt;
}

Rect GraphLayout::part_around(int node, int height) const {
    // Rows may shrink by a third before the rest is left to scrolling.
    if (label_placement != NodeLabelPlacement::beside || centres.empty() || 2 * page.h <= 3 * height) return page;
    return {page.x, std::clamp(cell_at(centres[node]).y - height / 2, page.y, page.bottom() - height), page.w, height};
}

std::vector<Colour> theme_colours(const Dungeon& dungeon, const Graph& graph) {
    if (!offers(dungeon.recipe, Capability::world) || dungeon.excerpt || !dungeon.start) return {};
    const regions::RegionOverlaps overlap = regions::overlap_of(dungeon, dungeon.start->level, {});
    const std::optional<int> themes = regions::rules_of(dungeon.recipe)->first_layer(regions::LayerMethod::themes);
    std::vector<Colour> colours;
    for (const Graph::Node& node : graph.nodes) {
        colours.push_back(Palette{}.grid);
        if (node.rooms.empty() || dungeon.room(node.rooms[0]).rects.empty()) continue;
        for (const int region : overlap.regions_at(dungeon.room(node.rooms[0]).rects[0].corner())) {
            if (overlap.regions[region].layer == themes) colours.back() = overlap.regions[region].colour;
        }
    }
    return colours;
}

GraphLayout arrange(const Graph& graph, std::vector<Colour> colours) {
    GraphLayout arrangement{
        .centres = std::vector<Vec>(graph.nodes.size()),
        .label_placement = colours.empty() ? label_placement_for(graph) : NodeLabelPlacement::beside,
        .colours = std::move(colours)};
    Vec far;
    if (arrangement.label_placement == NodeLabelPlacement::beside) {
        far.x = indent(arrangement, graph);
    } else {
        const SpanningForest forest = forest_of(graph);
        const bool inside = arrangement.label_placement == NodeLabelPlacement::inside;
        const Vec pitch = inside ? Vec{3.4, 3.5} : Vec{graph_label_width + 0.4, 5};
        arrangement.radius = inside ? 1 : 0.7;
        const std::vector<int> columns = columns_of(graph, forest);
        for (size_t node = 0; node < columns.size(); ++node)
            arrangement.centres[node] = {columns[node] * pitch.x, forest.rows[node] * pitch.y};
    }
    for (const Vec centre : arrangement.centres) far = {std::max(far.x, centre.x), std::max(far.y, centre.y)};

    const double beside = arrangement.label_placement == NodeLabelPlacement::beside ? 1.5 : 3;
    const int width = std::max(narrowest_page, static_cast<int>(std::ceil(far.x + 2 * beside)));
    const Vec shift{arrangement.label_placement == NodeLabelPlacement::beside ? beside : (width - far.x) / 2, margin};
    for (Vec& centre : arrangement.centres) centre = centre + shift;
    arrangement.legend = {1, far.y + 2 * margin};
    arrangement.page = {0, 0, width, 0};
    Drawing discarded;
    const double legend = draw_graph_legend(discarded, graph, arrangement);
    arrangement.page.h = static_cast<int>(std::ceil(arrangement.legend.y + legend + 0.5));
    return arrangement;
}

}  // namespace undercroft
