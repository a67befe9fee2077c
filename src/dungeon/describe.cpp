#include "dungeon/describe.hpp"

#include <fmt/core.h>

#include <set>

#include "base/wording.hpp"

namespace undercroft {
namespace {

std::string styled(const std::string& style, std::string_view noun) {
    return style.empty() ? std::string(noun) : fmt::format("{} {}", shortened(style), noun);
}

std::vector<RoomRef> rooms_beyond(const Level& level, RoomRef from, RoomId next) {
    std::vector<std::vector<RoomId>> joined(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.other || opening.kind == OpeningKind::grate) continue;
        joined[opening.room].push_back(*opening.other);
        joined[*opening.other].push_back(opening.room);
    }
    std::vector<RoomRef> rooms;
    std::set<RoomId> seen{from.room, next};
    std::vector<RoomId> queue{next};
    for (size_t i = 0; i < queue.size(); ++i) {
        if (level.rooms[queue[i]].kind == RoomKind::room) {
            rooms.push_back({from.level, queue[i]});
            continue;
        }
        for (const RoomId other : joined[queue[i]]) {
            if (seen.insert(other).second) queue.push_back(other);
        }
    }
    return rooms;
}

}  // namespace

std::string describe(const Opening& opening) {
    switch (opening.kind) {
    case OpeningKind::open: return "opening";
    case OpeningKind::door: return styled(opening.style, "door");
    case OpeningKind::barred: return "barred door";
    case OpeningKind::secret: return "secret door";
    case OpeningKind::locked: return opening.style.empty() ? "locked door" : shortened(opening.style);
    default: return std::string(name_of(opening.kind));
    }
}

std::string describe(const Stairs& stairs, Climb direction) {
    if (!stairs.door) return fmt::format("stairs {}", name_of(direction));
    const std::string style = stairs.door == OpeningKind::door ? stairs.style : std::string(name_of(*stairs.door));
    return fmt::format("{} {}", styled(style, "trapdoor"), name_of(direction));
}

std::string describe_size(const Room& room) {
    const Rect bounds = room.bounds();
    return fmt::format("{} × {} feet", bounds.w * cell_feet, bounds.h * cell_feet);
}

std::string describe_extent(const Dungeon& dungeon) {
    return fmt::format("{}, {}", counted(dungeon.level_count(), "level"), counted(dungeon.room_count(), "room"));
}

std::vector<Exit> exits_of(const Dungeon& dungeon, RoomRef ref) {
    const Level& level = dungeon.level(ref.level);
    const auto with_key = [](std::string what, std::optional<int> key) {
        return key ? fmt::format("{} (key {})", what, *key) : what;
    };
    std::vector<Exit> exits;
    for (const Opening& opening : level.openings) {
        if (opening.room != ref.room && opening.other != ref.room) continue;
        const Edge edge = opening.edge(0);
        const std::optional<RoomId> next = opening.room == ref.room ? opening.other : opening.room;
        exits.push_back({.side = level.rooms[ref.room].holds(edge.cell) ? edge.side : opposite(edge.side),
                         .what = with_key(describe(opening), opening.key),
                         .leads_to = next ? rooms_beyond(level, ref, *next) : std::vector<RoomRef>(),
                         .otherwise = next ? "a dead end" : "solid rock",
                         .added = opening.added});
    }
    std::ranges::stable_sort(exits, {}, &Exit::side);
    for (const StairsEnd& end : stairs_on(dungeon, ref.level)) {
        if (end.here.room != ref) continue;
        exits.push_back({.what = with_key(describe(*end.stairs, end.direction), end.stairs->key),
                         .otherwise = "off the map",
                         .added = end.stairs->added});
        if (end.there) exits.back().leads_to.push_back(end.there->room);
    }
    return exits;
}

}  // namespace undercroft
