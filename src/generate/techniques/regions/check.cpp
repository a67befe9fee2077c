#include "generate/techniques/regions/check.hpp"

#include <fmt/core.h>

#include <set>

#include "base/wording.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/world.hpp"
#include "geometry/bridges.hpp"

namespace undercroft::regions {
namespace {

void complain(Faults& faults, const Dungeon& dungeon, std::string rule, RoomRef room, std::string_view what) {
    faults.push_back(fault_in(dungeon, std::move(rule), room, what));
}

bool all_among(const Keywords& some, const Keywords& all) {
    return std::ranges::all_of(some, [&](const std::string& keyword) { return has(all, keyword); });
}

class RoomCheck {
public:
    RoomCheck(const Dungeon& dungeon, Faults& faults) : dungeon_(dungeon), faults_(faults), sets_(dungeon.catalog) {}

    void run(int level, const std::vector<RoomCover>& covers) const {
        for (RoomId id = 0; id < std::ssize(covers); ++id) {
            const Room& room = dungeon_.room({level, id});
            if (room.kind != RoomKind::room || room.rects.empty()) continue;
            const Keywords& laid = covers[id].keywords;
            if (room.keywords != laid && !(all_among(laid, room.keywords) && all_among(room.keywords, laid))) {
                complain(faults_, dungeon_, "keywords", {level, id},
                         fmt::format("should have the keywords of its regions, {}",
                                     laid.empty() ? "none" : formula_of(laid)));
            } else {
                check_design({level, id}, room);
            }
        }
    }

private:
    void check_design(RoomRef ref, const Room& room) const {
        const std::vector<int> fitting = sets_.fitting(room.keywords);
        const auto is_chosen = [&](int entry) { return dungeon_.catalog[entry].name == *room.design; };
        if (room.design && std::ranges::none_of(fitting, is_chosen)) {
            complain(
                faults_, dungeon_, "design", ref,
                fmt::format("has the design '{}', which does not carry all its keywords", shortened(*room.design)));
        } else if (!room.design && !room.keywords.empty() && !fitting.empty()) {
            complain(faults_, dungeon_, "design", ref,
                     fmt::format("is bare, though '{}' fits it", shortened(dungeon_.catalog[fitting[0]].name)));
        }
    }

    const Dungeon& dungeon_;
    Faults& faults_;
    KeywordSets sets_;
};

void check_exits(const Dungeon& dungeon, int index, const std::vector<RoomCover>& covers, const RegionRules& world,
                 Faults& faults) {
    const Level& level = dungeon.level(index);
    std::array<Keywords, 4> exits;
    for (const Layer& layer : world.layers) {
        for (const Side side : all_sides) {
            if (makes_ways(layer.method)) add_once(exits[static_cast<size_t>(side)], layer.exit(side));
        }
    }
    const auto promises = [&](RoomId room, Side side) {
        return std::ranges::any_of(exits[static_cast<size_t>(side)],
                                   [&](const std::string& exit) { return has(level.rooms[room].keywords, exit); });
    };
    const auto theme_layer = world.first_layer(LayerMethod::themes);
    const auto is_theme = [&](int region) {
        return theme_layer && level.regions[region].kind == world.layers[*theme_layer].name;
    };
    const auto themes_differ = [&](const std::vector<int>& a, const std::vector<int>& b) {
        const auto shared = [&](int region) { return is_theme(region) && std::ranges::binary_search(b, region); };
        return std::ranges::none_of(a, shared) && std::ranges::any_of(a, is_theme) && std::ranges::any_of(b, is_theme);
    };

    std::vector<std::array<bool, 4>> opens(level.rooms.size());
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        const Edge edge = opening.edge(0);
        const bool needs_way = (level.view == Projection::side && edge.side == Side::north) ||
                               themes_differ(covers[opening.room].regions, covers[*opening.other].regions);
        for (const RoomId room : {opening.room, *opening.other}) {
            const Side side = level.rooms[room].holds(edge.cell) ? edge.side : opposite(edge.side);
            opens[room][static_cast<size_t>(side)] = true;
            if (!needs_way || promises(room, side)) continue;
            complain(faults, dungeon, "ways", {index, room},
                     fmt::format("leaves its theme or storey to the {} with no link or staircase", name_of(side)));
        }
    }
    for (RoomId room = 0; room < std::ssize(level.rooms); ++room) {
        for (const Side side : all_sides) {
            if (opens[room][static_cast<size_t>(side)] || !promises(room, side)) continue;
            complain(faults, dungeon, "ways", {index, room},
                     fmt::format("has the keyword for a way {} and no opening there", name_of(side)));
        }
    }
}

void check_locks(const Dungeon& dungeon, int index, Faults& faults) {
    const Level& level = dungeon.level(index);
    std::set<int> keys;
    for (const Feature& feature : level.features) {
        if (feature.is_key()) keys.insert(*feature.key);
    }
    std::vector<const Opening*> ways;
    std::vector<std::pair<int, int>> edges;
    for (const Opening& opening : level.openings) {
        if (!opening.is_passable()) continue;
        ways.push_back(&opening);
        edges.emplace_back(opening.room, *opening.other);
    }
    const std::vector<bool> bridges = find_bridges(static_cast<int>(level.rooms.size()), edges);
    for (size_t i = 0; i < ways.size(); ++i) {
        const auto key = ways[i]->key;
        if (!key || (bridges[i] && keys.contains(*key))) continue;
        complain(
            faults, dungeon, "locks", {index, ways[i]->room},
            fmt::format("has lock {}, which {}", *key, keys.contains(*key) ? "can be walked around" : "has no key"));
    }
}

}  // namespace

void check_rooms(const Dungeon& dungeon, Faults& faults) {
    const RoomCheck rooms(dungeon, faults);
    for (int level = 0; level < dungeon.level_count(); ++level) rooms.run(level, covers_of(dungeon.level(level)));
}

void check_world(const Dungeon& dungeon, const Links& links, Faults& faults) {
    check_reachable(dungeon, links, Reach::rooms_and_corridors, faults);
    const std::shared_ptr<const RegionRules> world = rules_of(dungeon.recipe);
    const RoomCheck rooms(dungeon, faults);
    for (int level = 0; level < dungeon.level_count(); ++level) {
        const std::vector<RoomCover> covers = covers_of(dungeon.level(level));
        rooms.run(level, covers);
        check_exits(dungeon, level, covers, *world, faults);
        check_locks(dungeon, level, faults);
    }
}

}  // namespace undercroft::regions
