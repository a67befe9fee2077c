#include "model/describe.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "geometry/breadth_first.hpp"

namespace undercroft {
namespace {

std::string styled(const std::string& style, std::string_view noun) {
    return style.empty() ? std::string(noun) : fmt::format("{} {}", shortened(style), noun);
}

bool is_barrier(const Opening& opening) {
    return opening.kind != OpeningKind::open && opening.kind != OpeningKind::doorway;
}

/// Follows the corridors from `next`, and notes the last door on the way to each room.
void add_rooms_beyond(Exit& exit, const Level& level, RoomRef from, RoomId next) {
    std::vector<std::vector<const Opening*>> openings_of(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        openings_of[opening.room].push_back(&opening);
        openings_of[*opening.other].push_back(&opening);
    }
    BreadthFirstSearch<const Opening*> search(level.rooms.size());
    search.add_source(next);
    while (const auto room = search.next()) {
        const Opening* door = search.via(*room);
        if (level.rooms[*room].kind == RoomKind::room) {
            exit.leads_to.push_back({from.level, *room});
            if (door) exit.doors_beyond[{from.level, *room}] = with_key(describe(*door), door->key);
            continue;
        }
        for (const Opening* opening : openings_of[*room]) {
            const RoomId other = opening->room == *room ? *opening->other : opening->room;
            if (other != from.room) search.reach(other, is_barrier(*opening) ? opening : door);
        }
    }
}

/// The user's words, or else the material, unless that is the usual one.
std::string style_of(const std::string& style, DoorMaterial material) {
    return style.empty() && material != DoorMaterial::wood ? std::string(adjective_for(material)) : style;
}

}  // namespace

std::string_view adjective_for(DoorMaterial material) {
    return names("wooden", "thick wooden", "iron", "thick iron")[static_cast<size_t>(material)];
}

std::string_view describe(Barrier barrier) {
    return names("locked door", "portcullis", "cave-in", "chasm", "flooded passage", "guardian", "ward", "wall of webs",
                 "boss door")[static_cast<size_t>(barrier)];
}

std::string describe(const Opening& opening) {
    switch (opening.kind) {
    case OpeningKind::open: return "opening";
    case OpeningKind::door: return styled(style_of(opening.style, opening.material), "door");
    case OpeningKind::barred: return "barred door";
    case OpeningKind::secret: return "secret door";
    case OpeningKind::locked:
        return opening.style.empty() ? std::string(describe(opening.barrier)) : shortened(opening.style);
    default: return std::string(name_of(opening.kind));
    }
}

std::string_view describe(TerrainKind kind) {
    return kind == TerrainKind::water        ? "shallow water"
           : kind == TerrainKind::deep_water ? "deep water"
                                             : name_of(kind);
}

std::string describe(const Stairs& stairs, StairsDirection direction) {
    if (!stairs.door) return fmt::format("stairs {}", name_of(direction));
    const std::string style =
        stairs.door == OpeningKind::door ? style_of(stairs.style, stairs.material) : std::string(name_of(*stairs.door));
    return fmt::format("{} {}", styled(style, "trapdoor"), name_of(direction));
}

std::string with_key(std::string what, std::optional<int> key) {
    return key ? fmt::format("{} (key {})", what, *key) : std::move(what);
}

std::string given_name(const Room& room) {
    if (!room.name.empty()) return room.name;
    if (!room.source) return room.label;
    std::string letters;
    for (size_t at = 0; at < room.label.size(); at += decode(room.label, at).length) {
        const char32_t code = decode(room.label, at).code;
        // The last two are joiners, which decide how the letters beside them are shaped.
        constexpr std::u32string_view spelling = U"'’·‧׳״\u200C\u200D";
        if (kind_of(code) != CharacterKind::other || spelling.find(code) != spelling.npos) letters += encode(code);
    }
    return letters;
}

std::string describe_size(const Room& room) {
    const Rect bounds = room.main_bounds();
    // A circle fills 79% of its square.
    const bool is_circle = room.shape == RoomShape::round && bounds.w == bounds.h && !room.outline.empty() &&
                           signed_area(room.outline.front()) < 0.86 * static_cast<double>(bounds.area());
    if (is_circle) return fmt::format("Round, {} feet across", bounds.w * cell_feet);
    return fmt::format("{}{} × {} feet",
                       !room.shape      ? ""
                       : room.is_cave() ? "About "
                                        : "Rounded, ",
                       bounds.w * cell_feet, bounds.h * cell_feet);
}

std::string describe_extent(const Dungeon& dungeon) {
    return fmt::format("{}, {}", counted(dungeon.level_count(), "level"), counted(dungeon.room_count(), "room"));
}

std::map<int, Obstacle> obstacles_on(const Level& level) {
    std::map<int, Obstacle> obstacles;
    for (const Opening& opening : level.openings) {
        if (opening.key) obstacles[*opening.key].lock = shortened(opening.style);
    }
    for (const Feature& feature : level.features) {
        if (feature.key) obstacles[*feature.key].key = shortened(feature.label);
    }
    return obstacles;
}

std::vector<Exit> exits_of(const Dungeon& dungeon, RoomRef ref) {
    const Level& level = dungeon.level(ref.level);
    std::vector<Exit> exits;
    for (const Opening& opening : level.openings) {
        if (opening.room != ref.room && opening.other != ref.room) continue;
        const auto is_same_mouth = [&](const Opening& earlier) { return are_one_mouth(level, earlier, opening); };
        if (std::any_of(level.openings.data(), &opening, is_same_mouth)) continue;
        const Edge edge = opening.edge(0);
        const std::optional<RoomId> next = opening.room == ref.room ? opening.other : opening.room;
        exits.push_back({.side = level.rooms[ref.room].holds(edge.cell) ? edge.side : opposite(edge.side),
                         .what = with_key(describe(opening), opening.key),
                         .otherwise = next ? "a dead end" : "solid rock",
                         .added = opening.added});
        Exit& exit = exits.back();
        if (next) add_rooms_beyond(exit, level, ref, *next);
        if (exit.leads_to.size() == 1 && !exit.doors_beyond.empty())
            exit.what += ", then " + std::exchange(exit.doors_beyond, {}).begin()->second;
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
