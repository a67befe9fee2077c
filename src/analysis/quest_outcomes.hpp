#pragma once

#include <exception>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/quest_zones.hpp"

namespace undercroft {

struct SearchLimitReached : std::exception {};

/// Bounds a search by a count, in links looked at, so that it ends alike on every machine.
class SearchBudget {
public:
    explicit SearchBudget(int64_t work) : left_(work) {}
    /// About a tenth of a second for a small map.
    static SearchBudget usual_for(const Links& links) {
        return SearchBudget(12'000'000 + int64_t{1000} * links.count());
    }

    void spend(int64_t work) {
        if ((left_ -= work) < 0) throw SearchLimitReached();
    }
    /// For a state of this size, so that the count bounds memory too.
    void spend_on_keeping(size_t bytes) { spend(30 + static_cast<int64_t>(bytes) / 2); }

private:
    int64_t left_;
};

/// What can come of a state. It takes at once every move that cannot hurt, branches only on spent keys and drops, and
/// remembers what it finds. Each question may throw SearchLimitReached, and then another may still be asked.
class QuestOutcomes {
public:
    /// The dungeon must have a start. The goal is a room's number.
    QuestOutcomes(const Dungeon& dungeon, const Links& links, std::optional<int> goal);

    const QuestRules& rules() const { return rules_; }
    const QuestZones& zones() const { return zones_; }
    std::optional<int> goal() const { return goal_; }

    // The states must be ones that play can lead to.

    /// Whether some play from here reaches the goal.
    bool can_win(const PlayState& state);
    /// False only if no play from here leaves the goal out of reach before it has been entered.
    bool may_strand(const PlayState& state);
    /// For each room, whether some play from here enters it.
    std::vector<bool> reachable_from(const PlayState& state);

    SearchBudget budget;

private:
    /// A state after every move that cannot hurt.
    struct SettledState {
        PackedFlags progress;
        /// The zones in which the player can go to and fro.
        PackedFlags zones;

        bool operator==(const SettledState&) const = default;
        size_t hash() const { return progress.hash() * 31 + zones.hash(); }
    };

    static constexpr int not_tried = -1;

    struct Branch {
        const Link* link = nullptr;
        int leads_to = not_tried;
    };

    struct StateNode {
        const SettledState* state = nullptr;
        std::vector<Branch> branches;
    };

    /// By node.
    using Answers = std::unordered_map<int, bool>;

    int settle(PlayState state);
    int follow(int node, size_t branch);
    template <class Judge>
    bool leads_to(int root, Answers& answers, const Judge& judge);
    bool has_won(int node) const { return goal_ && nodes_[node].state->zones.has(zones_.zone_of(*goal_)); }
    bool can_win(int node);
    /// What `Links::explore` reaches, which no play can exceed.
    const std::vector<bool>& explored();

    QuestRules rules_;
    QuestZones zones_;
    std::optional<int> goal_;
    std::vector<bool> explored_;
    std::unordered_map<SettledState, int, ByOwnHash> numbers_;
    std::vector<StateNode> nodes_;
    Answers wins_;
    Answers strands_;
    /// Kept between calls of `settle`, for their memory.
    std::vector<const Link*> untried_;
    std::vector<const Link*> held_back_;
};

}  // namespace undercroft
