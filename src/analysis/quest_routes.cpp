#include "analysis/quest_routes.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <queue>
#include <unordered_map>
#include <utility>

#include "geometry/breadth_first.hpp"
#include "geometry/bridges.hpp"

namespace undercroft {
namespace {

/// The lab asks for a winning route for every dungeon that it makes, so this is only a few milliseconds' work.
constexpr int64_t winning_route_budget = 600'000;
/// Where some play is known to strand the player, the window should not wait long for the very shortest.
constexpr int64_t known_stranding_budget = 2'000'000;

/// A route to the goal need enter no branch with only one way in, unless that holds the key to a lock on the way.
std::vector<bool> rooms_worth_entering(const Links& links, int from, int goal) {
    std::vector<std::pair<int, int>> ends(links.passage_count());
    for (const Link& link : links.all())
        (link.travel == Travel::forwards ? ends[link.passage].second : ends[link.passage].first) = link.to;
    const std::vector<bool> bridges = find_bridges(links.count(), ends);
    BreadthFirstSearch<> tree(links.count());
    tree.add_source(from);
    while (const auto room = tree.next()) {
        for (const Link& link : links.links_from(*room)) tree.reach(link.to);
    }
    std::multimap<int, int> unfetched;
    for (const auto& [room, key] : links.keys()) unfetched.emplace(key, room);

    std::vector<bool> rooms(links.count());
    BreadthFirstSearch<> search(links.count());
    search.add_source(goal);
    while (const auto room = search.next()) {
        rooms[*room] = true;
        for (const Link& link : links.links_from(*room)) {
            if (bridges[link.passage] && link.to != tree.parent(*room)) continue;
            search.reach(link.to);
            if (!link.key()) continue;
            const auto [first, last] = unfetched.equal_range(*link.key());
            for (auto key = first; key != last; ++key) search.reach(key->second);
            unfetched.erase(first, last);
        }
    }
    return rooms;
}

/// Searches for a play that ends in one way. It steps from event to event: a key picked up, something opened, a drop or
/// the goal. Unlike `QuestOutcomes` it takes no move for granted, since a player may leave a key lying.
class RouteSearch {
public:
    enum class Ending : uint8_t { won, stranded };

    RouteSearch(QuestOutcomes& outcomes, Ending ending, std::vector<bool> rooms)
        : outcomes_(outcomes),
          rules_(outcomes.rules()),
          ending_(ending),
          rooms_(std::move(rooms)),
          search_(rooms_.size()) {}

    /// Dijkstra's algorithm, over states.
    std::optional<QuestRoute> shortest(const PlayState& from, SearchBudget budget) {
        States states;
        using Entry = std::pair<int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        std::vector<States::value_type*> queued{&*states.try_emplace(from).first};
        for (queue.emplace(0, 0); !queue.empty();) {
            const int cost = queue.top().first;
            const States::value_type& here = *queued[queue.top().second];
            queue.pop();
            if (cost > here.second.cost) continue;
            if (here.second.prospect == Prospect::ended) return QuestRoute{links_to(here, states)};
            each_event(here.first, budget, [&](int room, const Link& link) {
                budget.spend_on_keeping(here.first.progress.byte_count());
                const auto [there, is_new] = states.try_emplace(after(here.first, link));
                Arrival& arrival = there->second;
                if (is_new) arrival.prospect = prospect_of(here.first, link, there->first);
                const bool counts = arrival.prospect == Prospect::ended || !rules_.is_corridor(link.to);
                const int total = cost + search_.distance(room) + counts;
                if (arrival.prospect == Prospect::none || (!is_new && total >= arrival.cost)) return Next::skip;
                arrival = {arrival.prospect, total, &here.first, room, &link};
                queue.emplace(total, static_cast<int>(queued.size()));
                queued.push_back(&*there);
                return Next::skip;
            });
        }
        return std::nullopt;
    }

    /// Takes the nearest event that leaves the ending possible, again and again.
    std::optional<QuestRoute> nearest_first(PlayState state) {
        QuestRoute route{.is_shortest = false};
        SearchBudget budget = SearchBudget::usual_for(rules_.links());
        for (Prospect prospect = Prospect::open; prospect != Prospect::ended;) {
            std::vector<Link> leg;
            each_event(state, budget, [&](int room, const Link& link) {
                const PlayState next = after(state, link);
                prospect = prospect_of(state, link, next);
                if (prospect == Prospect::open && ending_ == Ending::won && !outcomes_.can_win(next)) return Next::skip;
                if (prospect == Prospect::none) return Next::skip;
                if (prospect == Prospect::open && is_on_the_way(state, link)) return Next::go_through;
                leg = links_to(room, link);
                return Next::stop;
            });
            if (leg.empty()) return std::nullopt;
            for (const Link& link : leg) rules_.pass(state, link);
            route.links.insert(route.links.end(), leg.begin(), leg.end());
        }
        return route;
    }

private:
    /// Of the ending that is looked for.
    enum class Prospect : uint8_t { open, ended, none };
    enum class Next : uint8_t { skip, go_through, stop };

    /// The best way to a state so far: from an earlier one to a room, and out of that by a link.
    struct Arrival {
        Prospect prospect = Prospect::open;
        int cost = 0;
        const PlayState* before = nullptr;
        int room = 0;
        const Link* link = nullptr;
    };
    using States = std::unordered_map<PlayState, Arrival, ByOwnHash>;

    PlayState after(PlayState state, const Link& link) const {
        rules_.pass(state, link);
        return state;
    }

    /// Of a state that a link has led to from one whose prospect was open.
    Prospect prospect_of(const PlayState& before, const Link& link, const PlayState& state) {
        if (ending_ == Ending::won) return state.room == outcomes_.goal() ? Prospect::ended : Prospect::open;
        if (state.room == outcomes_.goal()) return Prospect::none;
        if (!rules_.spends_key(before.progress, link) && !outcomes_.zones().is_drop(link)) return Prospect::open;
        if (!outcomes_.may_strand(state)) return Prospect::none;
        return outcomes_.can_win(state) ? Prospect::open : Prospect::ended;
    }

    /// Whether an event is not worth going to for its own sake.
    bool is_on_the_way(const PlayState& state, const Link& link) const {
        if (rules_.has_new_keys(state.progress, link.to) || rules_.spends_key(state.progress, link)) return false;
        return outcomes_.zones().is_risk_free() || !rules_.opens(state.progress, link);
    }

    /// Offers `meet(room, link)` each event that can come next, the nearest first.
    template <class Meet>
    void each_event(const PlayState& state, SearchBudget& budget, const Meet& meet) {
        search_.restart(state.room);
        while (const auto room = search_.next()) {
            const std::span<const Link> links = rules_.links().links_from(*room);
            budget.spend(std::ssize(links));
            for (const Link& link : links) {
                if (!rooms_[link.to] || !rules_.can_pass(state.progress, link)) continue;
                const bool is_event = link.to == outcomes_.goal() || outcomes_.zones().is_drop(link) ||
                                      rules_.opens(state.progress, link) ||
                                      rules_.has_new_keys(state.progress, link.to);
                const Next next = is_event ? meet(*room, link) : Next::go_through;
                if (next == Next::stop) return;
                if (next == Next::skip) continue;
                rules_.is_corridor(link.to) ? search_.reach_free_from(*room, link.to, &link)
                                            : search_.reach(link.to, &link);
            }
        }
    }

    /// By way of the last search.
    std::vector<Link> links_to(int room, const Link& last) const {
        std::vector<Link> links;
        for (const Link* link : search_.path_to(room)) links.push_back(*link);
        links.push_back(last);
        return links;
    }

    std::vector<Link> links_to(const States::value_type& end, const States& states) {
        SearchBudget unbounded(INT64_MAX);
        std::vector<Link> links;
        for (const Arrival* arrival = &end.second; arrival->before; arrival = &states.at(*arrival->before)) {
            each_event(*arrival->before, unbounded,
                       [&](int, const Link& link) { return &link == arrival->link ? Next::stop : Next::skip; });
            const std::vector<Link> leg = links_to(arrival->room, *arrival->link);
            links.insert(links.begin(), leg.begin(), leg.end());
        }
        return links;
    }

    QuestOutcomes& outcomes_;
    const QuestRules& rules_;
    Ending ending_;
    /// Those that it may enter.
    std::vector<bool> rooms_;
    BreadthFirstSearch<const Link*> search_;
};

}  // namespace

std::optional<QuestRoute> winning_route(QuestOutcomes& outcomes, const PlayState& from) {
    if (from.room == outcomes.goal()) return QuestRoute();
    if (!outcomes.can_win(from)) return std::nullopt;
    RouteSearch search(outcomes, RouteSearch::Ending::won,
                       rooms_worth_entering(outcomes.rules().links(), from.room, *outcomes.goal()));
    try {
        return search.shortest(from, SearchBudget(winning_route_budget));
    } catch (const SearchLimitReached&) {
        return search.nearest_first(from);
    }
}

std::optional<QuestRoute> stranding_route(QuestOutcomes& outcomes) {
    const Links& links = outcomes.rules().links();
    const PlayState& start = outcomes.rules().start();
    if (start.room == outcomes.goal() || !outcomes.may_strand(start)) return std::nullopt;
    RouteSearch search(outcomes, RouteSearch::Ending::stranded, std::vector(links.count(), true));
    try {
        const bool is_known = !outcomes.zones().has_risk_ahead(start.room);
        return search.shortest(start, is_known ? SearchBudget(known_stranding_budget) : SearchBudget::usual_for(links));
    } catch (const SearchLimitReached&) {
        outcomes.budget = SearchBudget::usual_for(links);
        // To find none this way proves nothing.
        if (std::optional<QuestRoute> route = search.nearest_first(start)) return route;
        throw;
    }
}

}  // namespace undercroft
