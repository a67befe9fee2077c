#pragma once

#include "analysis/links.hpp"

namespace undercroft {

/// "Critical path", "Dead end"
std::string_view caption_of(PathKind kind);

/// The room that a path leaves from, its own rooms, and the room where it comes back.
std::vector<RoomRef> rooms_along(const Path& path);

/// How the map joins the rooms of a mission's paths, looking through the connectors between them.
class PathLinks {
public:
    PathLinks(const Dungeon& dungeon, const Links& links);

    bool is_on_a_path(int number) const { return on_path_[number]; }
    /// A link out of a path's room and those that follow it, as far as the next such room, a fork or a dead end.
    std::vector<Link> follow(const Link& first) const;
    /// Empty if the two are not joined.
    std::vector<Link> between(RoomRef from, RoomRef to) const;

private:
    const Links& links_;
    std::vector<bool> on_path_;
};

}  // namespace undercroft
