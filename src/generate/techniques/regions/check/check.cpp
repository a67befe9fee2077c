#include "generate/techniques/regions/check/check.hpp"

#include <fmt/core.h>

#include <set>

#include "generate/regions/rooms/check_rooms.hpp"
#include "generate/regions/rules.hpp"
#include "geometry/bridges.hpp"

namespace undercroft::regions {
namespace {

void check_exits(const Dungeon& dungeon, int index, const std::vector<RoomCover>& covers, const RegionRules& rules,
                 Faults& faults) {
    const Level& level = dungeon.level(index);
    std::array<Keywords, 4> exits;
    for (const RegionLayer& layer : rules.layers) {
        for (const Side side : all_sides) {
            if (makes_connectors(layer.method)) add_once(exits[static_cast<size_t>(side)], layer.exit(side));
        }
    }
    const auto has_exit_keyword = [&](RoomId room, Side side) {
        return std::ranges::any_of(exits[static_cast<size_t>(side)],
                                   [&](const std::string& exit) { return has(level.rooms[room].keywords, exit); });
    };
    const auto theme_layer = rules.first_layer(LayerMethod::themes);
    const auto is_theme = [&](int region) {
        return theme_layer && level.regions[region].kind == rules.layers[*theme_layer].name;
    };
    const auto themes_differ = [&](const std::vector<int>& a, const std::vector<int>& b) {
        const auto shared = [&](int region) { return is_theme(region) && std::ranges::binary_search(b, region); };
        return std::ranges::none_of(a, shared) && std::ranges::any_of(a, is_theme) && std::ranges::any_of(b, is_theme);
    };

    std::vector<std::array<bool, 4>> opens(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        const Edge edge = opening.edge(0);
        const bool needs_connector = (level.view == Projection::side && edge.side == Side::north) ||
                                     themes_differ(covers[opening.room].regions, covers[*opening.other].regions);
        for (const RoomId room : {opening.room, *opening.other}) {
            const Side side = level.rooms[room].holds(edge.cell) ? edge.side : opposite(edge.side);
            opens[room][static_cast<size_t>(side)] = true;
            if (!needs_connector || has_exit_keyword(room, side)) continue;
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

void check_locks(const Dungeon& dungeon, int index, Faults& faults) {
    const Level& level = dungeon.level(index);
    std::set<int> keys;
    for (const Feature& feature : level.features) {
        if (feature.is_key()) keys.insert(*feature.key);
    }
    std::vector<const Opening*> links;
    std::vector<std::pair<int, int>> edges;
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        links.push_back(&opening);
        edges.emplace_back(opening.room, *opening.other);
    }
    const std::vector<bool> bridges = find_bridges(static_cast<int>(level.rooms.size()), edges);
    for (size_t i = 0; i < links.size(); ++i) {
        const auto key = links[i]->key;
        if (!key || (bridges[i] && keys.contains(*key))) continue;
        faults.push_back(fault_in(
            dungeon, "locks", {index, links[i]->room},
            fmt::format("has lock {}, which {}", *key, keys.contains(*key) ? "can be walked around" : "has no key")));
    }
}

}  // namespace

void check_world(const Dungeon& dungeon, const Links& links, Faults& faults) {
    check_reachable(dungeon, links, ReachableScope::rooms_and_corridors, faults);
    const std::shared_ptr<const RegionRules> rules = rules_of(dungeon.recipe);
    const KeywordSets sets(dungeon.catalog);
    for (int level = 0; level < dungeon.level_count(); ++level) {
        const std::vector<RoomCover> covers = covers_of(dungeon.level(level));
        check_rooms(dungeon, level, covers, sets, faults);
        check_exits(dungeon, level, covers, *rules, faults);
        check_locks(dungeon, level, faults);
    }
}

}  // namespace undercroft::regions
