#pragma once

#include <vector>

#include "generate/edits/apply.hpp"
#include "generate/generate.hpp"
#include "support/test.hpp"

namespace undercroft::test {

inline void add_edit(Dungeon& dungeon, const edits::Change& change, int level = 0) {
    dungeon.recipe.edits.push_back(edits::write_edit({level, change}));
    edits::apply(dungeon, dungeon.recipe.edits.size() - 1);
}

/// Rooms of 6 × 6 cells in a row from (2,2), with walls at x = 8, 14, 20 and so on and no doors, on each level.
inline Dungeon row_of_rooms(int rooms, int levels = 1) {
    Level level{.width = 6 * rooms + 4, .height = 10};
    for (int i = 0; i < rooms; ++i) level.rooms.push_back({.rects = {{2 + 6 * i, 2, 6, 6}}});
    Dungeon dungeon{.recipe = completed({.technique = "blank"}), .start = RoomRef{0, 0}};
    for (int i = 0; i < levels; ++i) dungeon.add_level(level);
    return dungeon;
}

/// Eastwards: a one-way door, a shortcut that opens from the east, a small lock, a switch's gate, and the boss door
/// before the goal. The first room has the keys, and the second a drop to the level below.
inline Dungeon quest_map() {
    using namespace edits;
    const auto lock = [](int x, int key, Barrier barrier, bool spends) {
        return PutDoor{.at = {x, 4},
                       .side = Side::east,
                       .door = OpeningKind::locked,
                       .key = key,
                       .barrier = barrier,
                       .spends = spends};
    };
    const auto key = [](int y, int number, KeyKind kind) {
        return PutObject{"key", {3, y, 1, 1}, Side::north, number, kind};
    };
    Dungeon dungeon = row_of_rooms(6, 2);
    for (const Change& change : std::vector<Change>{
             PutDoor{.at = {7, 4}, .side = Side::east, .passing = DoorDirection::one_way},
             PutDoor{.at = {14, 4}, .side = Side::west, .passing = DoorDirection::shortcut},
             lock(19, 1, Barrier::door, true), lock(25, 2, Barrier::portcullis, false),
             lock(31, 3, Barrier::boss_door, false), key(2, 1, KeyKind::small), key(4, 2, KeyKind::lever),
             key(6, 3, KeyKind::boss), PutStairs{.at = {10, 6}, .passing = DoorDirection::one_way}, MarkGoal{{34, 4}}})
        add_edit(dungeon, change);
    REQUIRE(dungeon.skipped_edits.empty());
    return dungeon;
}

/// Changes one level in place.
template <class Function>
void change_level(Dungeon& dungeon, int index, const Function& change) {
    Level level = dungeon.level(index);
    change(level);
    dungeon.levels[index].level = std::make_shared<const Level>(std::move(level));
}

}  // namespace undercroft::test
