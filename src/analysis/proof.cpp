#include "analysis/proof.hpp"

#include <algorithm>

#include "analysis/footpath.hpp"
#include "analysis/quest_routes.hpp"

namespace undercroft {
namespace {

/// The only way on from a corridor that has just been entered.
const Link* link_onward(const QuestRules& rules, const PlayState& state, const Link& came_by) {
    const std::span<const Link> ends = rules.links().links_from(state.room);
    if (!rules.is_corridor(state.room) || ends.size() != 2) return nullptr;
    const Link& onward = ends[ends[0].passage == came_by.passage ? 1 : 0];
    return rules.can_pass(state.progress, onward) && !rules.spends_key(state.progress, onward) ? &onward : nullptr;
}

StrandingPlay play_along(const Dungeon& dungeon, QuestOutcomes& outcomes, const QuestRoute& route) {
    const QuestRules& rules = outcomes.rules();
    const Links& links = rules.links();
    StrandingPlay play{.start = *dungeon.start, .fatal_step = route.links.size() - 1, .is_shortest = route.is_shortest};
    PlayState state = rules.start();
    const auto take = [&](const Link& link) {
        const CrossingCells cells = crossing_cells_of(dungeon, links.room_of(state.room), link);
        play.steps.push_back(
            {links.room_of(link.to), link.passage, cells.near, cells.far, rules.spends_key(state.progress, link)});
        rules.pass(state, link);
    };
    for (const Link& link : route.links) take(link);

    outcomes.budget = SearchBudget::usual_for(links);
    try {
        const std::vector<bool> reachable = outcomes.reachable_from(state);
        for (int room = 0; room < links.count(); ++room) {
            if (!reachable[room]) play.out_of_reach.push_back(links.room_of(room));
        }
    } catch (const SearchLimitReached&) {
        play.out_of_reach = {*dungeon.goal};
    }

    // The count ends a ring of corridors.
    const Link* link = &route.links.back();
    for (int left = links.count(); left > 0 && (link = link_onward(rules, state, *link)) != nullptr; --left)
        take(*link);
    return play;
}

}  // namespace

QuestProof prove_quest(const Dungeon& dungeon, const Links& links) {
    QuestProof proof;
    for (const int distance : links.explore(*dungeon.start)) proof.reachable.push_back(distance != Links::unreached);
    if (!links.has_passing_rules()) return proof;

    QuestOutcomes outcomes(dungeon, links, dungeon.goal ? std::optional(links.number_of(*dungeon.goal)) : std::nullopt);
    const PlayState& start = outcomes.rules().start();
    try {
        proof.reachable = outcomes.reachable_from(start);
    } catch (const SearchLimitReached&) {
        proof.is_complete = false;
    }
    outcomes.budget = SearchBudget::usual_for(links);
    try {
        if (!outcomes.can_win(start)) return proof;
        if (const auto route = stranding_route(outcomes)) proof.stranding = play_along(dungeon, outcomes, *route);
    } catch (const SearchLimitReached&) {
        proof.is_complete = false;
    }
    return proof;
}

std::optional<std::vector<Link>> shortest_win(const Dungeon& dungeon, const Links& links, int goal) {
    QuestOutcomes outcomes(dungeon, links, goal);
    try {
        std::optional<QuestRoute> route = winning_route(outcomes, outcomes.rules().start());
        return route ? std::optional(std::move(route->links)) : std::nullopt;
    } catch (const SearchLimitReached&) {
        return std::nullopt;
    }
}

}  // namespace undercroft
