#include "model/describe.hpp"

#include <fmt/core.h>

#include <fmt/ranges.h>
#include <utility>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "geometry/breadth_first.hpp"
#include "model/passing.hpp"
#include "model/places.hpp"
#include "model/room_roles.hpp"

namespace undercroft {
namespace {

std::string styled(const std::string& style, std::string_view noun) {
    return style.empty() ? std::string(noun) : fmt::format("{} {}", shortened(style), noun);
}

bool is_barrier(const Opening& opening) {
    return (opening.kind != OpeningKind::open && opening.kind != OpeningKind::doorway) || opening.passing.one_way;
}

std::string lock_rule(const Dungeon& dungeon, int key, Barrier barrier, bool spends) {
    if (spends) return fmt::format("small key {}, used up", key);
    if (barrier == Barrier::portcullis && is_switched(dungeon, key)) return fmt::format("opened by switch {}", key);
    return fmt::format("{} {}", describe(barrier == Barrier::boss_door ? KeyKind::boss : KeyKind::plain), key);
}

/// `forwards` leads away from the reader.
std::string direction_rule(PassingRules passing) {
    const std::string_view side = passing.allows(Travel::forwards) ? "this side" : "the far side";
    return passing.stays_open ? fmt::format("shortcut, first opened from {}", side)
                              : fmt::format("one-way, only from {}", side);
}

template <class AnyLink>
std::string with_rules_of(std::string what, const Dungeon& dungeon, const AnyLink& link, PassingRules passing) {
    std::vector<std::string> rules;
    if (link.key) rules.push_back(lock_rule(dungeon, *link.key, link.barrier, passing.spends));
    if (passing.one_way) rules.push_back(direction_rule(passing));
    return rules.empty() ? std::move(what) : fmt::format("{} ({})", what, fmt::join(rules, "; "));
}

struct DoorOnTheWay {
    const Opening* opening = nullptr;
    RoomId from = 0;
};

/// Follows the corridors from `next`, and notes the last door on the way to each room.
void add_rooms_beyond(Exit& exit, const Dungeon& dungeon, RoomRef from, RoomId next) {
    const Level& level = dungeon.level(from.level);
    std::vector<std::vector<const Opening*>> openings_of(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        openings_of[opening.room].push_back(&opening);
        openings_of[*opening.other].push_back(&opening);
    }
    BreadthFirstSearch<DoorOnTheWay> search(level.rooms.size());
    search.add_source(next);
    while (const auto room = search.next()) {
        const DoorOnTheWay door = search.via(*room);
        if (level.rooms[*room].kind == RoomKind::room) {
            exit.leads_to.push_back({from.level, *room});
            if (door.opening)
                exit.doors_beyond[{from.level, *room}] =
                    with_rules(describe(*door.opening), dungeon, *door.opening, door.from);
            continue;
        }
        for (const Opening* opening : openings_of[*room]) {
            const RoomId other = opening->room == *room ? *opening->other : opening->room;
            if (other != from.room) search.reach(other, is_barrier(*opening) ? DoorOnTheWay{opening, *room} : door);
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
    case OpeningKind::door:
        return (opening.keyless_lock ? "locked " : "") +
               styled(style_of(opening.style, opening.material),
                      opening.barrier == Barrier::portcullis ? "portcullis" : "door");
    case OpeningKind::barred: return "barred door";
    case OpeningKind::secret: return opening.keyless_lock ? "locked secret door" : "secret door";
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
    const bool down = direction == StairsDirection::down;
    if (is_drop(stairs)) return down ? "drop" : "foot of a drop";
    if (stairs.door == OpeningKind::grate) return down ? "grate in the floor" : "grate in the ceiling";
    if (!stairs.door) return fmt::format("stairs {}", name_of(direction));
    const std::string style =
        stairs.door == OpeningKind::door ? style_of(stairs.style, stairs.material) : std::string(name_of(*stairs.door));
    return fmt::format("{} {}", styled(style, "trapdoor"), name_of(direction));
}

std::string_view describe(KeyKind kind) {
    return names("key", "small key", "boss key", "switch")[static_cast<size_t>(kind)];
}

bool is_switched(const Dungeon& dungeon, int key) {
    const auto opens_it = [&](const Feature& feature) {
        return feature.key_kind == KeyKind::lever && feature.key == key;
    };
    return std::ranges::any_of(
        dungeon.levels, [&](const LevelEntry& entry) { return std::ranges::any_of(entry.level->features, opens_it); });
}

std::string with_rules(std::string what, const Dungeon& dungeon, const Opening& opening, RoomId from) {
    return with_rules_of(std::move(what), dungeon, opening, passing_from(opening, from));
}

std::string with_rules(std::string what, const Dungeon& dungeon, const StairsEnd& end) {
    if (is_foot_of_drop(*end.stairs, end.direction)) return what;
    PassingRules passing = passing_from(end);
    // Its name says so already.
    if (is_drop(*end.stairs)) passing.one_way.reset();
    return with_rules_of(std::move(what), dungeon, *end.stairs, passing);
}

std::string with_key(std::string what, const Feature& feature) {
    if (!feature.key) return what;
    const std::string_view kind = describe(feature.key_kind);
    const bool is_named =
        feature.key_kind == KeyKind::plain || (!feature.label.empty() && ascii_lower(feature.label) != kind);
    const std::string_view where =
        names("", ", found inside", ", brought from outside")[static_cast<size_t>(feature.location)];
    return is_named ? fmt::format("{} ({} {}{})", what, kind, *feature.key, where)
                    : fmt::format("{} {}{}", kind, *feature.key, where);
}

std::string key_name(const Feature& key) {
    const std::string_view kind = describe(key.key_kind);
    const bool is_named = !key.label.empty() && ascii_lower(key.label) != kind;
    return is_named ? "the " + key.label : fmt::format("{} {}", kind, key.key.value_or(0));
}

std::string wall_name(const Level& level, Side side) {
    constexpr auto from_the_side = names("Up", "Right", "Down", "Left");
    return as_title(level.view == Projection::side ? from_the_side[static_cast<size_t>(side)] : name_of(side));
}

std::string describe_roles(const Room& room) {
    std::vector<std::string> roles;
    for (const std::string& role : designers_roles(room)) roles.push_back(ascii_lower(shortened(role)));
    std::vector<std::string> sentences;
    if (!room.node.empty()) sentences.push_back(fmt::format("Node '{}'.", shortened(room.node)));
    if (!roles.empty())
        sentences.push_back(fmt::format("{}: {}.", roles.size() > 1 ? "Roles" : "Role", fmt::join(roles, ", ")));
    return fmt::format("{}", fmt::join(sentences, " "));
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

std::string describe_size(const Room& room, LengthUnit unit) {
    const Rect bounds = room.main_bounds();
    // A circle fills 79% of its square.
    const bool is_circle = room.shape == RoomShape::round && bounds.w == bounds.h && !room.outline.empty() &&
                           signed_area(room.outline.front()) < 0.86 * static_cast<double>(bounds.area());
    if (is_circle) return fmt::format("Round, {} across", describe_length(bounds.w, unit));
    return fmt::format("{}{} × {}",
                       !room.shape      ? ""
                       : room.is_cave() ? "About "
                                        : "Rounded, ",
                       length_number(bounds.w, unit), describe_length(bounds.h, unit));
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
                         .what = with_rules(describe(opening), dungeon, opening, ref.room),
                         .otherwise = next ? "a dead end" : "solid rock",
                         .added = opening.added});
        Exit& exit = exits.back();
        if (next) add_rooms_beyond(exit, dungeon, ref, *next);
        if (exit.leads_to.size() == 1 && !exit.doors_beyond.empty())
            exit.what += ", then " + std::exchange(exit.doors_beyond, {}).begin()->second;
    }
    std::ranges::stable_sort(exits, {}, &Exit::side);
    for (const StairsEnd& end : stairs_on(dungeon, ref.level)) {
        if (end.here.room != ref) continue;
        const Place* place = place_with_handle(dungeon, end.stairs->place);
        exits.push_back({.what = with_rules(describe(*end.stairs, end.direction), dungeon, end),
                         .otherwise = place                     ? place->dungeon->name
                                      : is_way_out(*end.stairs) ? "the way out"
                                                                : "off the map",
                         .added = end.stairs->added});
        if (end.there) exits.back().leads_to.push_back(end.there->room);
    }
    return exits;
}

}  // namespace undercroft
