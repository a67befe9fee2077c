#include "analysis/quest_outcomes.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace undercroft {

QuestOutcomes::QuestOutcomes(const Dungeon& dungeon, const Links& links, std::optional<int> goal)
    : budget(SearchBudget::usual_for(links)), rules_(dungeon, links), zones_(rules_, goal), goal_(goal) {}

int QuestOutcomes::settle(PlayState state) {
    SettledState settled{std::move(state.progress), PackedFlags(zones_.count())};
    PackedFlags& progress = settled.progress;
    untried_.clear();
    held_back_.clear();
    bool has_new_keys = false;
    const auto enter = [&](int zone) {
        if (settled.zones.has(zone)) return;
        settled.zones.set(zone);
        for (const int room : zones_[zone].rooms_with_keys) {
            has_new_keys |= rules_.has_new_keys(progress, room);
            rules_.pick_up(progress, room);
        }
        untried_.insert(untried_.end(), zones_[zone].exits.begin(), zones_[zone].exits.end());
    };
    enter(zones_.zone_of(state.room));
    while (!untried_.empty()) {
        const Link& link = *untried_.back();
        untried_.pop_back();
        budget.spend(1);
        if (rules_.spends_key(progress, link) || zones_.is_drop(link) || !rules_.can_pass(progress, link)) {
            held_back_.push_back(&link);
        } else {
            rules_.open(progress, link);
            enter(zones_.zone_of(link.to));
        }
        if (untried_.empty() && std::exchange(has_new_keys, false)) std::swap(untried_, held_back_);
    }

    budget.spend_on_keeping(progress.byte_count() + settled.zones.byte_count());
    const auto [known, is_new] = numbers_.try_emplace(std::move(settled), static_cast<int>(nodes_.size()));
    if (!is_new) return known->second;
    const SettledState& kept = known->first;
    std::erase_if(held_back_, [&](const Link* link) {
        return !rules_.can_pass(kept.progress, *link) ||
               (!rules_.opens(kept.progress, *link) && kept.zones.has(zones_.zone_of(link->to)));
    });
    StateNode& node = nodes_.emplace_back(StateNode{&kept});
    node.branches.reserve(held_back_.size());
    for (const Link* link : held_back_) node.branches.push_back({link});
    return known->second;
}

int QuestOutcomes::follow(int node, size_t branch) {
    if (nodes_[node].branches[branch].leads_to == not_tried) {
        PlayState state{.progress = nodes_[node].state->progress};
        rules_.pass(state, *nodes_[node].branches[branch].link);
        const int next = settle(std::move(state));
        nodes_[node].branches[branch].leads_to = next;
    }
    return nodes_[node].branches[branch].leads_to;
}

/// Depth first, for a node of which `judge` says true. It goes on from those of which that says nothing.
template <class Judge>
bool QuestOutcomes::leads_to(int root, Answers& answers, const Judge& judge) {
    std::vector<std::pair<int, size_t>> path;
    // Apart from `answers`, which must hold nothing half found if the budget runs out.
    std::unordered_set<int> pending;
    bool met_cycle = false;
    const auto visit = [&](int node) {
        budget.spend(1);
        if (const auto known = answers.find(node); known != answers.end()) return known->second;
        if (const std::optional<bool> judged = judge(node)) return answers[node] = *judged;
        if (pending.insert(node).second) {
            path.emplace_back(node, 0);
        } else {
            met_cycle = true;
        }
        return false;
    };
    bool found = visit(root);
    while (!found && !path.empty()) {
        const auto [node, branch] = path.back();
        if (branch < nodes_[node].branches.size()) {
            ++path.back().second;
            found = visit(follow(node, branch));
            continue;
        }
        // On a cycle, it may yet lead somewhere by way of a node that is still on the path.
        if (!met_cycle) answers[node] = false;
        path.pop_back();
    }
    for (const auto& [node, branch] : path) answers[node] = true;
    if (!found && met_cycle) {
        for (const int node : pending) answers[node] = false;
    }
    return found;
}

const std::vector<bool>& QuestOutcomes::explored() {
    if (explored_.empty()) {
        const Links& links = rules_.links();
        for (const int distance : links.explore(links.room_of(rules_.start().room)))
            explored_.push_back(distance != Links::unreached);
    }
    return explored_;
}

bool QuestOutcomes::can_win(int node) {
    return leads_to(node, wins_, [&](int next) { return has_won(next) ? std::optional(true) : std::nullopt; });
}

bool QuestOutcomes::can_win(const PlayState& state) {
    return goal_ && explored()[*goal_] && (zones_.is_risk_free() || can_win(settle(state)));
}

bool QuestOutcomes::may_strand(const PlayState& state) {
    if (zones_.has_risk_ahead(state.room)) return true;
    if (zones_.has_enough_keys() && !zones_.has_risk_ahead(rules_.start().room)) return !can_win(state);
    // With no harmful drop ahead, a player can always go back for whatever was left.
    return leads_to(settle(state), strands_, [&](int next) -> std::optional<bool> {
        if (has_won(next)) return false;
        return can_win(next) ? std::nullopt : std::optional(true);
    });
}

std::vector<bool> QuestOutcomes::reachable_from(const PlayState& state) {
    std::vector<bool> rooms = explored();
    if (zones_.is_risk_free()) return rooms;
    PackedFlags missing(zones_.count());
    for (int room = 0; room < std::ssize(rooms); ++room) {
        if (rooms[room]) missing.set(zones_.zone_of(room));
    }
    Answers answers;
    leads_to(settle(state), answers, [&](int node) {
        budget.spend(static_cast<int64_t>(missing.byte_count()) / 8);
        return missing.clear_those_of(nodes_[node].state->zones) ? std::nullopt : std::optional(true);
    });
    for (int room = 0; room < std::ssize(rooms); ++room) {
        if (missing.has(zones_.zone_of(room))) rooms[room] = false;
    }
    return rooms;
}

}  // namespace undercroft
