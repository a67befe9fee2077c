#include "generate/techniques/regions/connect/keys.hpp"

#include "geometry/breadth_first.hpp"

namespace undercroft::regions {
namespace {

class KeyPlacer {
public:
    KeyPlacer(RegionLayout& layout, const RegionRules& rules, Random random)
        : layout_(layout), rules_(rules), random_(random), nodes_(layout.node_count), reached_(layout.node_count) {
        for (int i = 0; i < std::ssize(layout.crossings); ++i) {
            for (const int room : {layout.crossings[i].from, layout.crossings[i].to})
                nodes_[layout.node_of[room]].crossings.push_back(i);
        }
        const int start = layout.room_at[layout.start];
        for (int room = 0; room < std::ssize(layout.rooms); ++room) {
            if (room != start) nodes_[layout.node_of[room]].spare.push_back(room);
        }
        root_ = layout.node_of[start];
    }

    void run() {
        layout_.keys_before.assign(nodes_.size(), INT32_MAX);
        place_goal();
        explore(root_);
        while (!side_locks_.empty() || !main_locks_.empty()) {
            const LockedEdge lock = take_any(side_locks_.empty() ? main_locks_ : side_locks_, random_);
            add_lock(lock);
            explore(lock.behind);
        }
    }

private:
    struct TreeNode {
        std::vector<int> crossings;
        /// Rooms that hold no key, entrance or goal yet.
        std::vector<int> spare;
        bool leads_to_goal = false;
    };

    struct LockedEdge {
        int crossing = 0;
        int before = 0;
        int behind = 0;
    };

    int across(int crossing, int node) const {
        const int from = layout_.node_of[layout_.crossings[crossing].from];
        return from == node ? layout_.node_of[layout_.crossings[crossing].to] : from;
    }

    /// The spare room with the fewest keywords, which keeps prizes out of stairwells and doorways.
    Point take_room(int node, const std::vector<bool>& suits = {}) {
        std::vector<int>& spare = nodes_[node].spare;
        random_.shuffle(spare);
        const auto best = std::ranges::min_element(spare, {}, [&](int room) {
            return std::pair(!suits.empty() && !suits[room], layout_.rooms[room].keywords.size());
        });
        const Point slot = layout_.slot_of[*best];
        spare.erase(best);
        return slot;
    }

    void place_goal() {
        BreadthFirstSearch<> search(nodes_.size());
        search.add_source(root_);
        while (const auto node = search.next()) {
            for (const int crossing : nodes_[*node].crossings) search.reach(across(crossing, *node));
        }
        const auto suits = [&](int room) { return layout_.suits_goal[room]; };
        const auto has_suiting_room = [&](int node) {
            return layout_.suits_goal.empty() || std::ranges::any_of(nodes_[node].spare, suits);
        };
        const auto farthest = std::find_if(search.order().rbegin(), search.order().rend(), has_suiting_room);
        goal_ = farthest == search.order().rend() ? search.order().back() : *farthest;
        for (int node = goal_; node != root_; node = search.parent(node)) nodes_[node].leads_to_goal = true;
        if (!nodes_[goal_].spare.empty()) layout_.goal = take_room(goal_, layout_.suits_goal);
    }

    void explore(int first) {
        reached_.add_source(first);
        while (const auto node = reached_.next()) {
            layout_.keys_before[*node] = static_cast<int>(layout_.keys.size());
            const bool leaf = node != root_ && node != goal_ && nodes_[*node].crossings.size() == 1;
            (leaf ? fresh_leaves_ : others_).push_back(*node);
            for (const int crossing : nodes_[*node].crossings) {
                const int other = across(crossing, *node);
                if (!layout_.crossings[crossing].locked) {
                    reached_.reach(other);
                } else if (!reached_.has_reached(other)) {
                    (nodes_[other].leads_to_goal ? main_locks_ : side_locks_).push_back({crossing, *node, other});
                }
            }
        }
    }

    /// What was reached last comes first, so that each key rewards the one before.
    Point slot_for_key(const LockedEdge& lock) {
        if (!fresh_leaves_.empty()) {
            used_leaves_.push_back(fresh_leaves_.back());
            fresh_leaves_.pop_back();
        }
        for (std::vector<int>* nodes : {&used_leaves_, &others_}) {
            while (!nodes->empty() && nodes_[nodes->back()].spare.empty()) nodes->pop_back();
            if (!nodes->empty()) return take_room(nodes->back());
        }
        const ConnectorCrossing& crossing = layout_.crossings[lock.crossing];
        return layout_.slot_of[layout_.node_of[crossing.from] == lock.before ? crossing.from : crossing.to];
    }

    void add_lock(const LockedEdge& lock) {
        const ConnectorCrossing& crossing = layout_.crossings[lock.crossing];
        SlotRegion& connector = layout_.regions[crossing.region];
        const RegionLayer& layer = rules_.layers[connector.layer];
        const bool by_item =
            random_.below(static_cast<int>(layer.items.size() + layer.locks.size())) < std::ssize(layer.items);
        Keywords unfound = layer.items;
        std::erase_if(unfound, [&](const std::string& item) { return key_of_item_.contains(item); });
        const std::string keyword = random_.pick(!by_item ? layer.locks : unfound.empty() ? layer.items : unfound);
        int key = static_cast<int>(layout_.keys.size()) + 1;
        if (by_item) key = key_of_item_.try_emplace(keyword, key).first->second;
        if (key > std::ssize(layout_.keys)) layout_.keys.push_back({slot_for_key(lock), key, by_item ? keyword : ""});
        connector.locks.push_back({crossing.step, key, keyword});
        for (const int room : {crossing.from, crossing.to}) add_once(layout_.rooms[room].keywords, keyword);
    }

    RegionLayout& layout_;
    const RegionRules& rules_;
    Random random_;
    std::vector<TreeNode> nodes_;
    /// What the player can get to with the keys placed so far.
    BreadthFirstSearch<> reached_;
    int root_ = 0;
    int goal_ = 0;
    /// Locks that have been seen and not yet opened.
    std::vector<LockedEdge> side_locks_;
    std::vector<LockedEdge> main_locks_;
    /// The nodes reached, in that order.
    std::vector<int> fresh_leaves_;
    std::vector<int> used_leaves_;
    std::vector<int> others_;
    std::map<std::string, int> key_of_item_;
};

}  // namespace

void hide_keys(RegionLayout& layout, const RegionRules& rules, Random random) {
    KeyPlacer(layout, rules, random).run();
}

}  // namespace undercroft::regions
