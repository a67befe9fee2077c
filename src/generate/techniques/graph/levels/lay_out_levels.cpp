#include "generate/techniques/graph/levels/lay_out_levels.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/layout/extend_layout.hpp"
#include "generate/layout/lay_out.hpp"
#include "generate/layout/place/route_corridor.hpp"
#include "generate/layout/plan/plan_graph.hpp"
#include "geometry/disjoint_sets.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::graph {
namespace {

/// Some of the graph's nodes, and the doors on the level between them, by their places in that list.
struct Subgraph {
    std::vector<NodeId> nodes;
    EdgeList edges;

    int index_of(NodeId node) const {
        const auto found = std::ranges::lower_bound(nodes, node);
        return found != nodes.end() && *found == node ? static_cast<int>(found - nodes.begin()) : layout::no_node;
    }
};

/// One for each number that `group_of` gives a node.
template <class GroupOf>
std::map<int, Subgraph> subgraphs(const std::vector<NodeId>& nodes, const EdgeList& edges, const GroupOf& group_of) {
    std::map<int, Subgraph> groups;
    std::vector<int> places(nodes.size());
    for (int index = 0; index < std::ssize(nodes); ++index) {
        std::vector<NodeId>& members = groups[group_of(index)].nodes;
        places[index] = static_cast<int>(members.size());
        members.push_back(nodes[index]);
    }
    for (const auto& [a, b] : edges) groups[group_of(a)].edges.emplace_back(places[a], places[b]);
    return groups;
}

/// Side by side in rows, the first in the north-west corner.
layout::RoomLayout packed(std::vector<layout::RoomLayout> parts) {
    if (parts.size() == 1) return std::move(parts.front());
    constexpr int gap = 3;
    std::stable_sort(parts.begin() + 1, parts.end(),
                     [](const auto& a, const auto& b) { return a.bounds.h > b.bounds.h; });
    int64_t area = 0;
    for (const layout::RoomLayout& part : parts) area += part.bounds.grown(gap).area();
    layout::RoomLayout all;
    Point next;
    for (const layout::RoomLayout& part : parts) {
        const int64_t width = next.x + part.bounds.w;
        if (next.x > 0 && width > all.bounds.right() && 2 * width * width > 3 * area)
            next = {0, all.bounds.bottom() + gap};
        all.add(part, {next - part.bounds.corner()});
        next.x += part.bounds.w + gap;
    }
    return all;
}

class LevelPlanner {
public:
    LevelPlanner(const Recipe& recipe, const GraphQuest& quest, const std::vector<layout::RoomWish>& wishes,
                 const std::stop_token& stop)
        : quest_(quest),
          wishes_(wishes),
          settings_(layout::layout_schema().read(recipe.params)),
          random_(Random(recipe.seed, "layout").fork(settings_.layout_seed)),
          stop_(stop) {}

    layout::RoomLayout afresh(const Subgraph& level) const {
        DisjointSets pieces(level.nodes.size());
        for (const auto& [a, b] : level.edges) pieces.join(a, b);
        std::vector<layout::RoomLayout> parts;
        for (const auto& [first, part] :
             subgraphs(level.nodes, level.edges, [&](int index) { return pieces.find(index); })) {
            parts.push_back(lay_out_part(part));
            if (part.index_of(quest_.start) >= 0) std::swap(parts.front(), parts.back());
        }
        return packed(std::move(parts));
    }

    std::optional<layout::RoomLayout> round_kept(const Subgraph& level, const layout::RoomLayout& kept) const {
        if (kept.rooms.empty()) return std::nullopt;
        // Each room that is added may be the furthest for a while, and would keep the goal's great hall.
        layout::ChangedGraph changed{.edges = level.edges,
                                     .goal = quest_.has_marked_goal ? level.index_of(quest_.goal) : layout::no_node};
        std::vector<NodeId> places(quest_.graph.rooms.size());
        for (const NodeId node : level.nodes) {
            places[node] = static_cast<NodeId>(changed.wishes.size());
            changed.wishes.push_back(wishes_[node]);
        }
        std::set<std::pair<int, int>> wanted;
        for (const auto& [a, b] : level.edges) wanted.insert(std::minmax(level.nodes[a], level.nodes[b]));
        for (const layout::PlacedRoom& room : kept.rooms) changed.kept.add(room);
        for (const layout::RoomExtension& extension : kept.extensions) changed.kept.add(extension);
        for (const layout::ConnectorCorridor& connector : kept.connectors) {
            if (wanted.erase(std::minmax(connector.from, connector.to)) > 0) changed.kept.add(connector);
        }
        if (const auto door = outside_door(changed.kept, quest_.start))
            changed.claims = {spanning(door->outside(1), door->outside(12)).grown(1)};
        changed.kept.renumber(places);
        std::optional<layout::RoomLayout> extended = extend_layout(changed, settings_, random_);
        if (extended) extended->renumber(level.nodes);
        return extended;
    }

private:
    layout::RoomLayout lay_out_part(const Subgraph& part) const {
        const auto depth = [&](NodeId node) { return static_cast<unsigned>(quest_.depths[node]); };
        const NodeId first = std::ranges::min(part.nodes, {}, depth);
        layout::GraphPlan planned =
            layout::plan_graph(static_cast<int>(part.nodes.size()), part.edges, part.index_of(first));
        std::vector<NodeId> nodes;
        for (const int vertex : planned.vertices) {
            const NodeId node = part.nodes[vertex];
            if (node == quest_.goal && (quest_.has_marked_goal || node != quest_.start))
                planned.plan.goal = static_cast<NodeId>(nodes.size());
            planned.plan.nodes[nodes.size()].wish = wishes_[node];
            nodes.push_back(node);
        }
        const Random random = random_.fork(part.nodes.front());
        layout::RoomLayout laid = turned_at_random(
            lay_out(planned.plan, 0, planned.plan.last_critical(), settings_, random, stop_).value(), random.fork(-1));
        laid.renumber(nodes);
        return laid;
    }

    const GraphQuest& quest_;
    const std::vector<layout::RoomWish>& wishes_;
    layout::LayoutSettings settings_;
    Random random_;
    const std::stop_token& stop_;
};

}  // namespace

LevelLayouts lay_out_levels(const Recipe& recipe, const std::vector<DoorRoute>& routes,
                            std::vector<layout::RoomWish> wishes, const std::stop_token& stop) {
    const std::shared_ptr<const GraphQuest> quest = quest_of(recipe);
    std::vector<NodeId> nodes(quest->graph.rooms.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    EdgeList edges;
    for (size_t door = 0; door < routes.size(); ++door) {
        if (routes[door] == DoorRoute::on_level) edges.push_back(quest->ends[door]);
    }
    std::vector<layout::RoomLayout> levels = read_kept_layout(recipe, wishes);
    const LevelPlanner planner(recipe, *quest, wishes, stop);
    for (const auto& [index, level] : subgraphs(nodes, edges, [&](NodeId node) { return quest->level_of(node); })) {
        std::optional<layout::RoomLayout> extended = planner.round_kept(level, levels[index]);
        levels[index] = extended ? *std::move(extended) : planner.afresh(level);
        if (!is_within_limits(levels[index])) {
            throw UsageError(
                "Level {} would sprawl over more than {} cells. Spread its rooms over more levels, or remove some of "
                "its loops.",
                index + 1, with_commas(largest_level_cells));
        }
    }
    return {std::move(wishes), std::move(levels)};
}

std::optional<layout::DoorSpot> outside_door(const layout::RoomLayout& level, NodeId node) {
    const auto room = std::ranges::find(level.rooms, node, &layout::PlacedRoom::node);
    if (room == level.rooms.end()) return std::nullopt;
    const layout::LayoutSpace space(level);
    std::optional<layout::DoorSpot> best;
    const auto cost = [&](const layout::DoorSpot& door) {
        return std::tuple(!space.has_lane(door), door.side != room->pose(Side::north), door.penalty);
    };
    for (const layout::DoorSpot& door : room->doors()) {
        layout::DoorSpots alone;
        alone.add(door);
        if ((!best || cost(door) < cost(*best)) && space.has_space_outside(door, 4) && way_outside(space, alone))
            best = door;
    }
    return best;
}

}  // namespace undercroft::graph
