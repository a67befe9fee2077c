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
    std::vector<Link> ways{first};
    // The count ends a ring of connectors, which only a damaged file has.
    while (!on_path_[ways.back().to] && std::ssize(ways) <= links_.count()) {
        const std::span<const Link> out = links_.links_from(ways.back().to);
        if (out.size() != 2) break;
        const bool came_by_first = out[0].opening == ways.back().opening && out[0].stairs == ways.back().stairs;
        ways.push_back(out[came_by_first ? 1 : 0]);
    }
    return ways;
}

std::vector<Link> PathLinks::between(RoomRef from, RoomRef to) const {
    for (const Link& way : links_.links_from(links_.number_of(from))) {
        std::vector<Link> ways = follow(way);
        if (ways.back().to == links_.number_of(to)) return ways;
    }
    return {};
}

}  // namespace undercroft
