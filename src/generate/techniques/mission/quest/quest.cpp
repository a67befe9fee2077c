#include "generate/techniques/mission/quest/quest.hpp"

namespace undercroft::mission {
namespace {

/// A trail that the dice asked for, which max_rooms may yet refuse.
struct Shoot {
    PathKind kind;
    NodeId from;
    /// For a key trail, the node whose way in it opens.
    NodeId opens;
    int length;
    Random random;
};

class Growth {
public:
    Growth(const Settings& settings, Random random) : settings_(settings), trimming_(random.fork(-1)) {
        add({PathKind::critical, 0, 0, settings.critical_rooms, random});
        for (NodeId node = 0; node < settings.critical_rooms; ++node)
            quest_.nodes[node].level = node * settings.levels / settings.critical_rooms;
    }

    /// A whole depth at a time, so that max_rooms thins the deepest branches and leaves the rest alone.
    Quest grow() && {
        TrailId next = 0;
        for (int depth = 0; depth < settings_.max_depth; ++depth) {
            std::vector<Shoot> shoots;
            for (; next < std::ssize(quest_.trails); ++next) roll_shoots(next, shoots);
            trim(shoots);
            for (const Shoot& shoot : shoots) {
                if (shoot.length > 0) add(shoot);
            }
            vigour_ = vigour_ * (100 - settings_.falloff) / 100;
        }
        return std::move(quest_);
    }

private:
    static constexpr int full_vigour = 1'000'000;

    /// Each roll has a stream of its own, so raising one chance adds branches without moving the others.
    void roll_shoots(TrailId id, std::vector<Shoot>& shoots) const {
        const Trail& trail = quest_.trails[id];
        const auto roll = [&](PathKind kind, int percent, NodeId from, NodeId opens) {
            Random random = dice_[id].fork(from < trail.first ? -1 : from - trail.first, static_cast<int>(kind));
            if (random.below(100 * full_vigour) >= percent * vigour_) return false;
            const int length = random.between(settings_.subpath_min, settings_.subpath_max);
            if (random.chance(settings_.dead_end_chance) && kind == PathKind::reward) kind = PathKind::dead_end;
            shoots.push_back({kind, from, opens, length, random});
            return true;
        };
        // The way to a key or round a detour is never locked at its mouth, and a hidden trail's is secret.
        if (trail.kind == PathKind::reward || trail.kind == PathKind::dead_end)
            roll(PathKind::key, settings_.obstacle_chance, *trail.from, trail.first);
        for (NodeId node = trail.first; node <= trail.last && node != quest_.goal(); ++node) {
            if (node < trail.last && !roll(PathKind::key, settings_.obstacle_chance, node, node + 1) &&
                quest_.nodes[node].level == quest_.nodes[node + 1].level) {
                roll(PathKind::detour, settings_.detour_chance, node, 0);
            }
            roll(PathKind::reward, settings_.subpath_chance, node, 0);
            roll(PathKind::hidden, settings_.hidden_chance, node, 0);
        }
    }

    /// Shares out the rooms that are left in a random order, so that one end of the quest does not get them all.
    void trim(std::vector<Shoot>& shoots) {
        int left = settings_.max_rooms - static_cast<int>(quest_.nodes.size());
        for (const int index : trimming_.shuffled_indices(shoots.size())) {
            int& length = shoots[index].length;
            if (length > left) {
                quest_.trimmed = true;
                length = left < settings_.subpath_min ? 0 : left;
            }
            left -= length;
        }
    }

    /// A lock comes into being only here, with its key trail.
    void add(const Shoot& shoot) {
        const auto id = static_cast<TrailId>(quest_.trails.size());
        const auto first = static_cast<NodeId>(quest_.nodes.size());
        Trail trail{.kind = shoot.kind, .first = first, .last = first + shoot.length - 1, .weight = shoot.length};
        Node node{.trail = id};
        if (shoot.kind != PathKind::critical) {
            Node& from = quest_.nodes[shoot.from];
            trail.from = shoot.from;
            node.level = from.level;
            if (shoot.kind == PathKind::detour) {
                from.detour = id;
            } else {
                from.branches.push_back(id);
            }
            if (shoot.kind == PathKind::key) quest_.nodes[shoot.opens].lock = id;
        }
        quest_.nodes.insert(quest_.nodes.end(), shoot.length, node);
        quest_.trails.push_back(trail);
        dice_.push_back(shoot.random);
    }

    const Settings& settings_;
    Quest quest_;
    std::vector<Random> dice_;
    Random trimming_;
    /// The share of each chance that is left at this depth.
    int vigour_ = full_vigour;
};

void weigh(Quest& quest) {
    for (size_t id = quest.trails.size() - 1; id > 0; --id)
        quest.trails[quest.nodes[*quest.trails[id].from].trail].weight += quest.trails[id].weight;
}

/// Numbers the keys too, so that a player finds them in order.
void walk(Quest& quest, TrailId id) {
    Trail& trail = quest.trails[id];
    for (NodeId at = trail.first; at <= trail.last; ++at) {
        quest.walking_order.push_back(at);
        if (at == trail.last && trail.kind == PathKind::key) trail.key = ++quest.key_count;
        const Node& node = quest.nodes[at];
        for (const bool keys : {true, false}) {
            for (const TrailId branch : node.branches) {
                if ((quest.trails[branch].kind == PathKind::key) == keys) walk(quest, branch);
            }
        }
        if (node.detour) walk(quest, *node.detour);
    }
}

}  // namespace

int Quest::further_ways(NodeId node) const {
    const Trail& trail = trail_of(node);
    const bool goes_on = node < trail.last || trail.kind == PathKind::detour;
    const bool rejoined = node > trail.first && nodes[node - 1].detour;
    return static_cast<int>(nodes[node].branches.size()) + goes_on + rejoined + nodes[node].detour.has_value();
}

int Quest::weight_at(NodeId node) const {
    int weight = 1 + (nodes[node].detour ? trails[*nodes[node].detour].weight : 0);
    for (const TrailId branch : nodes[node].branches) weight += trails[branch].weight;
    return weight;
}

Quest plan_quest(const Settings& settings, Random random) {
    Quest quest = Growth(settings, random).grow();
    weigh(quest);
    walk(quest, 0);
    return quest;
}

}  // namespace undercroft::mission
