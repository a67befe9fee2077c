#include "generate/techniques/mission/carve/carve.hpp"

#include "generate/layout/carve/level_carver.hpp"
#include "generate/layout/carve/stack_levels.hpp"
#include "generate/techniques/mission/quest/paths.hpp"

namespace undercroft::mission {
namespace {

using Obstacles = std::vector<ObstacleAndKey>;

ObstacleAndKey obstacle_of(const Obstacles& obstacles, int key, PathVariant variant) {
    if (variant == PathVariant::small_key) return {.key = "small key"};
    if (variant == PathVariant::boss_key) return {.key = "boss key", .barrier = Barrier::boss_door};
    return obstacles[(key - 1) % obstacles.size()];
}

KeyKind key_kind_for(PathVariant variant) {
    return variant == PathVariant::small_key  ? KeyKind::small
           : variant == PathVariant::boss_key ? KeyKind::boss
                                              : KeyKind::plain;
}

/// `way` is an opening or stairs.
template <class Way>
void lock(Way& way, const Quest& quest, NodeId into, const Obstacles& obstacles) {
    way.key = quest.key_to(into);
    if (!way.key) return;
    ObstacleAndKey obstacle = obstacle_of(obstacles, *way.key, quest.lock_variant(into));
    way.style = std::move(obstacle.name);
    way.material = obstacle.material;
    way.barrier = obstacle.barrier;
    way.passing.spends = quest.lock_variant(into) == PathVariant::small_key;
}

layout::ArchChance arch_chance(const Quest& quest, const layout::ConnectorCorridor& connector) {
    if (std::max(connector.from, connector.to) > quest.goal) return layout::ArchChance::never;
    return connector.to == quest.goal ? layout::ArchChance::always : layout::ArchChance::sometimes;
}

void add_locks(layout::LevelCarver& carver, const Quest& quest, const layout::RoomLayout& placed,
               const Obstacles& obstacles) {
    for (size_t i = 0; i < placed.connectors.size(); ++i) {
        const NodeId into = placed.connectors[i].to;
        Opening& door = carver.doors_of(i).near;
        door.kind = quest.way_into(into, door.kind);
        lock(door, quest, into, obstacles);
        if (!quest.is_shortcut(placed.connectors[i].from, into)) continue;
        Opening& shortcut = carver.doors_of(i).far;
        shortcut.kind = OpeningKind::door;
        shortcut.passing = {.one_way = Travel::forwards, .stays_open = true};
        // One door is enough in a wall.
        if (door.kind == OpeningKind::door) door.kind = OpeningKind::doorway;
    }
}

void add_keys_and_rewards(layout::LevelCarver& carver, const Quest& quest, int level, const Obstacles& obstacles) {
    for (const NodeId node : quest.walking_order) {
        const PlannedPath& path = quest.path_of(node);
        if (quest.nodes[node].level != level || node != path.last) continue;
        if (const std::optional<int> key = quest.keys[quest.nodes[node].path]) {
            const PathVariant variant = quest.variants[quest.nodes[node].path];
            carver.add_prize(node, {.kind = "key",
                                    .key = key,
                                    .label = obstacle_of(obstacles, *key, variant).key,
                                    .key_kind = key_kind_for(variant)});
        } else if (path.kind != PathKind::dead_end && path.kind != PathKind::detour) {
            carver.add_prize(node, {.kind = "reward"});
        }
    }
}

}  // namespace

Dungeon carve(const Quest& quest, const std::vector<layout::RoomLayout>& layouts, const Obstacles& obstacles,
              Random random) {
    const std::vector<RoomRef> rooms = rooms_of(quest);
    Dungeon dungeon = dungeon_with_paths(quest, rooms);
    std::vector<Level> levels;
    for (int level = 0; level < std::ssize(layouts); ++level) {
        const layout::RoomLayout placed = turned_at_random(layouts[level], random.fork(-1, level));
        layout::LevelCarver carver(
            rooms, placed, [&](const auto& connector) { return arch_chance(quest, connector); }, random);
        const layout::PlacedRoom& first = placed.rooms.front();
        add_locks(carver, quest, placed, obstacles);
        if (level == 0) carver.add_entrance(first.node, first.main_entrance());
        add_keys_and_rewards(carver, quest, level, obstacles);
        if (level > 0) dungeon.stairs.back().to = Landing{rooms[first.node], carver.free_cell(first.node, Side::north)};
        if (level + 1 < std::ssize(layouts)) {
            const NodeId below = layouts[level + 1].rooms.front().node;
            dungeon.stairs.push_back({.from = {rooms[below - 1], carver.free_cell(below - 1, Side::south)}});
            lock(dungeon.stairs.back(), quest, below, obstacles);
        }
        levels.push_back(std::move(carver).level());
    }
    layout::align_levels(levels, dungeon.stairs);
    layout::add_levels(dungeon, std::move(levels));
    return dungeon;
}

}  // namespace undercroft::mission
