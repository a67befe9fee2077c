#pragma once

#include <optional>
#include <vector>

#include "analysis/quest_rules.hpp"
#include "geometry/directed_graph.hpp"

namespace undercroft {

/// Rooms among which a player can go to and fro without a key.
struct QuestZone {
    /// Its links that lead to another zone, or whose opening is remembered.
    std::vector<const Link*> exits;
    std::vector<int> rooms_with_keys;
};

/// What can be told of a quest's risks without playing it. A *drop* is a one-way passage that may have no way back.
/// Each answer errs, if at all, on the side of risk.
class QuestZones {
public:
    QuestZones(const QuestRules& rules, std::optional<int> goal);

    /// No move can hurt, and `Links::explore` says just what can be reached. The zones are then not always worked out.
    bool is_risk_free() const { return drops_.empty() && has_enough_keys_; }
    /// Every lock that uses up a key has one to itself, which a player cannot fail to have come by.
    bool has_enough_keys() const { return has_enough_keys_; }
    bool is_drop(const Link& link) const { return !drops_.empty() && drops_[link.passage]; }
    /// Whether a player here could come to harm by leaving a key or a door for later.
    bool has_risk_ahead(int room) const { return !has_risk_ahead_.empty() && has_risk_ahead_[room]; }

    int count() const { return static_cast<int>(zones_.size()); }
    int zone_of(int room) const { return zone_of_[room]; }
    const QuestZone& operator[](int zone) const { return zones_[zone]; }

private:
    void find_zones(const QuestRules& rules);
    void find_drops(const QuestRules& rules, const DominatorTree& dominators);
    void count_keys(const QuestRules& rules, const DominatorTree& dominators);
    void find_risks_ahead(const Links& links, int goal);

    std::vector<int> zone_of_;
    std::vector<QuestZone> zones_;
    /// By passage and by room. Each is empty if there is none.
    std::vector<bool> drops_;
    std::vector<bool> has_risk_ahead_;
    bool has_enough_keys_ = true;
};

}  // namespace undercroft
