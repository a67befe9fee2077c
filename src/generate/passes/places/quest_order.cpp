#include "generate/passes/places/quest_order.hpp"

#include "analysis/key_search.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace undercroft::places {
namespace {

/// By a room's number, its turn for a player who collects keys. One that is never reached comes last.
std::vector<int> turns_of(const Dungeon& dungeon, const Links& links) {
    std::vector<int> turns(links.count(), links.count());
    if (!dungeon.start) return turns;
    BreadthFirstSearch<> search(links.count());
    search.add_source(links.number_of(*dungeon.start));
    search_with_keys(links, search, [&](int from, const Link& link) { search.reach_from(from, link.to); });
    int turn = 0;
    for (const int room : search.order()) turns[room] = turn++;
    return turns;
}

Barrier barrier_for(const std::string& item, const NamedValues<Barrier>& item_locks) {
    const std::string keyword = regions::as_keyword(item);
    const auto found = std::ranges::find_if(
        item_locks, [&](const auto& entry) { return regions::as_keyword(entry.first) == keyword; });
    return found == item_locks.end() ? Barrier::door : found->second;
}

}  // namespace

std::vector<PlannedPlace> plan_places(const Dungeon& dungeon, const NamedValues<Barrier>& item_locks) {
    const Links links(dungeon);
    const regions::Keywords inherited = surroundings_table().read(dungeon.recipe).keywords;
    std::vector<PlannedPlace> places;
    std::map<RoomRef, size_t> entered_from;
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.place.empty()) continue;
        entered_from.emplace(stairs.from.room, places.size());
        Surroundings& surroundings = places.emplace_back(PlannedPlace{&stairs, {inherited}}).surroundings;
        for (const std::string& keyword : dungeon.room(stairs.from.room).keywords)
            regions::add_once(surroundings.keywords, keyword);
        surroundings.holds_goal = stairs.from.room == dungeon.goal;
    }
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& key : dungeon.level(level).features) {
            if (!key.is_key() || key.location != FeatureLocation::inside) continue;
            OuterKey prize{*key.key, key.label, key.key_kind};
            // Where a move can hurt, going back for an item may be impossible, so no place needs one.
            if (!key.label.empty() && key.key_kind == KeyKind::plain && !links.has_passing_rules())
                prize.opens = barrier_for(key.label, item_locks);
            places[entered_from.at({level, key.room})].surroundings.prizes.push_back(std::move(prize));
        }
    }

    const std::vector<int> turns = turns_of(dungeon, links);
    std::ranges::stable_sort(places, {}, [&](const PlannedPlace& place) {
        const bool can_wait = place.surroundings.holds_goal && place.surroundings.prizes.empty();
        return std::pair(can_wait, turns[links.number_of(place.stairs->from.room)]);
    });

    std::vector<OuterKey> items;
    for (PlannedPlace& place : places) {
        Surroundings& surroundings = place.surroundings;
        Random random = Random(dungeon.recipe.seed, "items").fork(static_cast<int>(items.size()));
        // The newest item, and perhaps an older one.
        if (!items.empty()) surroundings.brought.push_back(items.back());
        if (items.size() > 1 && (surroundings.holds_goal || random.chance(50)))
            surroundings.brought.push_back(items[random.below(static_cast<int>(items.size()) - 1)]);
        std::ranges::copy_if(surroundings.prizes, std::back_inserter(items),
                             [](const OuterKey& prize) { return prize.opens.has_value(); });
    }
    return places;
}

}  // namespace undercroft::places
