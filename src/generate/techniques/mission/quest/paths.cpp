#include "generate/techniques/mission/quest/paths.hpp"

namespace undercroft::mission {

Dungeon dungeon_with_paths(const Quest& quest, const std::vector<RoomRef>& rooms) {
    std::vector<Path> paths;
    for (const PlannedPath& planned : quest.paths) {
        Path path{.kind = planned.kind, .key = quest.keys[paths.size()]};
        path.rooms.assign(rooms.begin() + planned.first, rooms.begin() + planned.last + 1);
        if (planned.from) {
            path.parent = quest.nodes[*planned.from].path;
            path.from = rooms[*planned.from];
            if (planned.kind == PathKind::detour) path.to = rooms[*planned.from + 1];
        }
        paths.push_back(std::move(path));
    }
    // The key to a branch's own door leaves from the same room as the branch, but is one deeper.
    for (PathId id = 0; id < std::ssize(quest.paths); ++id) {
        if (const std::optional<PathId> lock = quest.locks[quest.paths[id].first]) paths[*lock].parent = id;
    }
    return {.start = rooms.front(), .goal = rooms[quest.goal], .paths = std::move(paths)};
}

std::vector<RoomRef> rooms_of(const Quest& quest) {
    std::vector<RoomRef> rooms(quest.nodes.size());
    std::vector<RoomId> counts(quest.nodes[quest.goal].level + 1);
    for (const NodeId node : quest.walking_order) {
        const int level = quest.nodes[node].level;
        rooms[node] = {level, counts[level]++};
    }
    return rooms;
}

Dungeon skeleton_of(const Quest& quest) {
    std::vector<RoomRef> rooms(quest.nodes.size());
    for (NodeId node = 0; node < std::ssize(rooms); ++node) rooms[node] = {0, node};
    Dungeon dungeon = dungeon_with_paths(quest, rooms);
    const ObjectKind key_kind = "key";
    Level level;
    level.rooms.resize(quest.nodes.size());
    level.openings.reserve(quest.nodes.size() + quest.paths.size());
    for (NodeId node = 1; node < std::ssize(quest.nodes); ++node) {
        const PlannedPath& path = quest.path_of(node);
        level.openings.push_back({.kind = quest.way_into(node, OpeningKind::doorway),
                                  .room = node == path.first ? *path.from : node - 1,
                                  .other = node,
                                  .key = quest.key_to(node)});
        Opening& way_in = level.openings.back();
        way_in.passing.spends = quest.lock_variant(node) == PathVariant::small_key;
        if (quest.is_shortcut(way_in.room, node)) way_in.passing = {.one_way = Travel::backwards, .stays_open = true};
        if (const std::optional<int> key = quest.keys[quest.nodes[node].path]; key && node == path.last)
            level.features.push_back({.kind = key_kind, .room = node, .key = key});
        if (node == path.last && path.kind == PathKind::detour)
            level.openings.push_back({.room = node, .other = *path.from + 1});
    }
    dungeon.add_level(std::move(level));
    return dungeon;
}

}  // namespace undercroft::mission
