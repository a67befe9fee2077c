#include "generate/layout/extend_layout.hpp"

#include <algorithm>
#include <set>

#include "generate/layout/place/attach_branch.hpp"
#include "generate/layout/place/place_room.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::layout {
namespace {

constexpr int most_rooms_placed = 24;
constexpr int tries_at_each_choice = 4;
/// In cells of corridor: what moving one room is as bad as, and what is too little to be worth moving any.
constexpr int cost_of_moving = 12;
constexpr int small_cost = 14;
constexpr int longest_new_corridor = 250;

/// Only for the designer: every room stands alone.
LayoutPlan flat_plan(const ChangedGraph& graph) {
    LayoutPlan plan{.goal = graph.goal};
    for (NodeId node = 0; node < std::ssize(graph.wishes); ++node) {
        plan.paths.push_back({PathKind::dead_end, std::nullopt, node, node, 1});
        plan.nodes.push_back({.path = node, .around = {{}}, .wish = graph.wishes[node]});
    }
    for (const auto& [a, b] : graph.edges) {
        plan.nodes[a].around.push_back({b});
        plan.nodes[b].around.push_back({a});
    }
    return plan;
}

using NodeSet = std::set<NodeId>;

RoomLayout without(const RoomLayout& layout, const NodeSet& moved) {
    RoomLayout rest{.upright = GridPose()};
    for (const PlacedRoom& room : layout.rooms) {
        if (!moved.contains(room.node)) rest.add(room);
    }
    for (const ConnectorCorridor& connector : layout.connectors) {
        if (!moved.contains(connector.from) && !moved.contains(connector.to)) rest.add(connector);
    }
    NodeSet needs_strips;
    for (const RoomExtension& extension : layout.extensions) {
        const auto starts_on_it = [&](const ConnectorCorridor& connector) {
            return extension.strip.contains(connector.points.front()) ||
                   extension.strip.contains(connector.points.back());
        };
        if (std::ranges::any_of(rest.connectors, starts_on_it)) needs_strips.insert(extension.node);
    }
    for (const RoomExtension& extension : layout.extensions) {
        if (needs_strips.contains(extension.node)) rest.add(extension);
    }
    return rest;
}

/// One try at filling in what a layout lacks.
class LayoutCompleter {
public:
    LayoutCompleter(const ChangedGraph& graph, const LayoutPlan& plan, const RoomDesigner& designer,
                    const LayoutSettings& settings, const RoomLayout& base, Random random)
        : graph_(graph),
          plan_(plan),
          designer_(designer),
          space_(base),
          random_(random),
          costs_{.target = base.bounds.grown(2 * designer.pitch()),
                 .compactness = settings.compactness,
                 .symmetry = settings.symmetry} {}

    /// The cells of corridor that it took.
    std::optional<int> run(int attempt) {
        const size_t kept = space_.layout().connectors.size();
        if (std::ssize(plan_.nodes) - std::ssize(space_.layout().rooms) > most_rooms_placed) return std::nullopt;
        for (const auto& [a, b] : graph_.edges) {
            if (is_placed(a) && is_placed(b) && !join(a, b)) return std::nullopt;
        }
        while (const std::optional<NodeId> node = next_node()) {
            if (!add_room(*node, attempt)) return std::nullopt;
        }
        int cells = 0;
        for (const ConnectorCorridor& connector : std::span(space_.layout().connectors).subspan(kept))
            cells += connector.length() + connector.leg_count();
        return cells;
    }

    RoomLayout finish() && { return std::move(space_).finish(); }

private:
    bool is_placed(NodeId node) const { return node != no_node && space_.pieces_of(node).room; }

    std::vector<NodeId> placed_neighbours(NodeId node) const {
        std::vector<NodeId> placed;
        for (const OrderedLink& link : plan_.nodes[node].around) {
            if (is_placed(link.to)) placed.push_back(link.to);
        }
        return placed;
    }

    /// The one with the least freedom.
    std::optional<NodeId> next_node() const {
        std::optional<NodeId> best;
        for (NodeId node = 0; node < std::ssize(plan_.nodes); ++node) {
            if (!is_placed(node) && (!best || placed_neighbours(node).size() > placed_neighbours(*best).size()))
                best = node;
        }
        return best;
    }

    bool join(NodeId a, NodeId b) {
        if (space_.are_joined(a, b)) return true;
        const DoorSpots from = space_.room_of(a).doors();
        std::optional<ConnectorCorridor> corridor =
            route_corridor({space_, from, costs_, graph_.claims}, space_.room_of(b).doors(), longest_new_corridor);
        if (!corridor) return false;
        corridor->from = a;
        corridor->to = b;
        space_.add(*std::move(corridor));
        return true;
    }

    bool add_room(NodeId node, int attempt) {
        std::vector<NodeId> neighbours = placed_neighbours(node);
        PlacementRequest request{.node = node,
                                 .design = designer_.design(node, attempt),
                                 .links = std::max(1, plan_.further_links(node) - 1),
                                 .slack = 2 * attempt,
                                 .claims = graph_.claims};
        if (neighbours.empty()) return add_alone(node, request.design.outline);
        random_.shuffle(neighbours);
        if (neighbours.size() > 1) request.aim = space_.room_of(neighbours[1]).box();
        const DoorSpots doors = space_.room_of(neighbours[0]).doors();
        if (!place_room(space_, *space_.pieces_of(neighbours[0]).room, request, costs_, random_) &&
            !attach_by_route(space_, neighbours[0], {space_, doors, costs_, graph_.claims},
                             ways_into(node, request.design.outline), 60))
            return false;
        return std::ranges::all_of(neighbours, [&](NodeId other) { return join(node, other); });
    }

    /// Beside the rest, where it is in nobody's way.
    bool add_alone(NodeId node, RoomOutline outline) {
        if (outline.design) outline = upright_outline(*outline.design);
        const Rect bounds = space_.layout().bounds;
        const Rect box = space_
                             .nearest_space(Rect{bounds.right() - outline.width, bounds.bottom() - outline.length,
                                                 outline.width, outline.length}
                                                .grown(2))
                             .grown(-2);
        space_.add(PlacedRoom{node, outline, {box.corner() - outline.box().corner()}});
        return true;
    }

    const ChangedGraph& graph_;
    const LayoutPlan& plan_;
    const RoomDesigner& designer_;
    LayoutSpace space_;
    Random random_;
    PlacementCosts costs_;
};

/// Which rooms to move, from none to all that lie within two links of a change.
std::vector<NodeSet> choices_of_rooms(const ChangedGraph& graph, const LayoutPlan& plan) {
    std::set<std::pair<NodeId, NodeId>> joined;
    DisjointSets pieces(plan.nodes.size());
    for (const ConnectorCorridor& connector : graph.kept.connectors) {
        joined.insert(std::minmax(connector.from, connector.to));
        pieces.join(connector.from, connector.to);
    }
    std::vector<NodeId> changed;
    for (const auto& [a, b] : graph.edges) {
        if (!joined.contains(std::minmax(a, b))) changed.insert(changed.end(), {a, b});
    }
    std::vector<NodeSet> choices{{}};
    for (const NodeId end : std::span(changed).first(std::min<size_t>(2, changed.size()))) {
        NodeSet piece;
        for (NodeId node = 0; node < std::ssize(plan.nodes); ++node) {
            if (pieces.find(node) == pieces.find(end)) piece.insert(node);
        }
        choices.push_back({end});
        if (piece.size() > 1 && 2 * piece.size() <= plan.nodes.size()) choices.push_back(std::move(piece));
    }
    NodeSet near(changed.begin(), changed.end());
    for (int reach = 0; reach < 3; ++reach) {
        choices.push_back(near);
        for (const NodeId node : choices.back()) {
            for (const OrderedLink& link : std::span(plan.nodes[node].around).subspan(1)) near.insert(link.to);
        }
    }
    std::ranges::stable_sort(choices, {}, &NodeSet::size);
    return choices;
}

}  // namespace

std::optional<RoomLayout> extend_layout(const ChangedGraph& graph, const LayoutSettings& settings, Random random) {
    const LayoutPlan plan = flat_plan(graph);
    const RoomDesigner designer(plan, settings, random.fork(0));
    std::optional<RoomLayout> best;
    int least = INT32_MAX;
    for (const NodeSet& moved : choices_of_rooms(graph, plan)) {
        const RoomLayout base = without(graph.kept, moved);
        // A room that is joined to nothing has no place worth keeping.
        const auto is_alone = [&](NodeId node) {
            return plan.further_links(node) == 1 &&
                   std::ranges::none_of(graph.kept.connectors, [&](const ConnectorCorridor& one) {
                       return one.from == node || one.to == node;
                   });
        };
        const auto moving =
            static_cast<int>(cost_of_moving * (std::ssize(moved) - std::ranges::count_if(moved, is_alone)));
        const int tries = base.rooms.size() == plan.nodes.size() ? 1 : tries_at_each_choice;
        for (int attempt = 0; attempt < tries && moving < least && !base.rooms.empty(); ++attempt) {
            LayoutCompleter completer(graph, plan, designer, settings, base, random.fork(1, attempt));
            const std::optional<int> cells = completer.run(attempt);
            if (!cells || moving + *cells >= least) continue;
            least = moving + *cells;
            best = std::move(completer).finish();
        }
        if (least <= small_cost) break;
    }
    return best;
}

}  // namespace undercroft::layout
