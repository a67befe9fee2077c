#include "generate/layout/plan/plan_graph.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "generate/layout/plan/block_tree.hpp"
#include "generate/layout/plan/face_order.hpp"
#include "generate/layout/plan/sketch_block.hpp"

namespace undercroft::layout {
namespace {

/// A path goes on through a cluster only if that is small enough to be built again and again until a way out is free.
constexpr int largest_cluster_passed = 30;
constexpr size_t most_links_passed = 6;
/// A block with more edges than this gets a sketch.
constexpr size_t most_edges_unsketched = 16;
/// A longer ring would go round a vast circle of rock.
constexpr size_t longest_ring_sketched = 50;
/// The time to close loops one by one grows faster than their number.
constexpr size_t most_rooms_in_loops = 1000;
/// Five in each wall.
constexpr int most_doors_in_loops = 20;
/// Each level of nesting takes some of the stack.
constexpr int deepest_nesting = 150;

/// Until the very end, the plan's ears, members and links name vertices instead of nodes.
class GraphPlanner {
public:
    GraphPlanner(int vertex_count, const EdgeList& edges, int start)
        : tree_(block_tree(vertex_count, edges, start)),
          node_of_(vertex_count, no_node),
          rooms_(vertex_count),
          outer_bridges_(vertex_count),
          links_(vertex_count),
          ends_with_branch_(vertex_count) {}

    GraphPlan run() && {
        waiting_.push_back({no_node, tree_.root});
        for (; !waiting_.empty(); waiting_.pop_front()) add_path(waiting_.front());
        for (int vertex = 0; vertex < std::ssize(node_of_); ++vertex) {
            if (node_of_[vertex] != no_node) continue;
            const auto node = static_cast<NodeId>(vertices_.size());
            plan_.paths.push_back({PathKind::dead_end, std::nullopt, node, node, 1});
            add_node(vertex, static_cast<PathId>(plan_.paths.size()) - 1);
        }
        name_nodes();
        return {std::move(plan_), std::move(vertices_)};
    }

private:
    using Block = BlockTree::Block;

    /// Paths are numbered in the order in which they wait.
    struct WaitingPath {
        int from = no_node;
        int first = 0;
        int depth = 0;
    };

    PathId add_branch(int from, int bridge, int depth) {
        waiting_.push_back({from, tree_.blocks[bridge].far_end(), depth + 1});
        return paths_begun_++;
    }

    void add_node(int vertex, PathId path) {
        node_of_[vertex] = static_cast<NodeId>(vertices_.size());
        vertices_.push_back(vertex);
        rooms_[vertex].path = path;
    }

    std::optional<int> heaviest_bridge(int vertex) const {
        if (outer_bridges_[vertex].empty()) return std::nullopt;
        return std::ranges::max(outer_bridges_[vertex], {}, [&](int id) { return tree_.blocks[id].weight; });
    }

    void add_path(WaitingPath path) {
        const auto id = static_cast<PathId>(plan_.paths.size());
        const auto first = static_cast<NodeId>(vertices_.size());
        for (int from = path.from, vertex = path.first;;) {
            add_node(vertex, id);
            add_link(vertex, from, false);
            std::vector<int> blocks;
            hang_outside(vertex, blocks);
            std::optional<int> leaves_from = vertex;
            if (!blocks.empty()) {
                rooms_[vertex].cluster = add_cluster(std::move(blocks), path.depth);
                leaves_from = choose_exit(vertex);
                if (leaves_from && leaves_from != vertex) add_node(*leaves_from, id);
            }
            const std::optional<int> onward = leaves_from ? heaviest_bridge(*leaves_from) : std::nullopt;
            if (onward) std::erase(outer_bridges_[*leaves_from], *onward);
            add_outer_branches(vertex, path.depth);
            if (rooms_[vertex].cluster) finish_cluster(*rooms_[vertex].cluster, path.depth);
            if (!onward) break;
            from = *leaves_from;
            vertex = tree_.blocks[*onward].far_end();
        }
        plan_.paths.push_back({id == 0 ? PathKind::critical : PathKind::dead_end,
                               id == 0 ? std::nullopt : std::optional(path.from), first,
                               static_cast<NodeId>(vertices_.size()) - 1, tree_.weights[path.first]});
    }

    void add_outer_branches(int vertex, int depth) {
        for (const int bridge : outer_bridges_[vertex])
            rooms_[vertex].branches.push_back(add_branch(vertex, bridge, depth));
    }

    void finish_cluster(ClusterId id, int depth) {
        Cluster& cluster = plan_.clusters[id];
        cluster.weight_with_branches = cluster.weight - cluster.exit.has_value();
        for (const int member : cluster.members) {
            add_outer_branches(member, depth);
            for (const int bridge : outer_bridges_[member])
                cluster.weight_with_branches += member == cluster.exit ? 0 : tree_.blocks[bridge].weight;
        }
    }

    /// The room of a vertex's cluster from which the most hangs, if the path should go on from there.
    std::optional<int> choose_exit(int root) {
        Cluster& cluster = plan_.clusters[*rooms_[root].cluster];
        const auto onward_weight = [&](int vertex) {
            const std::optional<int> bridge = heaviest_bridge(vertex);
            return bridge ? tree_.blocks[*bridge].weight : 0;
        };
        const auto is_crowded = [&](int vertex) { return links_[vertex].size() > most_links_passed; };
        if (cluster.ears.empty() || cluster.weight > largest_cluster_passed || is_crowded(root) ||
            std::ranges::any_of(cluster.members, is_crowded))
            return std::nullopt;
        const int exit =
            std::ranges::max(root, std::ranges::max(cluster.members, {}, onward_weight), {}, onward_weight);
        if (onward_weight(exit) < 4) return std::nullopt;
        if (exit != root) cluster.exit = exit;
        return exit;
    }

    /// Branches that follow each other share a rank.
    void add_link(int vertex, int to, bool is_branch) {
        std::vector<OrderedLink>& links = links_[vertex];
        links.push_back({to, links.empty() ? 0 : links.back().rank + !(is_branch && ends_with_branch_[vertex])});
        ends_with_branch_[vertex] = is_branch;
    }

    /// Adds the links of a block that hangs from a vertex, starting on the block's outside.
    void list_links(int vertex, const Block& block) {
        if (!block.embedding) return add_link(vertex, block.far_end(), true);
        std::vector<int> darts = block.embedding->around(block.entry);
        std::rotate(
            darts.begin(),
            std::ranges::find(darts, block.outer_face, [&](int dart) { return block.embedding->face_of(dart); }),
            darts.end());
        for (const int dart : darts) add_link(vertex, block.vertices[block.embedding->head(dart)], false);
    }

    /// All that hangs from a vertex goes on the outside. Its blocks are added to `blocks`.
    void hang_outside(int vertex, std::vector<int>& blocks) {
        for (const bool bridges : {false, true}) {
            for (const int id : tree_.children[vertex]) {
                if (tree_.blocks[id].embedding.has_value() == bridges) continue;
                list_links(vertex, tree_.blocks[id]);
                (bridges ? outer_bridges_[vertex] : blocks).push_back(id);
            }
        }
    }

    /// These blocks, and those that hang on the outside of them.
    ClusterId add_cluster(std::vector<int> blocks, int depth) {
        Cluster cluster;
        bool is_dense = depth > deepest_nesting;
        for (size_t next = 0; next < blocks.size(); ++next) {
            const Block& block = tree_.blocks[blocks[next]];
            is_dense |= block.is_dense || block.vertices.size() > most_rooms_in_loops;
            add_block(block, cluster, blocks, is_dense, depth);
        }
        // Links of different ranks each need a door of their own, and only the rows can give a room so many.
        const auto lacks_doors = [&](int vertex) { return links_[vertex].back().rank >= most_doors_in_loops; };
        const Block& first = tree_.blocks[blocks.front()];
        if (is_dense || cluster.members.size() > most_rooms_in_loops || lacks_doors(first.vertices[first.entry]) ||
            std::ranges::any_of(cluster.members, lacks_doors))
            cluster.ears.clear();
        plan_.clusters.push_back(std::move(cluster));
        return static_cast<ClusterId>(plan_.clusters.size()) - 1;
    }

    /// For each vertex that is not on the outside, the face in which each of its blocks is to hang: the one with the
    /// most room to spare. `loads` gets the rooms in each face.
    std::map<int, int> inner_faces_for(const Block& block, std::vector<int>& loads) const {
        const Embedding& embedding = *block.embedding;
        std::vector<std::pair<int, int>> hanging;
        for (int local = 0; local < embedding.vertex_count(); ++local) {
            const auto is_outer = [&](int dart) { return embedding.face_of(dart) == block.outer_face; };
            if (std::ranges::any_of(embedding.around(local), is_outer)) continue;
            for (const int id : tree_.children[block.vertices[local]]) hanging.emplace_back(id, local);
        }
        std::ranges::stable_sort(hanging, {}, [&](const auto& child) { return -tree_.blocks[child.first].weight; });
        const auto spare = [&](int dart) {
            const int face = embedding.face_of(dart);
            const int64_t length = std::ssize(embedding.faces()[face]);
            return length * (length - 4) - int64_t{16} * loads[face];
        };
        std::map<int, int> faces;
        for (const auto& [id, local] : hanging) {
            faces[id] = embedding.face_of(std::ranges::max(embedding.around(local), {}, spare));
            loads[faces[id]] += tree_.blocks[id].weight;
        }
        return faces;
    }

    void add_block(const Block& block, Cluster& cluster, std::vector<int>& outer_blocks, bool is_dense, int depth) {
        const Embedding& embedding = *block.embedding;
        std::vector<int> loads(embedding.faces().size());
        const std::map<int, int> inner_faces = is_dense ? std::map<int, int>() : inner_faces_for(block, loads);
        std::vector<std::vector<EarPart>> enclosed(loads.size());
        for (int local = 0; local < embedding.vertex_count(); ++local) {
            if (local == block.entry) continue;
            const int vertex = block.vertices[local];
            cluster.members.push_back(vertex);
            ++cluster.weight;
            for (const int dart : embedding.around(local)) {
                const int face = embedding.face_of(dart);
                // The rows will place a dense block's branches, so any face will do.
                if (is_dense ? dart == embedding.around(local).front() : face == block.outer_face)
                    hang_outside(vertex, outer_blocks);
                for (const int id : is_dense ? std::span<const int>() : tree_.children[vertex]) {
                    const auto inner = inner_faces.find(id);
                    if (inner == inner_faces.end() || inner->second != face) continue;
                    list_links(vertex, tree_.blocks[id]);
                    enclosed[face].push_back(part_at(vertex, id, depth));
                    cluster.weight += tree_.blocks[id].weight;
                }
                add_link(vertex, block.vertices[embedding.head(dart)], false);
            }
        }
        if (is_dense) return;
        std::vector<FaceClosing> closings = face_order(embedding, block.entry, block.outer_face, loads);
        const std::vector<Point> places = block.edges.size() > most_edges_unsketched &&
                                                  (closings.size() > 1 || block.edges.size() < longest_ring_sketched)
                                              ? sketch_block(embedding, closings, loads)
                                              : std::vector<Point>();
        for (FaceClosing& closing : closings) {
            Ear& ear = cluster.ears.emplace_back(
                Ear{.parts = std::move(enclosed[closing.face]), .entry = block.vertices[block.entry]});
            for (const int local : closing.vertices) {
                ear.nodes.push_back(block.vertices[local]);
                if (!places.empty()) ear.sketch.push_back(places[local]);
            }
            const std::vector<int>& darts = embedding.faces()[closing.face];
            Point sum;
            for (const int dart : darts) sum += places.empty() ? Point{} : places[embedding.tail(dart)];
            ear.middle = {sum.x / static_cast<int>(darts.size()), sum.y / static_cast<int>(darts.size())};
        }
    }

    EarPart part_at(int vertex, int id, int depth) {
        if (!tree_.blocks[id].embedding) return {vertex, add_branch(vertex, id, depth)};
        const ClusterId cluster = add_cluster({id}, depth + 1);
        finish_cluster(cluster, depth);
        return {vertex, std::nullopt, cluster};
    }

    void name_nodes() {
        const auto name = [&](int& vertex) { vertex = vertex == no_node ? no_node : node_of_[vertex]; };
        for (const int vertex : vertices_) {
            PlannedRoom& room = plan_.nodes.emplace_back(std::move(rooms_[vertex]));
            room.around = std::move(links_[vertex]);
            for (OrderedLink& link : room.around) name(link.to);
        }
        for (PlannedPath& path : plan_.paths) {
            if (path.from) name(*path.from);
        }
        for (Cluster& cluster : plan_.clusters) {
            std::ranges::for_each(cluster.members, name);
            if (cluster.exit) name(*cluster.exit);
            for (Ear& ear : cluster.ears) {
                std::ranges::for_each(ear.nodes, name);
                name(ear.entry);
                for (EarPart& part : ear.parts) name(part.from);
            }
        }
    }

    BlockTree tree_;
    LayoutPlan plan_;
    std::vector<int> vertices_;
    std::deque<WaitingPath> waiting_;
    PathId paths_begun_ = 1;

    /// These are by vertex.
    std::vector<NodeId> node_of_;
    std::vector<PlannedRoom> rooms_;
    std::vector<std::vector<int>> outer_bridges_;
    std::vector<std::vector<OrderedLink>> links_;
    std::vector<bool> ends_with_branch_;
};

}  // namespace

GraphPlan plan_graph(int vertex_count, const EdgeList& edges, int start) {
    return GraphPlanner(vertex_count, edges, start).run();
}

}  // namespace undercroft::layout
