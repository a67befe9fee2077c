#include "charts/graph/draw_graph.hpp"

#include <set>
#include <utility>

#include "base/wording.hpp"
#include "charts/graph/graph_symbols.hpp"
#include "render/page/margins.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

using graph_symbols::draw_key;
using graph_symbols::draw_lock;
using graph_symbols::draw_number;

constexpr Palette palette;
/// With fewer pixels to a unit than this, only nodes and links can be made out.
constexpr double finest_detail = 3;

void draw_reward(const Canvas& canvas) {
    canvas.polygon({{0, -0.75}, {0.65, 0}, {0, 0.75}, {-0.65, 0}}, rgb(0xf0cf6b), Pen{palette.ink, 0.11});
}

/// A dark gateway with its number in the order of play, since the regions round it are discs of every colour.
void draw_place(const Canvas& canvas, int turn) {
    canvas.polygon({{-0.95, 1}, {-0.95, -0.35}, {-0.6, -0.88}, {0, -1.1}, {0.6, -0.88}, {0.95, -0.35}, {0.95, 1}},
                   palette.ink);
    draw_number(canvas.at({0, 0.1}), std::to_string(turn), 1.9);
}

/// A to Z, then AA and on, so that a loop is not taken for a key.
void draw_loop_end(const Canvas& canvas, int loop) {
    std::string letters;
    for (; loop >= 0; loop = loop / 26 - 1) letters.insert(letters.begin(), static_cast<char>('A' + loop % 26));
    canvas.disc({}, 0.9, palette.floor, Pen{palette.faint, 0.16});
    canvas.text({letters, {}, std::min(1.2, 1.9 / static_cast<double>(letters.size())), palette.ink, Typeface::sans});
}

class GraphPainter {
public:
    GraphPainter(Drawing& drawing, const Graph& graph, const GraphLayout& arrangement, const VisibleArea& focus)
        : canvas_(drawing),
          graph_(graph),
          arrangement_(arrangement),
          area_(focus.cells.value_or(arrangement.page).grown(6)),
          detailed_(focus.pixels_per_cell >= finest_detail),
          pixel_(1 / focus.pixels_per_cell) {}

    /// A link has the colour of where it leads, unless it rejoins a node that another has reached.
    void draw_link(const Graph::Link& link, bool rejoins) const {
        if (!shows(link) || (rejoins && arrangement_.label_placement == NodeLabelPlacement::beside)) return;
        const int group = graph_.nodes[rejoins ? link.from : link.to].group;
        const bool outline = arrangement_.label_placement == NodeLabelPlacement::beside;
        const bool main =
            group == graph_.nodes.front().group && arrangement_.label_placement == NodeLabelPlacement::inside;
        const Pen pen{outline ? palette.grid : group_colour(group), std::max(pixel_, main ? 0.36 : 0.18)};
        const std::vector<Vec> points = course_of(link);
        for (size_t i = 1; i < points.size(); ++i) {
            if (link.secret && detailed_) {
                canvas_.dashed(points[i - 1], points[i], pen, 0.7);
            } else {
                canvas_.line(points[i - 1], points[i], pen);
            }
        }
        if (!link.passing.one_way || !detailed_) return;
        const Vec last = unit_vector(points.back() - points[points.size() - 2]);
        const Canvas arrow = canvas_.at(points.back() - last * (arrangement_.radius + 0.7),
                                        last * (link.passing.allows(Travel::forwards) ? 0.6 : -0.6));
        graph_symbols::draw_direction(arrow, palette.ink, link.passing.stays_open);
    }

    void draw_lock_on(const Graph::Link& link) const {
        if (!link.lock || !detailed_ || !shows(link)) return;
        const std::vector<Vec> points = course_of(link);
        if (arrangement_.label_placement == NodeLabelPlacement::beside) {
            const Vec before = points.front().x == points.back().x ? Vec{0, 1.65} : Vec{1.56, 0};
            return draw_lock(canvas_.at(points.back() - before, {0.7, 0}), *link.lock, graph_.kind_of_key(*link.lock));
        }
        // Links that bend may share their first stretch, so the lock goes after it.
        const double share = arrangement_.label_placement == NodeLabelPlacement::inside ? 0.5 : 0.4;
        const size_t leg = points.size() > 3 ? 2 : points.size() - 2;
        const Vec place = points[leg] + (points[leg + 1] - points[leg]) * (points.size() > 3 ? 0.25 : share);
        draw_lock(canvas_.at(place, {0.7, 0}), *link.lock, graph_.kind_of_key(*link.lock));
    }

    void draw_node(int index) const {
        const Graph::Node& node = graph_.nodes[index];
        const Vec centre = arrangement_.centres[index];
        const bool indented = arrangement_.label_placement == NodeLabelPlacement::beside;
        // A row may reach into view from far to the west.
        if (!area_.contains(cell_at({indented ? area_.x : centre.x, centre.y}))) return;
        const Canvas here = canvas_.at(centre);
        const double radius = std::max(pixel_, arrangement_.radius * (node.label.empty() ? 0.55 : 1));
        const bool is_an_end = !node.role.empty() && node.role != "Reward";
        if (node.place.empty()) {
            if (is_an_end) here.disc({}, radius * 1.25, palette.paper, Pen{palette.ink, 0.12});
            here.disc({}, radius,
                      arrangement_.colours.empty() ? group_colour(node.group) : arrangement_.colours[index]);
        } else {
            draw_place(canvas_.at(centre, {std::max(radius, 0.74), 0}), node.turn);
        }
        if (!detailed_) return;
        if (indented) {
            draw_graph_row(here, graph_, arrangement_, index);
            return;
        }

        Vec badge{radius * 0.75, radius * 0.95};
        if (arrangement_.label_placement == NodeLabelPlacement::inside) {
            draw_number(here, node.label, 1.6);
        } else {
            draw_name_below(here, shortened(node.label, 16));
            badge = {radius + 0.3, -radius * 0.6};
        }
        for (const int key : node.keys) {
            draw_key(here.at(badge, {0.68, 0}), key, graph_.kind_of_key(key));
            badge.x += 1.7;
        }
        if (node.role == "Reward" && node.keys.empty()) draw_reward(here.at(badge, {0.7, 0}));
        if (!is_an_end) return;
        const double drop =
            index == 0 ? -radius - 1 : radius + (arrangement_.label_placement == NodeLabelPlacement::below ? 1.8 : 1);
        here.text({node.role, {0, drop}, 1.15, palette.ink, Typeface::italic});
    }

private:
    bool shows(const Graph::Link& link) const {
        const Rect from = cell_rect(cell_at(arrangement_.centres[link.from]));
        return united(from, cell_rect(cell_at(arrangement_.centres[link.to]))).overlaps(area_);
    }

    /// A link that goes far across does so between two rows, where it meets no node.
    std::vector<Vec> course_of(const Graph::Link& link) const {
        // It starts under the name, if there is one there.
        const bool named =
            arrangement_.label_placement == NodeLabelPlacement::below && !graph_.nodes[link.from].label.empty();
        const Vec from = arrangement_.centres[link.from] + Vec{0, named ? 2.1 : 0};
        const Vec to = arrangement_.centres[link.to];
        if (arrangement_.label_placement == NodeLabelPlacement::beside) return {from, {from.x, to.y}, to};
        const Vec apart = to - from;
        if (apart.x == 0 || (std::abs(apart.x) < 6 && apart.y < 5.5)) return {from, to};
        const double drop = named ? 1.2 : 1.7;
        const Vec slant{std::copysign(drop, apart.x), drop};
        return {from, from + slant, {to.x - slant.x, from.y + slant.y}, {to.x, from.y + 2 * slant.y}, to};
    }

    static void draw_name_below(const Canvas& here, const std::string& name) {
        if (name.empty()) return;
        const double size = fitted_size(name, Typeface::sans, graph_label_size, graph_label_width);
        const double half = text_width(name, Typeface::sans) * size / 2 + 0.1;
        here.box({-half, 0.9}, {half, 1.95}, palette.paper);
        here.text({name, {0, 1.4}, size, palette.ink, Typeface::sans});
    }

    Canvas canvas_;
    const Graph& graph_;
    const GraphLayout& arrangement_;
    Rect area_;
    bool detailed_;
    double pixel_;
};

}  // namespace

double draw_graph_row(const Canvas& at_node, const Graph& graph, const GraphLayout& arrangement, int index) {
    const Graph::Node& node = graph.nodes[index];
    double x = 1.5;
    const auto write = [&](const std::string& text, double size, Typeface face) {
        if (text.empty()) return;
        at_node.text({text, {x, 0}, size, palette.ink, face, Align::left});
        x += text_width(text, face) * size + 0.4;
    };
    const auto badge = [&](double width) { return at_node.at({std::exchange(x, x + width) + 0.6, 0}, {0.68, 0}); };
    if (node.place.empty()) {
        write(shortened(node.label), graph_label_size, Typeface::sans);
    } else {
        write(shortened(node.label), 1.3, Typeface::serif);
    }
    if (node.role != "Reward") write(node.role, 1.3, Typeface::italic);
    for (const int key : node.keys) draw_key(badge(2.05), key, graph.kind_of_key(key));
    if (node.role == "Reward" && node.keys.empty()) draw_reward(badge(1.4));
    for (const int loop : arrangement.loop_ends[index]) {
        draw_loop_end(badge(1.5), loop);
        if (const auto lock = graph.links[arrangement.loops[loop]].lock) draw_lock(badge(1.4), *lock);
    }
    return x;
}

double draw_graph_legend(Drawing& drawing, const Graph& graph, const GraphLayout& arrangement) {
    // Nodes in the map's colours are named one by one.
    std::set<int> groups;
    for (const Graph::Node& node : graph.nodes) {
        if (arrangement.colours.empty() && node.place.empty()) groups.insert(node.group);
    }
    Legend legend;
    for (const int group : groups) {
        if (group >= std::ssize(graph.groups)) continue;
        legend.add(graph.groups[group], [group](const Canvas& canvas) { canvas.disc({}, 0.8, group_colour(group)); });
    }
    if (graph.has_places())
        legend.add("Dungeon, in order of play", [](const Canvas& canvas) { draw_place(canvas.at({}, {0.8, 0}), 1); });
    if (std::ranges::any_of(graph.links, [](const Graph::Link& link) { return link.lock.has_value(); }))
        legend.add("Lock", [](const Canvas& canvas) { draw_lock(canvas, 1); });
    if (std::ranges::any_of(graph.nodes, [](const Graph::Node& node) { return !node.keys.empty(); }))
        legend.add("Key", [](const Canvas& canvas) { draw_key(canvas.at({-0.3, 0}), 1); });
    if (std::ranges::any_of(graph.nodes, [](const Graph::Node& node) { return node.role == "Reward"; }))
        legend.add("Reward", draw_reward);
    if (!arrangement.loops.empty()) legend.add("Loop ends", [](const Canvas& canvas) { draw_loop_end(canvas, 0); });
    if (std::ranges::any_of(graph.links, &Graph::Link::secret))
        legend.add("Secret door", [](const Canvas& canvas) {
            canvas.dashed({-1.2, 0}, {1.2, 0}, {palette.ink, 0.2}, 0.8);
        });
    for (const bool is_shortcut : {false, true}) {
        const auto is_such = [&](const Graph::Link& link) {
            return link.passing.one_way && link.passing.stays_open == is_shortcut;
        };
        if (std::ranges::none_of(graph.links, is_such)) continue;
        legend.add(is_shortcut ? "Shortcut" : "One way", [is_shortcut](const Canvas& canvas) {
            graph_symbols::draw_direction(canvas, palette.ink, is_shortcut);
        });
    }
    // Its lettering keeps pace with the page, up to the size at which a pane would scroll rather than shrink.
    const double width = arrangement.page.w - 2;
    const double unit = std::clamp(std::max(width / 20, arrangement.legend.y / 34), 1.2, 2.2);
    return draw_legend(drawing, legend, palette.ink, arrangement.legend, width, std::min(unit, width / 13));
}

Drawing draw_graph(const Graph& graph, const GraphLayout& arrangement, const VisibleArea& focus,
                   std::optional<int> grown) {
    Drawing drawing{.page = arrangement.page, .paper = palette.paper};
    const GraphPainter painter(drawing, graph, arrangement, focus);
    const int count = std::min(grown.value_or(INT32_MAX), static_cast<int>(graph.nodes.size()));
    std::set<int> keys_not_shown;
    for (size_t node = std::max(0, count); node < graph.nodes.size(); ++node)
        keys_not_shown.insert(graph.nodes[node].keys.begin(), graph.nodes[node].keys.end());

    const auto is_shown = [&](const Graph::Link& link) { return link.from < count && link.to < count; };
    std::vector<bool> reached(graph.nodes.size());
    for (const Graph::Link& link : graph.links) {
        if (is_shown(link)) painter.draw_link(link, reached[link.to]);
        reached[link.to] = true;
    }
    for (int node = 0; node < count; ++node) painter.draw_node(node);
    for (int index = 0; index < std::ssize(graph.links); ++index) {
        const Graph::Link& link = graph.links[index];
        if (!is_shown(link) || !link.lock || keys_not_shown.contains(*link.lock)) continue;
        if (!std::ranges::binary_search(arrangement.loops, index)) painter.draw_lock_on(link);
    }
    draw_graph_legend(drawing, graph, arrangement);
    return drawing;
}

}  // namespace undercroft
