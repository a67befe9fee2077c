#include "generate/layout/rows/draw_in_rows.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/error.hpp"
#include "generate/layout/place/route_corridor.hpp"
#include "generate/layout/rows/lead_round.hpp"
#include "geometry/embedding.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::layout {
namespace {

/// A corridor and the rock on both sides of it.
constexpr int column_width = 3;
constexpr int widest_hall = 21;
constexpr int most_corridors_shortened = 600;

/// Vertex 0 is the world outside, 1 the first room, and edge 0 the way in. Further edges that stand for no link keep
/// every vertex between one above and one below.
struct RowGraph {
    std::vector<NodeId> nodes{no_node};
    EdgeList edges{{0, 1}};
    int link_count = 0;
    /// By vertex. Set where it stands for a whole branch, which has just the one link.
    std::vector<const RoomLayout*> branches{nullptr, nullptr};
};

RowGraph row_graph(const LayoutPlan& plan, NodeId first, const BranchLayouts& branches) {
    RowGraph graph;
    graph.nodes.push_back(first);
    std::unordered_map<NodeId, int> vertex_of{{first, 1}};
    for (int vertex = 1; vertex < std::ssize(graph.nodes); ++vertex) {
        if (graph.branches[vertex]) continue;
        for (const OrderedLink& link : std::span(plan.nodes[graph.nodes[vertex]].around).subspan(vertex == 1 ? 1 : 0)) {
            const auto [other, is_new] = vertex_of.emplace(link.to, static_cast<int>(graph.nodes.size()));
            if (is_new) {
                graph.nodes.push_back(link.to);
                graph.branches.push_back(plan.is_bridge(graph.nodes[vertex], link.to) ? branches(link.to) : nullptr);
            }
            if (other->second > vertex) graph.edges.emplace_back(vertex, other->second);
        }
    }
    graph.link_count = static_cast<int>(graph.edges.size());
    graph.edges = biconnected_edges(static_cast<int>(graph.nodes.size()), std::move(graph.edges));
    return graph;
}

class RowDrawing {
public:
    RowDrawing(const LayoutPlan& plan, NodeId first, const RoomDesigner& designer, const BranchLayouts& branches)
        : graph_(row_graph(plan, first, branches)),
          embedding_(static_cast<int>(graph_.nodes.size()), graph_.edges),
          rows_(graph_.nodes.size()),
          columns_(graph_.edges.size()),
          ends_(2 * graph_.edges.size()) {
        // This edge runs round the outside, from the top of the drawing to the bottom.
        const int outer_dart = *std::ranges::find_if(embedding_.around(0), [](int dart) { return dart != 0; });
        outer_edge_ = outer_dart / 2;
        order_ = embedding_.st_order(outer_dart);
        for (int rank = 0; rank < std::ssize(order_); ++rank) rows_[order_[rank]].rank = rank;
        for (int vertex = 1; vertex < std::ssize(rows_); ++vertex)
            describe_row(vertex, designer.design(graph_.nodes[vertex], 0).outline);
    }

    RoomLayout draw() && {
        place_columns();
        for (const int vertex : order_) {
            for (const int dart : embedding_.around(vertex)) {
                const Row& other = rows_[embedding_.head(dart)];
                if (!leads_down(dart))
                    rows_[vertex].top =
                        std::max(rows_[vertex].top, other.top + other.outline.length + 2 * other.margin + 1);
            }
        }
        for (int vertex = 1; vertex < std::ssize(rows_); ++vertex) add_room(vertex);
        for (int edge = 1; edge < graph_.link_count; ++edge) {
            ConnectorCorridor corridor{graph_.nodes[graph_.edges[edge].first], graph_.nodes[graph_.edges[edge].second],
                                       ends_[2 * edge]};
            corridor.points.insert(corridor.points.end(), ends_[2 * edge + 1].rbegin(), ends_[2 * edge + 1].rend());
            layout_.add(std::move(corridor));
        }
        RoomLayout moved;
        moved.add(layout_, {ends_[1].empty() ? Point{} : Point{} - ends_[1].front()});
        return moved;
    }

private:
    struct Row {
        int rank = 0;
        RoomOutline outline;
        /// Only a template has one.
        int margin = 0;
        /// The faces at its two ends.
        int left = 0;
        int right = 0;
        int top = 0;
    };

    bool leads_down(int dart) const { return rows_[embedding_.tail(dart)].rank < rows_[embedding_.head(dart)].rank; }
    bool is_link(int edge) const { return edge < graph_.link_count && (edge > 0 || !rows_[1].outline.design); }

    void describe_row(int vertex, const RoomOutline& designed) {
        Row& row = rows_[vertex];
        const std::vector<int>& darts = embedding_.around(vertex);
        const auto links =
            static_cast<int>(std::ranges::count_if(darts, [&](int dart) { return dart / 2 < graph_.link_count; }));
        // Doors come wherever the corridors do, so a room has to be a plain box, unless it is a template.
        row.outline = {std::max(3, designed.width), std::max(3, designed.length)};
        if (const RoomLayout* branch = graph_.branches[vertex]) {
            row.outline = {branch->bounds.w, branch->bounds.h};
        } else if (const RoomTemplate* design = designed.design) {
            row.outline = upright_outline(*design);
            row.margin = margin_for(links);
        }
        for (size_t i = 0; i < darts.size(); ++i) {
            const auto goes_down = [&](int dart) { return leads_down(dart) != (dart / 2 == outer_edge_); };
            const int next = darts[(i + 1) % darts.size()];
            if (goes_down(darts[i]) != goes_down(next))
                (goes_down(next) ? row.left : row.right) = embedding_.face_of(next);
        }
    }

    /// Each face lies as far left as the edges and rows that end at it allow.
    void place_columns() {
        const size_t faces = embedding_.faces().size();
        std::vector<std::vector<std::pair<int, int>>> beyond_face(faces);
        std::vector<int> waiting(faces);
        const auto keep_apart = [&](int left, int right, int distance) {
            beyond_face[left].emplace_back(right, distance);
            ++waiting[right];
        };
        for (const Row& row : std::span(rows_).subspan(1))
            keep_apart(row.left, row.right, row.outline.width + 2 * row.margin + 1);
        for (int dart = 0; dart < std::ssize(ends_); ++dart) {
            if (!leads_down(dart) || dart / 2 == outer_edge_) continue;
            const int left = embedding_.face_of(dart);
            const int right = embedding_.face_of(dart ^ 1);
            // A template stands to the left of all its corridors, and they go round to the right of the last.
            int before = 0;
            int after = 0;
            for (const Row* row : {&rows_[embedding_.tail(dart)], &rows_[embedding_.head(dart)]}) {
                if (row->margin > 0 && row->left == left)
                    before = std::max(before, row->outline.width + row->margin + 2);
                if (row->margin > 0 && row->right == right) after = std::max(after, row->margin);
            }
            for (const int end : {embedding_.tail(dart), embedding_.head(dart)}) {
                const RoomLayout* branch = is_link(dart / 2) ? graph_.branches[end] : nullptr;
                if (!branch) continue;
                before = std::max(before, -branch->bounds.x);
                after = std::max(after, branch->bounds.right());
            }
            columns_[dart / 2] = before + 1;
            keep_apart(left, right, before + after + (is_link(dart / 2) ? column_width : 0));
        }
        face_x_.assign(faces, 0);
        std::vector<int> ready{static_cast<int>(std::ranges::find(waiting, 0) - waiting.begin())};
        for (size_t next = 0; next < ready.size(); ++next) {
            for (const auto& [right, distance] : beyond_face[ready[next]]) {
                face_x_[right] = std::max(face_x_[right], face_x_[ready[next]] + distance);
                if (--waiting[right] == 0) ready.push_back(right);
            }
        }
        for (int dart = 0; dart < std::ssize(ends_); ++dart) {
            if (leads_down(dart)) columns_[dart / 2] += face_x_[embedding_.face_of(dart)];
        }
    }

    void add_room(int vertex) {
        std::vector<int> darts = embedding_.around(vertex);
        std::erase_if(darts, [&](int dart) { return !is_link(dart / 2); });
        std::ranges::sort(darts, {}, [&](int dart) {
            return std::pair(leads_down(dart), columns_[dart / 2] * (leads_down(dart) ? -1 : 1));
        });
        const Row& row = rows_[vertex];
        if (const RoomLayout* branch = graph_.branches[vertex]) {
            const bool is_above = leads_down(darts.front());
            const Point entrance{columns_[darts.front() / 2],
                                 row.top + (is_above ? branch->bounds.bottom() - 1 : -branch->bounds.y)};
            ends_[darts.front()] = {entrance};
            return layout_.add(*branch, {entrance, {1, 0}, {0, is_above ? -1 : 1}});
        }
        if (!row.outline.design) return add_hall(vertex, darts);
        const PlacedRoom room{
            graph_.nodes[vertex],
            row.outline,
            {Point{face_x_[row.left] + row.margin, row.top + row.margin} - row.outline.box().corner()}};
        std::vector<Port> ports(darts.size());
        for (size_t i = 0; i < darts.size(); ++i)
            ports[i] = {columns_[darts[i] / 2], leads_down(darts[i]) ? Side::south : Side::north};
        std::vector<std::vector<Point>> corridors = lead_round(room, ports);
        for (size_t i = 0; i < darts.size(); ++i) ends_[darts[i]] = std::move(corridors[i]);
        layout_.add(room);
    }

    /// As wide as its corridors are spread or, where that is too wide, with a strip out to those that it misses.
    void add_hall(int vertex, const std::vector<int>& darts) {
        const Row& row = rows_[vertex];
        const int middle = row.top + row.outline.length / 2;
        std::vector<int> columns(darts.size());
        std::ranges::transform(darts, columns.begin(), [&](int dart) { return columns_[dart / 2]; });
        std::ranges::sort(columns);
        const int spread = columns.back() - columns.front() + 3;
        const int width = spread <= widest_hall ? std::max(spread, row.outline.width) : row.outline.width;
        const int centre =
            spread <= widest_hall ? (columns.front() + columns.back() + 1) / 2 : columns[columns.size() / 2];
        const int last_x = face_x_[row.right] - (spread > row.outline.width && spread <= widest_hall ? 0 : 1) - width;
        Rect box{std::max(face_x_[row.left], std::min(centre - width / 2, last_x)), row.top, width, row.outline.length};
        for (const int column : columns) {
            if (column == box.x - 1 || column == box.right()) box = united(box, cell_rect({column, box.y}));
        }
        const RoomOutline outline{box.w, box.h};
        layout_.add(PlacedRoom{graph_.nodes[vertex], outline, {box.corner() - outline.box().corner()}});
        if (columns.front() < box.x)
            layout_.add(RoomExtension{graph_.nodes[vertex], spanning({columns.front(), middle}, {box.x - 1, middle})});
        if (columns.back() >= box.right())
            layout_.add(RoomExtension{graph_.nodes[vertex], spanning({box.right(), middle}, {columns.back(), middle})});
        for (const int dart : darts) {
            const int x = columns_[dart / 2];
            ends_[dart] = {{x, !box.contains(Point{x, middle}) ? middle : leads_down(dart) ? box.bottom() - 1 : box.y}};
        }
    }

    RowGraph graph_;
    Embedding embedding_;
    int outer_edge_ = 0;
    std::vector<int> order_;
    std::vector<Row> rows_;
    std::vector<int> face_x_;
    /// By edge.
    std::vector<int> columns_;
    /// By dart: its corridor's points from inside the room's door to its column.
    std::vector<std::vector<Point>> ends_;
    RoomLayout layout_;
};

/// The corridors that were led round templates take the shortest way that the others leave them.
RoomLayout with_shorter_corridors(const RoomLayout& drawn, const std::stop_token& stop) {
    const auto bends = [](const ConnectorCorridor& corridor) {
        return corridor.leg_count() > 1 && corridor.penalty == 0;
    };
    if (std::ranges::none_of(drawn.connectors, bends) || drawn.bounds.area() > largest_level_cells) return drawn;
    LayoutSpace space(drawn);
    if (!drawn.rooms.front().outline.design) space.set_taken(spanning({0, -1}, {0, drawn.bounds.y - 8}), true);
    std::vector<ConnectorCorridor> corridors = drawn.connectors;
    const auto set_taken = [&](const ConnectorCorridor& corridor, bool taken) {
        for (int leg = 0; leg < corridor.leg_count(); ++leg) space.set_taken(corridor.leg(leg), taken);
    };
    for (size_t turn = 0; turn < std::min<size_t>(3 * corridors.size(), most_corridors_shortened); ++turn) {
        throw_if_stopped(stop);
        ConnectorCorridor& corridor = corridors[turn % corridors.size()];
        if (!bends(corridor)) continue;
        set_taken(corridor, false);
        const DoorSpots from = space.room_of(corridor.from).doors();
        const std::optional<ConnectorCorridor> found =
            route_corridor({space, from, {}}, space.room_of(corridor.to).doors(), corridor.length());
        if (found && found->length() < corridor.length()) corridor.points = found->points;
        set_taken(corridor, true);
    }
    RoomLayout shorter;
    for (const PlacedRoom& room : drawn.rooms) shorter.add(room);
    for (const RoomExtension& extension : drawn.extensions) shorter.add(extension);
    for (ConnectorCorridor& corridor : corridors) shorter.add(std::move(corridor));
    return shorter;
}

}  // namespace

RoomLayout draw_in_rows(const LayoutPlan& plan, NodeId first, const RoomDesigner& designer,
                        const BranchLayouts& branches, const std::stop_token& stop) {
    return with_shorter_corridors(RowDrawing(plan, first, designer, branches).draw(), stop);
}

}  // namespace undercroft::layout
