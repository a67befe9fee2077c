#include "analysis/itinerary.hpp"

#include <map>
#include <set>
#include <utility>

#include "analysis/quest_routes.hpp"
#include "geometry/breadth_first.hpp"

namespace undercroft {
namespace {

/// Explores depth first. Corridors are only a means of getting to rooms.
class ItineraryPlanner {
public:
    ItineraryPlanner(const Dungeon& dungeon, const Links& links)
        : links_(links), rooms_(links.count()), search_(links.count()), here_(links.number_of(*dungeon.start)) {
        for (int number = 0; number < links.count(); ++number) {
            rooms_[number].is_corridor = dungeon.room(links.room_of(number)).kind == RoomKind::corridor;
            for (const Link& link : links.links_from(number)) {
                if (link.key()) unseen_locks_.insert(*link.key());
            }
        }
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Feature& feature : dungeon.level(level).features) {
                if (!feature.is_key()) continue;
                RoomProgress& room = rooms_[links.number_of({level, feature.room})];
                room.keys.push_back(*feature.key);
                room.is_corridor = false;
            }
        }
        has_locks_ = !unseen_locks_.empty();
        if (dungeon.goal) goal_ = links.number_of(*dungeon.goal);
        if (goal_) rooms_[*goal_].is_corridor = false;
        if (links.has_passing_rules()) state_ = quest_.emplace(dungeon, links, goal_).rules().start();
        mark_main_route();
    }

    std::vector<ItineraryLeg> explore() && {
        legs_.reserve(rooms_.size());
        legs_.emplace_back();
        arrive();
        while (here_ != goal_) {
            if (!open_rooms_.empty()) {
                explore_from(open_rooms_.back());
            } else if (!postponed_.empty()) {
                const int room = postponed_.back();
                postponed_.pop_back();
                if (!rooms_[room].visited) visit(room);
            } else if (quest_) {
                if (!visit_nearest() && !head_for_goal()) break;
            } else if (goal_in_sight_) {
                visit(*goal_);
            } else {
                break;
            }
        }
        return std::move(legs_);
    }

private:
    struct RoomProgress {
        bool is_corridor = false;
        bool on_main_route = false;
        bool visited = false;
        bool postponed = false;
        std::vector<int> keys;
    };

    /// Whether a route may spend keys and take drops.
    enum class Risks : uint8_t { avoided, taken };

    bool can_pass(const Link& link) const {
        if (quest_) return quest_->rules().can_pass(state_.progress, link);
        return !has_locks_ || !link.key() || held_.contains(*link.key());
    }

    bool is_risky(const Link& link) const {
        return quest_ && (quest_->zones().is_drop(link) || quest_->rules().spends_key(state_.progress, link));
    }

    bool is_open(const Link& link, Risks risks) const {
        return can_pass(link) && (risks == Risks::taken || !is_risky(link));
    }

    bool is_known(int room) const { return rooms_[room].visited || rooms_[room].is_corridor; }

    /// Whether the player has the keys for all of a route, and can win after it if they could before.
    bool is_safe(const std::vector<Link>& route) {
        PlayState state = state_;
        for (const Link& link : route) {
            if (!quest_->rules().can_pass(state.progress, link)) return false;
            quest_->rules().pass(state, link);
        }
        try {
            return quest_->can_win(state) || !quest_->can_win(state_);
        } catch (const SearchLimitReached&) {
            return true;
        }
    }

    /// Breadth first. `may_enter(room, link)` says whether to go through, and the search ends when `done` is reached.
    template <class Meet>
    void search(int from, std::optional<int> done, const Meet& may_enter) {
        search_.restart(from);
        for (auto room = search_.next(); room && !(done && search_.has_reached(*done)); room = search_.next()) {
            for (const Link& link : links_.links_from(*room)) {
                if (!search_.has_reached(link.to) && may_enter(*room, link)) search_.reach(link.to, link);
            }
        }
    }

    /// A player who knew the map would leave these rooms until the side branches are done.
    void mark_main_route() {
        if (!goal_) return;
        search(here_, goal_, [](int, const Link& link) { return link.is_allowed(); });
        for (const Link& link : search_.path_to(*goal_)) rooms_[link.to].on_main_route = true;
    }

    void explore_from(int base) {
        std::vector<std::pair<int, Link>> locks;
        std::optional<int> best;
        const auto rank = [&](int room) { return std::pair(rooms_[room].on_main_route, room); };
        search(base, {}, [&](int room, const Link& link) {
            const RoomProgress& beyond = rooms_[link.to];
            if (!can_pass(link)) {
                if (!beyond.visited && link.is_allowed()) locks.emplace_back(room, link);
                return false;
            }
            // A real risk waits until nothing else is left.
            if (is_risky(link) && !quest_->zones().is_risk_free()) return false;
            if (beyond.is_corridor) return true;
            if (!beyond.visited && !should_postpone(link.to) && (!best || rank(link.to) < rank(*best))) best = link.to;
            return false;
        });
        for (const auto& [room, link] : locks) {
            if (!unseen_locks_.erase(*link.key())) continue;
            if (auto route = route_to(room, Risks::avoided)) take({std::move(*route), link});
            return;
        }
        if (best && visit(*best)) return;
        for (const auto& lock : locks) {
            std::vector<int>& bases = waiting_[*lock.second.key()];
            if (bases.empty() || bases.back() != base) bases.push_back(base);
        }
        open_rooms_.pop_back();
    }

    /// The goal waits for everything else, and a key for its lock to be seen, unless nothing else is left.
    bool should_postpone(int number) {
        RoomProgress& room = rooms_[number];
        if (number == goal_) return goal_in_sight_ = true;
        if (std::ranges::none_of(room.keys, [&](int key) { return unseen_locks_.contains(key); })) return false;
        if (!room.postponed) postponed_.push_back(number);
        return room.postponed = true;
    }

    /// By the fewest links, through rooms already seen.
    std::optional<std::vector<Link>> route_to(int target, Risks risks) {
        search(here_, target,
               [&](int, const Link& link) { return is_open(link, risks) && (link.to == target || is_known(link.to)); });
        if (!search_.has_reached(target)) return std::nullopt;
        std::vector<Link> route = search_.path_to(target);
        if (risks == Risks::taken && !is_safe(route)) return std::nullopt;
        return route;
    }

    void take(ItineraryLeg leg) {
        if (!leg.route.empty()) here_ = leg.route.back().to;
        for (size_t i = 0; quest_ && i < leg.route.size(); ++i) {
            quest_->rules().pass(state_, leg.route[i]);
            if (leg.route[i].key()) unseen_locks_.erase(*leg.route[i].key());
        }
        const bool is_visit = !leg.lock;
        legs_.push_back(std::move(leg));
        if (is_visit) arrive();
    }

    /// It can fail only where there are passing rules.
    bool visit(int room) {
        std::optional<std::vector<Link>> route = route_to(room, Risks::avoided);
        if (!route && quest_ && quest_->zones().is_risk_free()) route = route_to(room, Risks::taken);
        if (route) take({std::move(*route)});
        return route.has_value();
    }

    /// Goes to the nearest new room but the goal, taking a risk only if there is no other way, and never a fatal one.
    bool visit_nearest() {
        for (const Risks risks : {Risks::avoided, Risks::taken}) {
            bool found = false;
            std::vector<Link> route;
            search(here_, {}, [&](int room, const Link& link) {
                if (found || !is_open(link, risks) || link.to == goal_) return false;
                if (is_known(link.to)) return true;
                route = search_.path_to(room);
                route.push_back(link);
                found = risks == Risks::avoided || is_safe(route);
                return false;
            });
            if (!found) continue;
            take({std::move(route)});
            return true;
        }
        return false;
    }

    /// Follows a winning route as far as its first new room.
    bool head_for_goal() {
        if (!goal_) return false;
        std::optional<std::vector<Link>> route;
        try {
            if (std::optional<QuestRoute> winning = winning_route(*quest_, state_)) route = std::move(winning->links);
        } catch (const SearchLimitReached&) {
            route = route_to(*goal_, Risks::taken);
        }
        if (!route) return false;
        route->erase(std::ranges::find_if(*route, [&](const Link& link) { return !is_known(link.to); }) + 1,
                     route->end());
        take({std::move(*route)});
        return true;
    }

    void arrive() {
        rooms_[here_].visited = true;
        for (const int key : rooms_[here_].keys) {
            held_.insert(key);
            const std::vector<int> bases = std::exchange(waiting_[key], {});
            open_rooms_.insert(open_rooms_.end(), bases.begin(), bases.end());
        }
        open_rooms_.push_back(here_);
    }

    const Links& links_;
    std::vector<RoomProgress> rooms_;
    BreadthFirstSearch<Link> search_;
    int here_;
    std::optional<int> goal_;
    bool goal_in_sight_ = false;
    bool has_locks_ = false;
    /// These two are kept only where there are passing rules.
    std::optional<QuestOutcomes> quest_;
    PlayState state_;
    /// Rooms that may still have a link to somewhere new, the latest last.
    std::vector<int> open_rooms_;
    std::vector<int> postponed_;
    std::set<int> held_;
    std::set<int> unseen_locks_;
    /// For each key, the rooms to go back to with it.
    std::map<int, std::vector<int>> waiting_;

    std::vector<ItineraryLeg> legs_;
};

}  // namespace

std::vector<ItineraryLeg> itinerary_of(const Dungeon& dungeon, const Links& links) {
    return ItineraryPlanner(dungeon, links).explore();
}

}  // namespace undercroft
