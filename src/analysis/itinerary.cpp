#include "analysis/itinerary.hpp"

#include <map>
#include <set>
#include <tuple>

namespace undercroft {
namespace {

/// Explores depth first. Corridors are only a means of getting to rooms.
class Explorer {
public:
    Explorer(const Dungeon& dungeon, const Links& links)
        : links_(links), rooms_(links.count()), here_(links.number_of(*dungeon.start)) {
        for (int number = 0; number < links.count(); ++number) {
            rooms_[number].is_corridor = dungeon.room(links.room_of(number)).kind == RoomKind::corridor;
            for (const Link& way : links.links_from(number)) {
                if (way.key()) unseen_locks_.insert(*way.key());
            }
        }
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Feature& feature : dungeon.level(level).features) {
                if (!feature.is_key()) continue;
                Known& room = rooms_[links.number_of({level, feature.room})];
                room.keys.push_back(*feature.key);
                room.is_corridor = false;
            }
        }
        has_locks_ = !unseen_locks_.empty();
        if (dungeon.goal) goal_ = links.number_of(*dungeon.goal);
        if (goal_) rooms_[*goal_].is_corridor = false;
        mark_main_route();
    }

    std::vector<Errand> explore() && {
        errands_.reserve(rooms_.size());
        errands_.emplace_back();
        arrive();
        while (here_ != goal_) {
            if (!trail_.empty()) {
                explore_from(trail_.back());
            } else if (!put_off_.empty()) {
                const int room = put_off_.back();
                put_off_.pop_back();
                if (!rooms_[room].visited) visit(room);
            } else if (goal_in_sight_) {
                visit(*goal_);
            } else {
                break;
            }
        }
        return std::move(errands_);
    }

private:
    struct Known {
        bool is_corridor = false;
        bool on_main_route = false;
        bool visited = false;
        bool put_off = false;
        std::vector<int> keys;
        /// The last search that reached it, and how.
        int search = 0;
        int came_from = 0;
        const Link* came_by = nullptr;
    };

    bool is_open(const Link& way) const { return !has_locks_ || !way.key() || held_.contains(*way.key()); }

    /// Breadth first. `meet(room, way)` says whether to go through, and the search ends when `done` is reached.
    template <class Meet>
    void search(int from, std::optional<int> done, const Meet& meet) {
        queue_.assign(1, from);
        rooms_[from].search = ++searches_;
        for (size_t next = 0; next < queue_.size() && !(done && rooms_[*done].search == searches_); ++next) {
            const int room = queue_[next];
            for (const Link& way : links_.links_from(room)) {
                Known& beyond = rooms_[way.to];
                if (beyond.search == searches_ || !meet(room, way)) continue;
                std::tie(beyond.search, beyond.came_from, beyond.came_by) = std::tuple(searches_, room, &way);
                queue_.push_back(way.to);
            }
        }
    }

    /// A player who knew the map would leave these rooms until the side ways are done.
    void mark_main_route() {
        if (!goal_) return;
        search(here_, goal_, [](int, const Link&) { return true; });
        if (rooms_[*goal_].search != searches_) return;
        for (int room = *goal_; room != here_; room = rooms_[room].came_from) rooms_[room].on_main_route = true;
    }

    void explore_from(int base) {
        std::vector<std::pair<int, Link>> locks;
        std::optional<int> best;
        const auto rank = [&](int room) { return std::pair(rooms_[room].on_main_route, room); };
        search(base, {}, [&](int room, const Link& way) {
            const Known& beyond = rooms_[way.to];
            if (!is_open(way)) {
                if (!beyond.visited) locks.emplace_back(room, way);
                return false;
            }
            if (beyond.is_corridor) return true;
            if (!beyond.visited && !should_wait(way.to) && (!best || rank(way.to) < rank(*best))) best = way.to;
            return false;
        });
        for (const auto& [room, way] : locks) {
            if (!unseen_locks_.erase(*way.key())) continue;
            errands_.push_back({go_to(room), way});
            return;
        }
        if (best) return visit(*best);
        for (const auto& lock : locks) waiting_[*lock.second.key()].push_back(base);
        trail_.pop_back();
    }

    /// The goal waits for everything else, and a key for its lock to be seen, unless nothing else is left.
    bool should_wait(int number) {
        Known& room = rooms_[number];
        if (number == goal_) return goal_in_sight_ = true;
        if (std::ranges::none_of(room.keys, [&](int key) { return unseen_locks_.contains(key); })) return false;
        if (!room.put_off) put_off_.push_back(number);
        return room.put_off = true;
    }

    /// By the fewest ways, through rooms already seen.
    std::vector<Link> go_to(int target) {
        search(here_, target, [&](int, const Link& way) {
            return is_open(way) && (way.to == target || rooms_[way.to].visited || rooms_[way.to].is_corridor);
        });
        size_t count = 0;
        for (int room = target; room != here_; room = rooms_[room].came_from) ++count;
        std::vector<Link> ways(count);
        for (int room = target; room != here_; room = rooms_[room].came_from) ways[--count] = *rooms_[room].came_by;
        here_ = target;
        return ways;
    }

    void visit(int room) {
        errands_.push_back({go_to(room)});
        arrive();
    }

    void arrive() {
        rooms_[here_].visited = true;
        for (const int key : rooms_[here_].keys) {
            held_.insert(key);
            const std::vector<int>& bases = waiting_[key];
            trail_.insert(trail_.end(), bases.begin(), bases.end());
        }
        trail_.push_back(here_);
    }

    const Links& links_;
    std::vector<Known> rooms_;
    int here_;
    std::optional<int> goal_;
    bool goal_in_sight_ = false;
    bool has_locks_ = false;
    /// Rooms that may still have a way to somewhere new, the latest last.
    std::vector<int> trail_;
    std::vector<int> put_off_;
    std::set<int> held_;
    std::set<int> unseen_locks_;
    /// For each key, the rooms to go back to with it.
    std::map<int, std::vector<int>> waiting_;
    std::vector<int> queue_;
    int searches_ = 0;
    std::vector<Errand> errands_;
};

}  // namespace

std::vector<Errand> itinerary_of(const Dungeon& dungeon, const Links& links) {
    return Explorer(dungeon, links).explore();
}

}  // namespace undercroft
