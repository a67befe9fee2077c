#include "analysis/links.hpp"

#include <map>
#include <numeric>
#include <set>

namespace undercroft {

Links::Links(const Dungeon& dungeon) : first_room_{0} {
    for (const LevelEntry& entry : dungeon.levels) {
        first_room_.push_back(first_room_.back() + static_cast<int>(entry.level->rooms.size()));
    }
    const auto each_link = [&](const auto& visit) {
        const auto both_ways = [&](RoomRef a, RoomRef b, const Opening* opening, const Stairs* stairs) {
            visit(number_of(a), Link{number_of(b), opening, stairs});
            visit(number_of(b), Link{number_of(a), opening, stairs});
        };
        for (int level = 0; level < dungeon.level_count(); ++level) {
            for (const Opening& opening : dungeon.level(level).openings) {
                if (!opening.is_passable()) continue;
                both_ways({level, opening.room}, {level, *opening.other}, &opening, nullptr);
            }
        }
        for (const Stairs& stairs : dungeon.stairs) {
            if (stairs.to) both_ways(stairs.from.room, stairs.to->room, nullptr, &stairs);
        }
    };
    first_link_.assign(count() + 1, 0);
    each_link([&](int from, const Link&) { ++first_link_[from + 1]; });
    std::partial_sum(first_link_.begin(), first_link_.end(), first_link_.begin());
    links_.resize(first_link_.back());
    std::vector<int> next = first_link_;
    each_link([&](int from, const Link& link) { links_[next[from]++] = link; });

    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            if (feature.is_key()) keys_.emplace_back(number_of({level, feature.room}), *feature.key);
        }
    }
    std::ranges::sort(keys_);
}

RoomRef Links::room_of(int number) const {
    const int level = static_cast<int>(std::ranges::upper_bound(first_room_, number) - first_room_.begin()) - 1;
    return {level, number - first_room_[level]};
}

std::vector<int> Links::explore(RoomRef start, const Barrier& blocked) const {
    std::vector<int> distance(count(), unreached);
    std::vector<int> queue;
    queue.reserve(count());
    const auto enter = [&](int room, int steps) {
        if (distance[room] != unreached) return;
        distance[room] = steps;
        queue.push_back(room);
    };
    std::set<int> held;
    std::map<int, std::vector<std::pair<int, int>>> behind_lock;
    enter(number_of(start), 0);
    for (size_t next = 0; next < queue.size();) {
        const int room = queue[next++];
        for (auto key = std::ranges::lower_bound(keys_, std::pair(room, INT32_MIN));
             key != keys_.end() && key->first == room; ++key) {
            held.insert(key->second);
            for (const auto& [behind, steps] : behind_lock[key->second]) enter(behind, steps);
        }
        for (const Link& link : links_from(room)) {
            if (blocked && blocked(link)) continue;
            if (link.key() && !held.contains(*link.key())) {
                behind_lock[*link.key()].emplace_back(link.to, distance[room] + 1);
            } else {
                enter(link.to, distance[room] + 1);
            }
        }
    }
    return distance;
}

}  // namespace undercroft
