#include "generate/techniques/classic/dig/routes.hpp"

#include "generate/techniques/classic/place/nearest_rooms.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::classic {

std::vector<RoomPair> chain_routes(const std::vector<PlannedRoom>& rooms) {
    std::vector<RoomPair> routes;
    for (int i = 1; i < std::ssize(rooms); ++i) routes.push_back({i - 1, i});
    return routes;
}

std::vector<RoomPair> neighbour_routes(const std::vector<PlannedRoom>& rooms, int loops, Random random) {
    constexpr size_t neighbours = 6;
    NearestRoomIndex index(rooms);
    std::vector<std::array<int, 3>> pairs;  // Squared length, and the two rooms.
    for (int from = 0; from < std::ssize(rooms); ++from) {
        const std::vector<RoomDistance>& near = index.nearest(index.centre(from), neighbours + 1);
        for (auto to = near.begin(); to != near.end(); ++to) {
            // Two rooms are not neighbours if a third lies between them.
            const bool screened = std::any_of(near.begin(), to, [&](RoomDistance third) {
                return third.squared_distance +
                           squared_distance(index.centre(third.planned), index.centre(to->planned)) <
                       to->squared_distance;
            });
            if (to->planned != from && !screened)
                pairs.push_back({to->squared_distance, std::min(from, to->planned), std::max(from, to->planned)});
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());

    DisjointSets joined(rooms.size());
    std::vector<RoomPair> routes;
    std::vector<RoomPair> spare;
    for (const auto& [length, from, to] : pairs) (joined.join(from, to) ? routes : spare).push_back({from, to});
    // A cluster may have no neighbour outside itself.
    for (const RoomPair& route : chain_routes(rooms)) {
        if (joined.join(route.from, route.to)) routes.push_back(route);
    }
    random.shuffle(spare);
    routes.insert(routes.end(), spare.begin(), spare.begin() + (std::ssize(spare) * loops + 50) / 100);
    return routes;
}

}  // namespace undercroft::classic
