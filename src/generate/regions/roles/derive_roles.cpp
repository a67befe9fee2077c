#include "generate/regions/roles/derive_roles.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "analysis/key_search.hpp"
#include "analysis/links.hpp"
#include "geometry/breadth_first.hpp"

namespace undercroft::regions {
namespace {

/// In cells. They are the bounds of a graph's small and large rooms.
constexpr double largest_small_room = 19.5;
constexpr double smallest_large_room = 56;

class RoleDeriver {
public:
    explicit RoleDeriver(const Dungeon& dungeon)
        : dungeon_(dungeon),
          links_(dungeon),
          start_(links_.number_of(dungeon.start.value_or(RoomRef()))),
          roles_(links_.count()),
          play_(links_.count()) {
        rooms_.reserve(links_.count());
        for (const LevelEntry& entry : dungeon.levels) {
            for (const Room& room : entry.level->rooms) rooms_.push_back(&room);
        }
    }

    DungeonRoles run(CriticalRoute route) && {
        if (!rooms_.empty()) {
            play_.add_source(start_);
            search_with_keys(links_, play_, [&](int from, const Link& link) { play_.reach_from(from, link.to); });
            mark_shapes_and_contents();
            mark_depths_and_secrets();
            mark_key_areas();
            mark_dead_ends();
            const std::optional<int> boss = boss_room();
            if (boss) roles_[*boss].add(DerivedRole::boss_room);
            if (route == CriticalRoute::shortest || !mark_planned_path())
                mark_path_to(dungeon_.goal ? links_.number_of(*dungeon_.goal) : boss.value_or(start_));
        }
        for (int number = 0; number < links_.count(); ++number) {
            if (!is_room(number)) roles_[number] = {};
        }
        DungeonRoles by_level;
        auto first = roles_.begin();
        for (const LevelEntry& entry : dungeon_.levels) {
            const auto last = first + std::ssize(entry.level->rooms);
            by_level.emplace_back(std::exchange(first, last), last);
        }
        return by_level;
    }

private:
    bool is_room(int number) const { return rooms_[number]->kind == RoomKind::room && !rooms_[number]->rects.empty(); }
    void mark(RoomRef room, DerivedRole role) { roles_[links_.number_of(room)].add(role); }

    void mark_shapes_and_contents() {
        if (dungeon_.start) mark(*dungeon_.start, DerivedRole::start);
        if (dungeon_.goal) mark(*dungeon_.goal, DerivedRole::goal);
        for (int index = 0; index < dungeon_.level_count(); ++index) {
            const Level& level = dungeon_.level(index);
            for (const Feature& feature : level.features) {
                if (feature.is_key() && feature.location != FeatureLocation::outside)
                    mark({index, feature.room}, DerivedRole::key_room);
            }
            for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
                const Room& room = level.rooms[id];
                if (room.shape) mark({index, id}, room.is_cave() ? DerivedRole::cave : DerivedRole::round);
                // Slots are all of one size.
                if (level.region_lattice()) continue;
                const double area = room.area_in_cells();
                if (area <= largest_small_room) mark({index, id}, DerivedRole::small);
                if (area >= smallest_large_room) mark({index, id}, DerivedRole::large);
            }
        }
    }

    /// For each room, how many rooms lie before it with every lock open, or `unreached`.
    std::vector<int> rooms_from_start(bool through_secrets) const {
        BreadthFirstSearch<> search(links_.count());
        search.add_source(start_);
        while (const auto room = search.next()) {
            for (const Link& link : links_.links_from(*room)) {
                if (!link.is_allowed() || (link.secret() && !through_secrets)) continue;
                if (is_room(link.to)) {
                    search.reach(link.to);
                } else {
                    search.reach_free_from(*room, link.to);
                }
            }
        }
        return search.distances();
    }

    void mark_depths_and_secrets() {
        const std::vector<int> steps = rooms_from_start(true);
        const std::vector<int> openly =
            std::ranges::any_of(links_.all(), &Link::secret) ? rooms_from_start(false) : steps;
        // The goal is deep, however far the side paths go on, unless a lock is all that parts it from the start.
        const int farthest = std::ranges::max(steps);
        const int to_goal = dungeon_.goal ? steps[links_.number_of(*dungeon_.goal)] : farthest;
        const int full_depth = std::max(to_goal, (farthest + 1) / 2);
        constexpr std::array thirds{DerivedRole::shallow, DerivedRole::midway, DerivedRole::deep};
        for (int number = 0; number < links_.count(); ++number) {
            if (steps[number] == Links::unreached) {
                roles_[number].add(DerivedRole::cut_off);
                continue;
            }
            roles_[number].add(thirds.at(int64_t{3} * std::min(steps[number], full_depth) / (full_depth + 1)));
            if (openly[number] == Links::unreached) roles_[number].add(DerivedRole::hidden);
        }
    }

    /// All that is open is explored before the next lock is, so a lock with a way round it has no area.
    void mark_key_areas() {
        BreadthFirstSearch<std::optional<int>> search(links_.count());
        std::set<int> held;
        std::deque<const Link*> openable;
        std::multimap<int, const Link*> shut;
        search.add_source(start_);
        while (true) {
            while (const auto room = search.next()) {
                const std::optional<int> area = roles_[*room].behind_key = search.via(*room);
                for (const auto& [holder, key] : links_.keys_in(*room)) {
                    held.insert(key);
                    for (auto [lock, last] = shut.equal_range(key); lock != last; lock = shut.erase(lock))
                        openable.push_back(lock->second);
                }
                for (const Link& link : links_.links_from(*room)) {
                    if (!link.is_allowed()) continue;
                    if (const std::optional<int> key = link.key(); !key) {
                        search.reach(link.to, area);
                    } else if (held.contains(*key)) {
                        openable.push_back(&link);
                    } else {
                        shut.emplace(*key, &link);
                    }
                }
            }
            if (openable.empty() && shut.empty()) return;
            // A key that nobody can get has its area too.
            if (openable.empty()) openable.push_back(shut.extract(shut.begin()).mapped());
            search.reach_from(start_, openable.front()->to, openable.front()->key());
            openable.pop_front();
        }
    }

    void mark_dead_ends() {
        // Stairs that leave the map lead on, as the start and the goal do. Not so those into a place, which come
        // with a design that was chosen by these roles.
        std::vector<bool> leads_on(links_.count());
        leads_on[start_] = true;
        if (dungeon_.goal) leads_on[links_.number_of(*dungeon_.goal)] = true;
        for (const Stairs& stairs : dungeon_.stairs) {
            if (!stairs.to && stairs.place.empty()) leads_on[links_.number_of(stairs.from.room)] = true;
        }
        std::vector<bool> is_stub(links_.count());
        const auto only_neighbour = [&](int number) -> std::optional<int> {
            std::optional<int> only;
            for (const Link& link : links_.links_from(number)) {
                if (is_stub[link.to] || link.to == only) continue;
                if (only) return std::nullopt;
                only = link.to;
            }
            return only;
        };
        // A corridor that leads nowhere is no way on.
        for (int number = 0; number < links_.count(); ++number) {
            for (int end = number; !is_room(end) && !leads_on[end] && !is_stub[end];) {
                const std::optional<int> next = only_neighbour(end);
                if (!next) break;
                is_stub[std::exchange(end, *next)] = true;
            }
        }
        for (int number = 0; number < links_.count(); ++number) {
            if (!leads_on[number] && only_neighbour(number)) roles_[number].add(DerivedRole::dead_end);
        }
    }

    /// The designer's, or else the goal, or else a room that is both deep and roomy.
    std::optional<int> boss_room() const {
        constexpr int large_enough = 60;
        const auto designed =
            std::ranges::find_if(rooms_, [](const Room* room) { return has_role(*room, boss_room_role); });
        if (designed != rooms_.end()) return static_cast<int>(designed - rooms_.begin());
        if (dungeon_.goal) return links_.number_of(*dungeon_.goal);
        const int deepest = std::max(1, std::ranges::max(play_.distances()));
        std::optional<int> best;
        int best_score = 0;
        for (int number = 0; number < links_.count(); ++number) {
            const auto depth = static_cast<int>(int64_t{100} * play_.distance(number) / deepest);
            if (!is_room(number) || rooms_[number]->drawn || depth < 50) continue;
            const int score = depth + std::min(large_enough, static_cast<int>(rooms_[number]->area_in_cells()));
            if (score <= best_score) continue;
            best = number;
            best_score = score;
        }
        return best;
    }

    /// False if there is no plan, or the start or the goal has been moved since.
    bool mark_planned_path() {
        const auto path = std::ranges::find(dungeon_.paths, PathKind::critical, &Path::kind);
        if (path == dungeon_.paths.end() || path->rooms.empty() || path->rooms.front() != dungeon_.start ||
            path->rooms.back() != dungeon_.goal)
            return false;
        for (const RoomRef room : path->rooms) mark(room, DerivedRole::critical_path);
        return true;
    }

    void mark_path_to(int end) {
        if (!play_.has_reached(end)) return;
        for (int room = end; room != BreadthFirstSearch<>::none; room = play_.parent(room))
            roles_[room].add(DerivedRole::critical_path);
    }

    const Dungeon& dungeon_;
    Links links_;
    int start_;
    /// These two are by the rooms' numbers in `links_`.
    std::vector<const Room*> rooms_;
    std::vector<DerivedRoles> roles_;
    /// How a player who collects keys first comes to each room.
    BreadthFirstSearch<> play_;
};

}  // namespace

DungeonRoles derive_roles(const Dungeon& dungeon, CriticalRoute route) {
    return RoleDeriver(dungeon).run(route);
}

}  // namespace undercroft::regions
