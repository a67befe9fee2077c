#include "generate/techniques/regions/keys.hpp"

namespace undercroft::regions {
namespace {

class Playthrough {
public:
    Playthrough(Layout& layout, const RegionRules& world, Random random)
        : layout_(layout), world_(world), random_(random), nodes_(layout.node_count) {
        for (int i = 0; i < std::ssize(layout.passages); ++i) {
            for (const int site : {layout.passages[i].from, layout.passages[i].to})
                nodes_[layout.node_of[site]].passages.push_back(i);
        }
        const int start = layout.site_at[layout.start];
        for (int site = 0; site < std::ssize(layout.sites); ++site) {
            if (site != start) nodes_[layout.node_of[site]].spare.push_back(site);
        }
        root_ = layout.node_of[start];
    }

    void run() {
        place_goal();
        explore(root_);
        while (!side_locks_.empty() || !main_locks_.empty()) {
            std::vector<Lock>& locks = side_locks_.empty() ? main_locks_ : side_locks_;
            std::swap(locks[random_.below(static_cast<int>(locks.size()))], locks.back());
            const Lock lock = locks.back();
            locks.pop_back();
            add_gate(lock);
            explore(lock.behind);
        }
    }

private:
    struct Node {
        std::vector<int> passages;
        /// Sites that hold no key, entrance or goal yet.
        std::vector<int> spare;
        bool leads_to_goal = false;
        bool reached = false;
    };

    struct Lock {
        int passage = 0;
        int before = 0;
        int behind = 0;
    };

    int across(int passage, int node) const {
        const Passage& way = layout_.passages[passage];
        return layout_.node_of[way.from] == node ? layout_.node_of[way.to] : layout_.node_of[way.from];
    }

    /// The spare site with the fewest keywords, which keeps prizes out of stairwells and doorways.
    Point take_site(int node) {
        std::vector<int>& spare = nodes_[node].spare;
        random_.shuffle(spare);
        const auto best =
            std::ranges::min_element(spare, {}, [&](int site) { return layout_.sites[site].keywords.size(); });
        const Point slot = layout_.slot_of[*best];
        spare.erase(best);
        return slot;
    }

    void place_goal() {
        constexpr int unseen = -1;
        std::vector<int> parent(nodes_.size(), unseen);
        std::vector<int> queue{root_};
        parent[root_] = root_;
        for (size_t next = 0; next < queue.size(); ++next) {
            for (const int passage : nodes_[queue[next]].passages) {
                const int other = across(passage, queue[next]);
                if (parent[other] != unseen) continue;
                parent[other] = queue[next];
                queue.push_back(other);
            }
        }
        goal_ = queue.back();
        for (int node = goal_; node != root_; node = parent[node]) nodes_[node].leads_to_goal = true;
        if (!nodes_[goal_].spare.empty()) layout_.goal = take_site(goal_);
    }

    void explore(int first) {
        std::vector<int> queue{first};
        nodes_[first].reached = true;
        for (size_t next = 0; next < queue.size(); ++next) {
            const int node = queue[next];
            const bool leaf = node != root_ && node != goal_ && nodes_[node].passages.size() == 1;
            (leaf ? fresh_leaves_ : others_).push_back(node);
            for (const int passage : nodes_[node].passages) {
                const int other = across(passage, node);
                if (nodes_[other].reached) continue;
                if (layout_.passages[passage].locked) {
                    (nodes_[other].leads_to_goal ? main_locks_ : side_locks_).push_back({passage, node, other});
                } else {
                    nodes_[other].reached = true;
                    queue.push_back(other);
                }
            }
        }
    }

    /// What was reached last comes first, so that each key rewards the one before.
    Point hiding_place(const Lock& lock) {
        if (!fresh_leaves_.empty()) {
            used_leaves_.push_back(fresh_leaves_.back());
            fresh_leaves_.pop_back();
        }
        for (std::vector<int>* nodes : {&used_leaves_, &others_}) {
            while (!nodes->empty() && nodes_[nodes->back()].spare.empty()) nodes->pop_back();
            if (!nodes->empty()) return take_site(nodes->back());
        }
        const Passage& passage = layout_.passages[lock.passage];
        return layout_.slot_of[layout_.node_of[passage.from] == lock.before ? passage.from : passage.to];
    }

    void add_gate(const Lock& lock) {
        const Passage& passage = layout_.passages[lock.passage];
        Laid& way = layout_.regions[passage.region];
        const Layer& layer = world_.layers[way.layer];
        const bool by_item =
            random_.below(static_cast<int>(layer.items.size() + layer.locks.size())) < std::ssize(layer.items);
        Keywords unfound = layer.items;
        std::erase_if(unfound, [&](const std::string& item) { return key_of_item_.contains(item); });
        const std::string keyword = random_.pick(!by_item ? layer.locks : unfound.empty() ? layer.items : unfound);
        int key = static_cast<int>(layout_.keys.size()) + 1;
        if (by_item) key = key_of_item_.try_emplace(keyword, key).first->second;
        if (key > std::ssize(layout_.keys)) layout_.keys.push_back({hiding_place(lock), key, by_item ? keyword : ""});
        way.gates.push_back({passage.step, key, keyword});
        for (const int site : {passage.from, passage.to}) add_once(layout_.sites[site].keywords, keyword);
    }

    Layout& layout_;
    const RegionRules& world_;
    Random random_;
    std::vector<Node> nodes_;
    int root_ = 0;
    int goal_ = 0;
    /// Locks that have been seen and not yet opened.
    std::vector<Lock> side_locks_;
    std::vector<Lock> main_locks_;
    /// The nodes reached, in that order.
    std::vector<int> fresh_leaves_;
    std::vector<int> used_leaves_;
    std::vector<int> others_;
    std::map<std::string, int> key_of_item_;
};

}  // namespace

void hide_keys(Layout& layout, const RegionRules& world, Random random) {
    Playthrough(layout, world, random).run();
}

}  // namespace undercroft::regions
