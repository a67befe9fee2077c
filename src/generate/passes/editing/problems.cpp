#include "generate/passes/editing/problems.hpp"

#include "base/error.hpp"
#include "geometry/breadth_first.hpp"
#include "geometry/bridges.hpp"
#include "model/room_graph.hpp"

namespace undercroft::editing {
namespace {

std::vector<StrandedRoom> stranded_rooms(const Dungeon& dungeon, const Links& links,
                                         const std::vector<bool>& reachable) {
    // Spreading on from what was reached, the first link into the rest is always a lock.
    BreadthFirstSearch<std::optional<int>> first_lock(links.count());
    for (int number = 0; number < links.count(); ++number) {
        if (reachable[number]) first_lock.add_source(number);
    }
    while (const auto room = first_lock.next()) {
        const std::optional<int> key = first_lock.via(*room);
        for (const Link& link : links.links_from(*room)) {
            if (link.is_allowed()) first_lock.reach(link.to, key ? key : link.key());
        }
    }
    std::vector<StrandedRoom> stranded;
    for (int number = 0; number < links.count(); ++number) {
        const RoomRef ref = links.room_of(number);
        if (!reachable[number] && dungeon.room(ref).kind == RoomKind::room)
            stranded.push_back({ref, first_lock.via(number)});
    }
    return stranded;
}

/// Through the rooms that can be reached without the key, and past none of its locks.
std::vector<Link> route_round(const Links& links, int from, const Link& lock, const std::vector<int>& without_key) {
    BreadthFirstSearch<Link> search(links.count());
    search.add_source(from);
    for (auto room = search.next(); room && !search.has_reached(lock.to); room = search.next()) {
        for (const Link& link : links.links_from(*room)) {
            if (link.is_allowed() && link.key() != lock.key() && without_key[link.to] != Links::unreached)
                search.reach(link.to, link);
        }
    }
    return search.path_to(lock.to);
}

std::vector<LockBypass> bypasses_of(const Dungeon& dungeon, const Links& links, const std::stop_token& stop) {
    std::vector<std::pair<int, int>> ends;
    std::vector<Link> edges;
    for (int number = 0; number < links.count(); ++number) {
        for (const Link& link : links.links_from(number)) {
            if (link.to < number) continue;
            ends.emplace_back(number, link.to);
            edges.push_back(link);
        }
    }
    // Only a lock on a loop can have a way round, which spares exploring the dungeon once for every key.
    const std::vector<bool> bridges = find_bridges(links.count(), ends);
    std::vector<LockBypass> bypasses;
    for (size_t i = 0; i < edges.size(); ++i) {
        const Link& lock = edges[i];
        // To go round a lock that uses up a key saves the key, which is a choice worth offering.
        if (!lock.key() || bridges[i] || lock.passing().spends) continue;
        throw_if_stopped(stop);
        const int from = ends[i].first;
        const std::vector<int> without_key =
            links.explore(*dungeon.start, [&](const Link& link) { return link.key() == lock.key(); });
        if (without_key[from] == Links::unreached || without_key[lock.to] == Links::unreached) continue;
        std::vector<Link> route = route_round(links, from, lock, without_key);
        if (!route.empty()) bypasses.push_back({links.room_of(from), lock, std::move(route)});
    }
    return bypasses;
}

}  // namespace

EditProblems problems_of(const Dungeon& dungeon, const Links& links, const std::stop_token& stop) {
    if (!dungeon.start || dungeon.excerpt) return {};
    EditProblems problems{.proof = prove_quest(dungeon, links)};
    problems.stranded = stranded_rooms(dungeon, links, problems.proof.reachable);
    // A designer's own graph may go round a lock on purpose.
    if (!is_built_to_a_graph(dungeon.recipe)) problems.bypasses = bypasses_of(dungeon, links, stop);
    return problems;
}

bool promises_reachable_rooms(const Recipe& recipe) {
    return !recipe.param_is("connect", std::string("strict")) && !recipe.param_is("corridors", false);
}

bool is_built_to_a_graph(const Recipe& recipe) {
    return recipe.tables.contains(room_graph_table().name);
}

}  // namespace undercroft::editing
