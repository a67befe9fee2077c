#include "generate/techniques/mission/quest/quest.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/wording.hpp"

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
    PathVariant variant = PathVariant::plain;

    /// It was asked for outright, and not left to chance.
    bool is_demanded() const { return variant == PathVariant::small_key || variant == PathVariant::boss_key; }
};

class QuestGenerator {
public:
    QuestGenerator(const MissionSettings& settings, Random random)
        : settings_(settings), trimming_(random.fork(-1)), small_keys_(random.fork(-2)) {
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
            choose_demanded_locks(next);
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
    /// The streams of the other rolls are numbered as the kinds of path are.
    static constexpr int shortcut_stream = 100;

    /// Among the connections of the paths from this one on. A small key is safe to spend anywhere only if the next one
    /// can always be had. So its path has no lock and no shortcut, and its lock is never on a loop, where it has two
    /// sides.
    void choose_demanded_locks(PathId first) {
        demanded_locks_.assign(quest_.nodes.size(), PathVariant::plain);
        if (first == 0 && settings_.boss_lock) demanded_locks_[quest_.goal] = PathVariant::boss_key;
        const auto wanted = settings_.small_keys - std::ranges::count(quest_.variants, PathVariant::small_key);
        if (wanted <= 0) return;
        std::vector<NodeId> ways_in;
        for (PathId id = first; id < std::ssize(quest_.paths); ++id) {
            const PlannedPath& path = quest_.paths[id];
            if (path.kind == PathKind::detour || quest_.variants[id] == PathVariant::small_key) continue;
            for (NodeId node = path.first + !has_lockable_start(path); node <= path.last; ++node) {
                if (demanded_locks_[node] == PathVariant::plain) ways_in.push_back(node);
            }
        }
        small_keys_.shuffle(ways_in);
        ways_in.resize(std::min<size_t>(ways_in.size(), wanted));
        for (const NodeId node : ways_in) demanded_locks_[node] = PathVariant::small_key;
    }

    /// The way to a key or round a detour is never locked at its start, and a hidden path's is secret.
    static bool has_lockable_start(const PlannedPath& path) {
        return path.kind == PathKind::reward || path.kind == PathKind::dead_end;
    }

    /// Each roll has a stream of its own, so raising one chance adds branches without moving the others.
    void propose_subpaths(PathId id, std::vector<ProposedPath>& proposals) const {
        const PlannedPath& path = quest_.paths[id];
        const auto roll = [&](PathKind kind, int percent, NodeId from, NodeId opens,
                              PathVariant variant = PathVariant::plain) {
            const bool is_shortcut = variant == PathVariant::shortcut;
            Random random = randoms_[id].fork(from < path.first ? -1 : from - path.first,
                                              is_shortcut ? shortcut_stream : static_cast<int>(kind));
            const bool came_up = random.below(100 * full_chance) < percent * chance_scale_;
            if (!came_up && (variant == PathVariant::plain || is_shortcut)) return false;
            const int length = random.between(settings_.subpath_min, settings_.subpath_max);
            if (random.chance(settings_.dead_end_chance) && kind == PathKind::reward) kind = PathKind::dead_end;
            proposals.push_back({kind, from, opens, length, random, variant});
            return true;
        };
        const bool stays_open = quest_.variants[id] == PathVariant::small_key;
        const auto roll_lock = [&](NodeId from, NodeId opens) {
            return !stays_open && roll(PathKind::key, settings_.obstacle_chance, from, opens, demanded_locks_[opens]);
        };
        const auto roll_shortcut = [&](NodeId from) {
            return !stays_open && settings_.shortcut_chance > 0 &&
                   roll(PathKind::detour, settings_.shortcut_chance, from, 0, PathVariant::shortcut);
        };
        if (has_lockable_start(path)) roll_lock(*path.from, path.first);
        for (NodeId node = path.first; node <= path.last && node != quest_.goal; ++node) {
            if (node < path.last && !roll_lock(node, node + 1) &&
                quest_.nodes[node].level == quest_.nodes[node + 1].level && !roll_shortcut(node)) {
                roll(PathKind::detour, settings_.detour_chance, node, 0);
            }
            roll(PathKind::reward, settings_.subpath_chance, node, 0);
            roll(PathKind::hidden, settings_.hidden_chance, node, 0);
        }
    }

    /// Shares out the rooms that are left in a random order, so that one end of the quest does not get them all.
    void trim(std::vector<ProposedPath>& proposals) {
        int left = settings_.max_rooms - static_cast<int>(quest_.nodes.size());
        std::vector<int> order = trimming_.shuffled_indices(proposals.size());
        if (settings_.small_keys > 0 || settings_.boss_lock)
            std::stable_partition(order.begin(), order.end(),
                                  [&](int index) { return proposals[index].is_demanded(); });
        for (const int index : order) {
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
        quest_.variants.push_back(proposal.variant);
        randoms_.push_back(proposal.random);
    }

    const MissionSettings& settings_;
    Quest quest_;
    std::vector<Random> randoms_;
    Random trimming_;
    Random small_keys_;
    /// For each node, the lock that its way in must have.
    std::vector<PathVariant> demanded_locks_;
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
        if (at == path.last && path.kind == PathKind::key) {
            const bool is_small = quest.variants[id] == PathVariant::small_key;
            quest.keys[id] = is_small && quest.small_key ? quest.small_key : ++quest.key_count;
            if (is_small) quest.small_key = quest.keys[id];
        }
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

std::vector<Note> notes_on(const Quest& quest, const MissionSettings& settings) {
    std::vector<Note> notes;
    if (quest.trimmed)
        notes.push_back(
            {fmt::format("Raise max_rooms ({}) for more side rooms.", settings.max_rooms), {}, NoteKind::room_limit});
    const auto small_keys = std::ranges::count(quest.variants, PathVariant::small_key);
    if (small_keys < settings.small_keys && settings.max_depth > 0) {
        notes.push_back({fmt::format("There was a place for only {} of the {}. Raise {}.", small_keys,
                                     counted(settings.small_keys, "small key"),
                                     quest.trimmed ? "max_rooms" : "critical_rooms or subpath_chance")});
    }
    return notes;
}

}  // namespace undercroft::mission
