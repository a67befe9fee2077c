#include "analysis/quest_zones.hpp"

#include <algorithm>
#include <map>

#include "geometry/breadth_first.hpp"

namespace undercroft {
namespace {

/// How many zones are looked at for a way back from a one-way passage, before it is taken for a drop.
constexpr size_t most_zones_on_a_way_back = 64;

/// The rooms from which one of these can be reached, by the links that `may_come` accepts from their far ends.
template <class MayCome>
std::vector<bool> rooms_leading_to(const Links& links, const std::vector<int>& rooms, const MayCome& may_come) {
    BreadthFirstSearch<> search(links.count());
    for (const int room : rooms) search.add_source(room);
    std::vector<bool> found(links.count());
    while (const auto room = search.next()) {
        found[*room] = true;
        for (const Link& link : links.links_from(*room)) {
            if (may_come(link, link.passing().allows(opposite(link.travel)))) search.reach(link.to);
        }
    }
    return found;
}

}  // namespace

QuestZones::QuestZones(const QuestRules& rules, std::optional<int> goal) {
    if (!rules.links().has_passing_rules()) return;
    find_zones(rules);
    Successors graph(zones_.size());
    for (int zone = 0; zone < count(); ++zone) {
        for (const Link* exit : zones_[zone].exits) {
            if (exit->is_allowed()) graph[zone].push_back(zone_of(exit->to));
        }
    }
    const DominatorTree dominators(graph, zone_of(rules.start().room));
    find_drops(rules, dominators);
    count_keys(rules, dominators);
    if (rules.has_mixed_locks()) {
        has_enough_keys_ = false;
        has_risk_ahead_.assign(rules.links().count(), true);
    } else if (goal && !drops_.empty()) {
        find_risks_ahead(rules.links(), *goal);
    }
}

void QuestZones::find_zones(const QuestRules& rules) {
    const Links& links = rules.links();
    Successors graph(links.count());
    for (int room = 0; room < links.count(); ++room) {
        for (const Link& link : links.links_from(room)) {
            if (link.is_allowed() && !link.key()) graph[room].push_back(link.to);
        }
    }
    zone_of_ = strong_components(graph);
    zones_.resize(std::ranges::max(zone_of_) + 1);
    for (int room = 0; room < links.count(); ++room) {
        QuestZone& zone = zones_[zone_of(room)];
        if (rules.has_keys(room)) zone.rooms_with_keys.push_back(room);
        for (const Link& link : links.links_from(room)) {
            if (zone_of(link.to) != zone_of(room) || rules.is_remembered(link)) zone.exits.push_back(&link);
        }
    }
}

/// What has been passed once can be passed again, so any zone that the player must have come through is a way back.
void QuestZones::find_drops(const QuestRules& rules, const DominatorTree& dominators) {
    BreadthFirstSearch<> search(zones_.size());
    const auto has_way_back = [&](int from, int landing) {
        search.restart(landing);
        for (auto zone = search.next(); zone && search.order().size() <= most_zones_on_a_way_back;
             zone = search.next()) {
            if (dominators.dominates(*zone, from)) return true;
            for (const Link* exit : zones_[*zone].exits) {
                if (exit->is_allowed() && !exit->key()) search.reach(zone_of(exit->to));
            }
        }
        return false;
    };
    for (const int zone : dominators.leaves_first()) {
        for (const Link* exit : zones_[zone].exits) {
            if (exit->passing().one_way != exit->travel || exit->passing().stays_open) continue;
            if (has_way_back(zone, zone_of(exit->to))) continue;
            drops_.resize(rules.links().passage_count());
            drops_[exit->passage] = true;
        }
    }
}

/// Charges each lock to the nearest zone that lies on every way to it, and what that cannot pay to the next such zone.
void QuestZones::count_keys(const QuestRules& rules, const DominatorTree& dominators) {
    const Links& links = rules.links();
    std::vector<std::map<int, int>> owed(zones_.size());
    for (const int zone : dominators.leaves_first()) {
        for (const Link* exit : zones_[zone].exits) {
            if (!exit->key() || !exit->passing().spends ||
                exit->travel != exit->passing().one_way.value_or(Travel::forwards))
                continue;
            ++owed[dominators.common_dominator(zone, zone_of(exit->to))][*exit->key()];
        }
    }
    for (const int zone : dominators.leaves_first()) {
        for (const int room : zones_[zone].rooms_with_keys) {
            for (const auto& [holder, key] : links.keys_in(room)) --owed[zone][key];
        }
        for (const auto& [key, debt] : owed[zone]) {
            if (debt <= 0) continue;
            if (dominators.parent(zone) == zone) {
                has_enough_keys_ = false;
            } else {
                owed[dominators.parent(zone)][key] += debt;
            }
        }
    }
}

/// A drop does no harm if the goal stays within reach, without a key, wherever the player goes after it.
void QuestZones::find_risks_ahead(const Links& links, int goal) {
    const std::vector<bool> wins_freely =
        rooms_leading_to(links, {goal}, [](const Link& link, bool allowed) { return allowed && !link.key(); });
    const auto before_winning = [&](const Link& link, bool allowed) {
        return link.to != goal && (allowed || link.passing().stays_open);
    };
    std::vector<int> rooms;
    for (int room = 0; room < links.count(); ++room) {
        if (!wins_freely[room]) rooms.push_back(room);
    }
    const std::vector<bool> is_unsure = rooms_leading_to(links, rooms, before_winning);
    rooms.clear();
    const auto may_harm = [&](const Link& link) { return is_drop(link) && link.is_allowed() && is_unsure[link.to]; };
    for (int room = 0; room < links.count(); ++room) {
        if (room != goal && std::ranges::any_of(links.links_from(room), may_harm)) rooms.push_back(room);
    }
    has_risk_ahead_ = rooms_leading_to(links, rooms, before_winning);
}

}  // namespace undercroft
