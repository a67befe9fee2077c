#include "generate/passes/places/lock_sites.hpp"

#include "geometry/breadth_first.hpp"
#include "geometry/bridges.hpp"

namespace undercroft::places {
namespace {

bool can_take_lock(const Opening& opening) {
    constexpr int widest = 3;
    const bool is_plain =
        opening.kind == OpeningKind::door || opening.kind == OpeningKind::doorway || opening.kind == OpeningKind::open;
    return is_plain && opening.width() <= widest && opening.passing == PassingRules();
}

}  // namespace

std::vector<LockSite> lock_sites_of(const Dungeon& dungeon, const Links& links) {
    std::vector<std::pair<int, int>> passages(links.passage_count());
    for (int room = 0; room < links.count(); ++room) {
        for (const Link& link : links.links_from(room)) passages[link.passage] = {room, link.to};
    }
    const std::vector<bool> is_bridge = find_bridges(links.count(), passages);

    std::vector<const Link*> way_in(links.count());
    BreadthFirstSearch<> search(links.count());
    search.add_source(links.number_of(*dungeon.start));
    while (const auto room = search.next()) {
        for (const Link& link : links.links_from(*room)) {
            if (search.reach(link.to)) way_in[link.to] = &link;
        }
    }

    // What lies behind a bridge is the part of the search's tree below it.
    std::vector<LockSite> behind(links.count());
    std::vector<bool> leads_to_room(links.count());
    if (dungeon.goal) behind[links.number_of(*dungeon.goal)].guards_goal = true;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            LockSite& site = behind[links.number_of({level, feature.room})];
            site.guards_key |= feature.is_key();
            site.guards_reward |= feature.is(ObjectRole::reward);
        }
    }
    std::vector<LockSite> sites;
    for (auto room = search.order().rbegin(); way_in[*room]; ++room) {
        const RoomRef ref = links.room_of(*room);
        const int parent = search.parent(*room);
        LockSite site = behind[*room];
        behind[parent].guards_goal |= site.guards_goal;
        behind[parent].guards_key |= site.guards_key;
        behind[parent].guards_reward |= site.guards_reward;
        if (!leads_to_room[*room] && dungeon.room(ref).kind != RoomKind::room) continue;
        leads_to_room[parent] = true;
        const Link& link = *way_in[*room];
        if (!is_bridge[link.passage] || !link.opening || !can_take_lock(*link.opening)) continue;
        site.level = ref.level;
        site.opening = static_cast<int>(link.opening - dungeon.level(ref.level).openings.data());
        sites.push_back(site);
    }
    return sites;
}

}  // namespace undercroft::places
