#include "generate/techniques/mission/quest/quest.hpp"

#include <fmt/core.h>

namespace undercroft::mission {
namespace {

/// A path whose chance came up, which max_rooms may yet refuse.
struct ProposedPath {
    PathKind kind;
    NodeId from;
    /// For a key path, the node whose way in it opens.
    NodeId opens;
    int length;
    Random random;
};

class QuestGenerator {
public:
    QuestGenerator(const MissionSettings& settings, Random random) : settings_(settings), trimming_(random.fork(-1)) {
        add({PathKind::critical, 0, 0, settings.critical_rooms, random});
        quest_.goal = quest_.last_critical();
        for (NodeId node = 0; node < settings.critical_rooms; ++node)
            quest_.nodes[node].level = node * settings.levels / settings.critical_rooms;
    }

    /// A whole depth at a time, so that max_rooms thins the deepest branches and leaves the rest alone.
    Quest grow() && {
        PathId next = 0;
        for (int depth = 0; depth < settings_.max_depth; ++depth) {
            std::vector<ProposedPath> proposals;
            for (; next < std::ssize(quest_.paths); ++next) propose_subpaths(next, proposals);
            trim(proposals);
            for (const ProposedPath& proposal : proposals) {
                if (proposal.length > 0) add(proposal);
            }
            chance_scale_ = chance_scale_ * (100 - settings_.falloff) / 100;
        }
        return std::move(quest_);
    }

private:
    static constexpr int full_chance = 1'000'000;

    /// Each roll has a stream of its own, so raising one chance adds branches without moving the others.
    void propose_subpaths(PathId id, std::vector<ProposedPath>& proposals) const {
        const PlannedPath& path = quest_.paths[id];
        const auto roll = [&](PathKind kind, int percent, NodeId from, NodeId opens) {
            Random random = randoms_[id].fork(from < path.first ? -1 : from - path.first, static_cast<int>(kind));
            if (random.below(100 * full_chance) >= percent * chance_scale_) return false;
            const int length = random.between(settings_.subpath_min, settings_.subpath_max);
            if (random.chance(settings_.dead_end_chance) && kind == PathKind::reward) kind = PathKind::dead_end;
            proposals.push_back({kind, from, opens, length, random});
            return true;
        };
        // The way to a key or round a detour is never locked at its start, and a hidden path's is secret.
        if (path.kind == PathKind::reward || path.kind == PathKind::dead_end)
            roll(PathKind::key, settings_.obstacle_chance, *path.from, path.first);
        for (NodeId node = path.first; node <= path.last && node != quest_.goal; ++node) {
            if (node < path.last && !roll(PathKind::key, settings_.obstacle_chance, node, node + 1) &&
                quest_.nodes[node].level == quest_.nodes[node + 1].level) {
                roll(PathKind::detour, settings_.detour_chance, node, 0);
            }
            roll(PathKind::reward, settings_.subpath_chance, node, 0);
            roll(PathKind::hidden, settings_.hidden_chance, node, 0);
        }
    }

    /// Shares out the rooms that are left in a random order, so that one end of the quest does not get them all.
    void trim(std::vector<ProposedPath>& proposals) {
        int left = settings_.max_rooms - static_cast<int>(quest_.nodes.size());
        for (const int index : trimming_.shuffled_indices(proposals.size())) {
            int& length = proposals[index].length;
            if (length > left) {
                quest_.trimmed = true;
                length = left < settings_.subpath_min ? 0 : left;
            }
            left -= length;
        }
    }

    /// A lock comes into being only here, with its key path.
    void add(const ProposedPath& proposal) {
        const auto id = static_cast<PathId>(quest_.paths.size());
        const auto first = static_cast<NodeId>(quest_.nodes.size());
        PlannedPath path{
            .kind = proposal.kind, .first = first, .last = first + proposal.length - 1, .weight = proposal.length};
        PlannedRoom node{.path = id};
        if (proposal.kind != PathKind::critical) {
            PlannedRoom& from = quest_.nodes[proposal.from];
            path.from = proposal.from;
            node.level = from.level;
            if (proposal.kind == PathKind::detour) {
                from.detour = id;
            } else {
                from.branches.push_back(id);
            }
            if (proposal.kind == PathKind::key) quest_.locks[proposal.opens] = id;
        }
        quest_.nodes.insert(quest_.nodes.end(), proposal.length, node);
        quest_.paths.push_back(path);
        quest_.locks.resize(quest_.nodes.size());
        quest_.keys.emplace_back();
        randoms_.push_back(proposal.random);
    }

    const MissionSettings& settings_;
    Quest quest_;
    std::vector<Random> randoms_;
    Random trimming_;
    /// The share of each chance that is left at this depth.
    int chance_scale_ = full_chance;
};

void sum_weights(Quest& quest) {
    for (size_t id = quest.paths.size() - 1; id > 0; --id)
        quest.paths[quest.nodes[*quest.paths[id].from].path].weight += quest.paths[id].weight;
}

/// Numbers the keys too, so that a player finds them in order.
void walk(Quest& quest, PathId id) {
    const PlannedPath& path = quest.paths[id];
    for (NodeId at = path.first; at <= path.last; ++at) {
        quest.walking_order.push_back(at);
        if (at == path.last && path.kind == PathKind::key) quest.keys[id] = ++quest.key_count;
        const PlannedRoom& node = quest.nodes[at];
        for (const bool keys : {true, false}) {
            for (const PathId branch : node.branches) {
                if ((quest.paths[branch].kind == PathKind::key) == keys) walk(quest, branch);
            }
        }
        if (node.detour) walk(quest, *node.detour);
    }
}

}  // namespace

Quest plan_quest(const MissionSettings& settings, Random random) {
    Quest quest = QuestGenerator(settings, random).grow();
    sum_weights(quest);
    walk(quest, 0);
    return quest;
}

Note trimming_note(const MissionSettings& settings) {
    return {
        fmt::format("The branching stopped at max_rooms ({}), so some chances were not rolled.", settings.max_rooms)};
}

}  // namespace undercroft::mission
