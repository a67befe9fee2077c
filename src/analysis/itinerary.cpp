#include "analysis/itinerary.hpp"

#include <map>
#include <set>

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

    bool is_open(const Link& link) const { return !has_locks_ || !link.key() || held_.contains(*link.key()); }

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
        search(here_, goal_, [](int, const Link&) { return true; });
        for (const Link& link : search_.path_to(*goal_)) rooms_[link.to].on_main_route = true;
    }

    void explore_from(int base) {
        std::vector<std::pair<int, Link>> locks;
        std::optional<int> best;
        const auto rank = [&](int room) { return std::pair(rooms_[room].on_main_route, room); };
        search(base, {}, [&](int room, const Link& link) {
            const RoomProgress& beyond = rooms_[link.to];
            if (!is_open(link)) {
                if (!beyond.visited) locks.emplace_back(room, link);
                return false;
            }
            if (beyond.is_corridor) return true;
            if (!beyond.visited && !should_postpone(link.to) && (!best || rank(link.to) < rank(*best))) best = link.to;
            return false;
        });
        for (const auto& [room, link] : locks) {
            if (!unseen_locks_.erase(*link.key())) continue;
            legs_.push_back({go_to(room), link});
            return;
        }
        if (best) return visit(*best);
        for (const auto& lock : locks) waiting_[*lock.second.key()].push_back(base);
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
    std::vector<Link> go_to(int target) {
        search(here_, target, [&](int, const Link& link) {
            return is_open(link) && (link.to == target || rooms_[link.to].visited || rooms_[link.to].is_corridor);
        });
        here_ = target;
        return search_.path_to(target);
    }

    void visit(int room) {
        legs_.push_back({go_to(room)});
        arrive();
    }

    void arrive() {
        rooms_[here_].visited = true;
        for (const int key : rooms_[here_].keys) {
            held_.insert(key);
            const std::vector<int>& bases = waiting_[key];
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
