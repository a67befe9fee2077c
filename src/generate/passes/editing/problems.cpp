#include "generate/passes/editing/problems.hpp"

#include <map>

#include "base/error.hpp"
#include "geometry/bridges.hpp"

namespace undercroft::editing {
namespace {

std::vector<StrandedRoom> stranded_rooms(const Dungeon& dungeon, const Links& links) {
    const std::vector<int> distance = links.explore(*dungeon.start);
    // Spreading on from what was reached, the first link into the rest is always a lock.
    std::vector<std::optional<int>> key(links.count());
    std::vector<int> queue;
    for (int number = 0; number < links.count(); ++number) {
        if (distance[number] != Links::unreached) queue.push_back(number);
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const Link& link : links.links_from(queue[next])) {
            if (distance[link.to] != Links::unreached || key[link.to]) continue;
            key[link.to] = key[queue[next]] ? key[queue[next]] : link.key();
            queue.push_back(link.to);
        }
    }
    std::vector<StrandedRoom> stranded;
    for (int number = 0; number < links.count(); ++number) {
        const RoomRef ref = links.room_of(number);
        if (distance[number] == Links::unreached && dungeon.room(ref).kind == RoomKind::room)
            stranded.push_back({ref, key[number]});
    }
    return stranded;
}

/// Through the rooms that can be reached without the key, and past none of its locks.
std::vector<Link> route_round(const Links& links, int from, const Link& lock, const std::vector<int>& without_key) {
    std::map<int, std::pair<int, Link>> came_by{{from, {}}};
    std::vector<int> queue{from};
    for (size_t next = 0; next < queue.size() && !came_by.contains(lock.to); ++next) {
        for (const Link& link : links.links_from(queue[next])) {
            if (link.key() == lock.key() || without_key[link.to] == Links::unreached) continue;
            if (came_by.emplace(link.to, std::pair(queue[next], link)).second) queue.push_back(link.to);
        }
    }
    std::vector<Link> route;
    for (int room = lock.to; room != from; room = came_by.at(room).first) route.push_back(came_by.at(room).second);
    std::ranges::reverse(route);
    return route;
}

std::vector<Bypass> bypasses_of(const Dungeon& dungeon, const Links& links, const std::stop_token& stop) {
    std::vector<std::pair<int, int>> ends;
    std::vector<Link> route;
    for (int number = 0; number < links.count(); ++number) {
        for (const Link& link : links.links_from(number)) {
            if (link.to < number) continue;
            ends.emplace_back(number, link.to);
            route.push_back(link);
        }
    }
    // Only a lock on a loop can have a way round, which spares exploring the dungeon once for every key.
    const std::vector<bool> bridges = find_bridges(links.count(), ends);
    std::vector<Bypass> bypasses;
    for (size_t i = 0; i < route.size(); ++i) {
        const Link& lock = route[i];
        if (!lock.key() || bridges[i]) continue;
        throw_if_stopped(stop);
        const int from = ends[i].first;
        const std::vector<int> without_key =
            links.explore(*dungeon.start, [&](const Link& link) { return link.key() == lock.key(); });
        if (without_key[from] == Links::unreached || without_key[lock.to] == Links::unreached) continue;
        bypasses.push_back({links.room_of(from), lock, route_round(links, from, lock, without_key)});
    }
    return bypasses;
}

}  // namespace

EditProblems problems_of(const Dungeon& dungeon, const Links& links, const std::stop_token& stop) {
    if (!dungeon.start || dungeon.excerpt) return {};
    return {stranded_rooms(dungeon, links), bypasses_of(dungeon, links, stop)};
}

bool promises_a_way_everywhere(const Recipe& recipe) {
    return !recipe.param_is("connect", std::string("strict")) && !recipe.param_is("corridors", false);
}

}  // namespace undercroft::editing
