#include "analysis/path_links.hpp"

namespace undercroft {

std::string_view caption_of(PathKind kind) {
    constexpr auto captions = names("Critical path", "Key path", "Reward path", "Dead end", "Hidden path", "Detour");
    return captions[static_cast<size_t>(kind)];
}

std::vector<RoomRef> rooms_along(const Path& path) {
    std::vector<RoomRef> rooms;
    if (path.from) rooms.push_back(*path.from);
    rooms.insert(rooms.end(), path.rooms.begin(), path.rooms.end());
    if (path.to) rooms.push_back(*path.to);
    return rooms;
}

PathLinks::PathLinks(const Dungeon& dungeon, const Links& links) : links_(links), on_path_(links.count()) {
    for (const Path& path : dungeon.paths) {
        for (const RoomRef room : path.rooms) on_path_[links.number_of(room)] = true;
    }
}

std::vector<Link> PathLinks::follow(const Link& first) const {
    std::vector<Link> route{first};
    // The count ends a ring of connectors, which only a damaged file has.
    while (!on_path_[route.back().to] && std::ssize(route) <= links_.count()) {
        const std::span<const Link> out = links_.links_from(route.back().to);
        if (out.size() != 2) break;
        const bool came_by_first = out[0].opening == route.back().opening && out[0].stairs == route.back().stairs;
        route.push_back(out[came_by_first ? 1 : 0]);
    }
    return route;
}

std::vector<Link> PathLinks::between(RoomRef from, RoomRef to) const {
    for (const Link& link : links_.links_from(links_.number_of(from))) {
        std::vector<Link> route = follow(link);
        if (route.back().to == links_.number_of(to)) return route;
    }
    return {};
}

}  // namespace undercroft
