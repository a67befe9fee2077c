#include "analysis/playthrough.hpp"

#include <set>

#include "generate/generate.hpp"
#include "model/floor_plan.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// A is the start and B the goal, behind a lock whose key is in C.
Dungeon three_rooms() {
    Level level = level_from({"CCCAAA11BBB",  //
                              "CCCAAA 1BBB",  //
                              "CCCAAA  BBB"});
    level.openings = {{{3, 1}, {3, 2}, OpeningKind::door, 0, 2},
                      {{6, 0}, {6, 1}, OpeningKind::doorway, 0, 3},
                      {{8, 1}, {8, 2}, OpeningKind::locked, 3, 1, 1, "gate"}};
    level.features = {{.kind = "key", .room = 2, .at = {0, 1}, .key = 1, .label = "crank"}};
    Dungeon dungeon{.start = RoomRef{0, 0}, .goal = RoomRef{0, 1}};
    dungeon.add_level(level);
    return dungeon;
}

std::vector<std::string> captions_of(const Playthrough& walk) {
    std::vector<std::string> captions;
    for (const PlaythroughMove& move : walk.moves) captions.push_back(move.caption);
    return captions;
}

/// The steps that go through a wall, skip a cell, or pass a lock without its key.
int impossible_steps(const Dungeon& dungeon, const Playthrough& walk) {
    std::vector<FloorPlan> plans;
    for (const LevelEntry& storey : dungeon.levels) plans.emplace_back(*storey.level);
    std::set<int> held;
    int count = 0;
    const PlaythroughMove* last = nullptr;
    for (const PlaythroughMove& move : walk.moves) {
        const FloorPlan& plan = plans[move.room.level];
        count += last && last->room.level == move.room.level && last->cells.back() != move.cells.front();
        count += plan.room_at(move.cells.back()) != move.room.room;
        for (size_t i = 1; i < move.cells.size(); ++i) {
            const auto* side = std::ranges::find(all_sides, move.cells[i] - move.cells[i - 1], step);
            if (side == all_sides.end()) return -1;
            const Edge edge{move.cells[i - 1], *side};
            const RoomId room = plan.room_along(edge);
            if (room != FloorPlan::rock && room == plan.room_along(edge.flipped())) continue;
            count += !plan.has_opening(edge);
            for (const Opening& opening : dungeon.level(move.room.level).openings) {
                if (!opening.key || held.contains(*opening.key)) continue;
                for (int e = 0; e < opening.width(); ++e)
                    count += opening.edge(e) == edge || opening.edge(e) == edge.flipped();
            }
        }
        if (move.key) held.insert(*move.key);
        last = &move;
    }
    return count;
}

TEST_CASE("A playthrough meets the lock, fetches the key and comes back") {
    const Dungeon dungeon = three_rooms();
    const Playthrough walk = play_through(dungeon);
    CHECK(captions_of(walk) == std::vector<std::string>{"Starts in A", "Is stopped by the gate, and needs key 1",
                                                        "Goes back through A", "Enters C", "Finds the crank (key 1)",
                                                        "Goes back through A",
                                                        "Gets past the gate with key 1, into B, the goal"});
    CHECK(walk.steps_walked == 5 + 3 + 5 + 1 + 3 + 8);
    CHECK(walk.steps_retraced == 3 + 3);
    CHECK(walk.reached_goal);
    CHECK(impossible_steps(dungeon, walk) == 0);
}

TEST_CASE("A playthrough gives up at a lock that has no key") {
    Dungeon dungeon = three_rooms();
    Level level = dungeon.level(0);
    level.features.clear();
    dungeon.levels.clear();
    dungeon.add_level(level);
    const Playthrough walk = play_through(dungeon);
    CHECK(!walk.reached_goal);
    CHECK(walk.moves.back().caption == "Enters C");
    CHECK(play_through({}).moves.empty());
}

TEST_CASE("A playthrough of a mission sees every room, each lock before its key, and the goal last") {
    const uint32_t seed = GENERATE(range(1U, 21U));
    const Dungeon dungeon = generate({.technique = "mission",
                                      .seed = seed,
                                      .params = {{"levels", static_cast<int>(seed % 3 + 1)},
                                                 {"obstacle_chance", 50},
                                                 {"detour_chance", 50},
                                                 {"falloff", 40}}});
    const Playthrough walk = play_through(dungeon);
    std::set<RoomRef> rooms;
    std::set<int> locks;
    for (const PlaythroughMove& move : walk.moves) {
        if (move.lock) locks.insert(*move.lock);
        if (move.key) CHECK(locks.contains(*move.key));
        if (dungeon.room(move.room).kind == RoomKind::room) rooms.insert(move.room);
    }
    CHECK(std::ssize(rooms) == dungeon.room_count());
    CHECK(walk.moves.back().room == dungeon.goal);
    CHECK(impossible_steps(dungeon, walk) == 0);
}

TEST_CASE("A playthrough of any technique keeps to the floor and the doors") {
    const Dungeon dungeon = generate({.technique = GENERATE("shorthand", "mission", "regions", "classic")});
    const Playthrough walk = play_through(dungeon);
    INFO(dungeon.recipe.technique);
    CHECK(walk.steps_walked > walk.steps_retraced);
    CHECK(walk.reached_goal == dungeon.goal.has_value());
    CHECK(impossible_steps(dungeon, walk) == 0);
}

}  // namespace
}  // namespace undercroft::test
