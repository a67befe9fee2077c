#include "generate/techniques/regions/check/check.hpp"

#include <fmt/core.h>

#include <set>

#include "generate/regions/rooms/check_rooms.hpp"
#include "generate/regions/rules.hpp"
#include "generate/techniques/regions/layout/run_steps.hpp"
#include "geometry/bridges.hpp"
#include "model/opening_side.hpp"

namespace undercroft::regions {
namespace {

/// For each room and side, whether it has the keyword of an exit that way.
using ExitKeywords = std::vector<std::array<bool, 4>>;

ExitKeywords exit_keywords_on(const Level& level, const RegionRules& rules) {
    std::vector<std::pair<std::string_view, Side>> exits;
    for (const RegionLayer& layer : rules.layers) {
        for (const Side side : all_sides) {
            if (makes_connectors(layer.method) && !joins_levels(layer, rules.setting) && !layer.exit(side).empty())
                exits.emplace_back(layer.exit(side), side);
        }
    }
    ExitKeywords found(level.rooms.size());
    for (size_t room = 0; room < found.size(); ++room) {
        for (const auto& [keyword, side] : exits)
            found[room][static_cast<size_t>(side)] |= has(level.rooms[room].keywords, keyword);
    }
    return found;
}

void check_exits(const Dungeon& dungeon, int index, const RoomCovers& covers, const RegionRules& rules,
                 Faults& faults) {
    const Level& level = dungeon.level(index);
    const ExitKeywords exit_keywords = exit_keywords_on(level, rules);
    const auto has_exit_keyword = [&](RoomId room, Side side) {
        return exit_keywords[room][static_cast<size_t>(side)];
    };
    const auto theme_layer = rules.first_layer(LayerMethod::themes);
    std::vector<bool> themes(level.regions.size());
    for (size_t i = 0; theme_layer && i < themes.size(); ++i)
        themes[i] = level.regions[i].kind == rules.layers[*theme_layer].name;
    const auto is_theme = [&](int region) -> bool { return themes[region]; };
    const auto themes_differ = [&](std::span<const int> a, std::span<const int> b) {
        const auto shared = [&](int region) { return is_theme(region) && std::ranges::binary_search(b, region); };
        return std::ranges::none_of(a, shared) && std::ranges::any_of(a, is_theme) && std::ranges::any_of(b, is_theme);
    };

    // Indoors, a room's neighbour may lie at the far end of a corridor.
    std::vector<std::vector<RoomId>> ends(level.indoors ? level.rooms.size() : 0);
    for (const Opening& opening : level.openings) {
        if (!level.indoors || !opening.is_passable()) continue;
        ends[opening.room].push_back(*opening.other);
        ends[*opening.other].push_back(opening.room);
    }
    const auto leads_to_other_theme = [&](RoomId room, RoomId next) {
        const auto differs = [&](RoomId other) { return themes_differ(covers.regions[room], covers.regions[other]); };
        return level.indoors && level.rooms[next].kind == RoomKind::corridor ? std::ranges::any_of(ends[next], differs)
                                                                             : differs(next);
    };

    std::vector<std::array<bool, 4>> opens(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        const Side own_side = side_of_opening(level.rooms[opening.room], opening);
        for (const RoomId room : {opening.room, *opening.other}) {
            const Side side = room == opening.room ? own_side : opposite(own_side);
            opens[room][static_cast<size_t>(side)] = true;
            if (has_exit_keyword(room, side)) continue;
            const bool needs_connector =
                (level.view == Projection::side && is_north_south(side)) ||
                leads_to_other_theme(room, room == opening.room ? *opening.other : opening.room);
            if (!needs_connector) continue;
            faults.push_back(
                fault_in(dungeon, "ways", {index, room},
                         fmt::format("leaves its theme or storey to the {} with no link or staircase", name_of(side))));
        }
    }
    for (RoomId room = 0; room < std::ssize(level.rooms); ++room) {
        for (const Side side : all_sides) {
            if (opens[room][static_cast<size_t>(side)] || !has_exit_keyword(room, side)) continue;
            faults.push_back(
                fault_in(dungeon, "ways", {index, room},
                         fmt::format("has the keyword for an exit {} and no opening there", name_of(side))));
        }
    }
}

/// Indoors, a room has the keyword of a staircase exactly where it has stairs to another level.
void check_flights(const Dungeon& dungeon, int index, const RegionRules& rules, Faults& faults) {
    const Level& level = dungeon.level(index);
    if (!level.indoors || dungeon.excerpt) return;
    for (const StairsDirection direction : {StairsDirection::up, StairsDirection::down}) {
        std::vector<bool> climbs(level.rooms.size());
        for (const StairsEnd& end : stairs_on(dungeon, index)) {
            if (end.there && end.direction == direction) climbs[end.here.room.room] = true;
        }
        for (RoomId room = 0; room < std::ssize(level.rooms); ++room) {
            const bool has_keyword = std::ranges::any_of(rules.layers, [&](const RegionLayer& layer) {
                return joins_levels(layer, rules.setting) &&
                       has(level.rooms[room].keywords,
                           layer.exit(direction == StairsDirection::up ? Side::north : Side::south));
            });
            if (has_keyword == climbs[room]) continue;
            faults.push_back(fault_in(
                dungeon, "ways", {index, room},
                has_keyword ? fmt::format("has the keyword for a staircase {} and no stairs", name_of(direction))
                            : fmt::format("has stairs {} and no staircase", name_of(direction))));
        }
    }
}

void check_locks(const Dungeon& dungeon, Faults& faults) {
    std::set<int> keys;
    std::vector<int> first_room{0};
    std::vector<std::pair<RoomRef, std::optional<int>>> locks;
    std::vector<std::pair<int, int>> edges;
    const auto add = [&](RoomRef from, RoomRef to, std::optional<int> key) {
        locks.emplace_back(from, key);
        edges.emplace_back(first_room[from.level] + from.room, first_room[to.level] + to.room);
    };
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const Level& level = dungeon.level(index);
        first_room.push_back(first_room.back() + static_cast<int>(level.rooms.size()));
        for (const Feature& feature : level.features) {
            if (feature.is_key()) keys.insert(*feature.key);
        }
        for (const Opening& opening : level.openings) {
            if (opening.is_passable()) add({index, opening.room}, {index, *opening.other}, opening.key);
        }
    }
    for (const Stairs& stairs : dungeon.stairs) {
        if (stairs.to) add(stairs.from.room, stairs.to->room, stairs.key);
    }
    const std::vector<bool> bridges = find_bridges(first_room.back(), edges);
    for (size_t i = 0; i < locks.size(); ++i) {
        const auto& [room, key] = locks[i];
        if (!key || (bridges[i] && keys.contains(*key))) continue;
        faults.push_back(fault_in(
            dungeon, "locks", room,
            fmt::format("has lock {}, which {}", *key, keys.contains(*key) ? "can be walked around" : "has no key")));
    }
}

}  // namespace

void check_world(const Dungeon& dungeon, const Links& links, Faults& faults) {
    const std::shared_ptr<const RegionRules> rules = rules_of(dungeon.recipe);
    const bool together = is_worth_a_thread(links.count());
    std::vector<RoomCovers> covers;
    Faults of_locks;
    const auto find_covers = [&] {
        for (const LevelEntry& entry : dungeon.levels) covers.push_back(covers_of(*entry.level));
    };
    run_steps(together, {find_covers, [&] { check_locks(dungeon, of_locks); },
                         [&] { check_reachable(dungeon, links, ReachableScope::rooms_and_corridors, faults); }});
    const KeywordSets sets(dungeon.catalog);
    for (int level = 0; level < dungeon.level_count(); ++level) {
        Faults of_exits;
        run_steps(together, {[&] { check_exits(dungeon, level, covers[level], *rules, of_exits); },
                             [&] { check_rooms(dungeon, level, covers[level], sets, faults); }});
        faults.insert(faults.end(), of_exits.begin(), of_exits.end());
        check_flights(dungeon, level, *rules, faults);
    }
    faults.insert(faults.end(), of_locks.begin(), of_locks.end());
}

}  // namespace undercroft::regions
