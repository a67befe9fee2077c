#include "analysis/check.hpp"
#include "analysis/level_geometry.hpp"
#include "model/describe.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// a and b are joined through the corridor, by a door and a doorway. c has no way in.
Level two_joined_and_one_apart() {
    Level level = level_from({"aa11bbcc",  //
                              "aa  bbcc"});
    level.openings = {{.from = {2, 0}, .to = {2, 1}, .kind = OpeningKind::door, .room = 0, .other = 3, .style = "iron"},
                      {.from = {4, 0}, .to = {4, 1}, .room = 1, .other = 3}};
    return level;
}

Dungeon dungeon_of(Level level) {
    Dungeon dungeon{.start = RoomRef{0, 0}};
    dungeon.add_level(std::move(level));
    return dungeon;
}

std::string broken_rule(const std::function<void(Level&)>& tamper) {
    Level level = two_joined_and_one_apart();
    tamper(level);
    const Faults faults = check_geometry(dungeon_of(level));
    return faults.empty() ? "none" : faults.front().rule;
}

}  // namespace

TEST_CASE("the check names the rule that a map breaks", "[dungeon]") {
    CHECK(broken_rule([](Level&) {}) == "none");
    CHECK(broken_rule([](Level& level) { level.rooms[0].rects[0].w = 3; }) == "overlap");
    CHECK(broken_rule([](Level& level) { level.width = 7; }) == "bounds");
    CHECK(broken_rule([](Level& level) { level.rooms[2].rects.push_back({3, 1, 1, 1}); }) == "one piece");
    // Floor that meets only at a corner.
    CHECK(broken_rule([](Level& level) {
              level.rooms[2].rects.push_back({5, -1, 1, 1});
              level.move_content({0, 1});
              ++level.height;
          }) == "one piece");
    CHECK(broken_rule([](Level& level) { level.openings[0].other = 1; }) == "opening");
    CHECK(broken_rule([](Level& level) { level.openings.push_back(level.openings[0]); }) == "opening");
    CHECK(broken_rule([](Level& level) { level.openings[0].kind = OpeningKind::locked; }) == "opening");
    CHECK(broken_rule([](Level& level) { level.features.push_back({"pit", 0, {5, 0}}); }) == "feature");
}

TEST_CASE("a lock opens only to a player who can reach its key", "[dungeon]") {
    Level level = two_joined_and_one_apart();
    level.openings[0].kind = OpeningKind::locked;
    level.openings[0].key = 1;
    const auto distances_with_key_in = [&](RoomId room) {
        level.features = {{.kind = "key", .room = room, .at = level.rooms[room].rects[0].corner(), .key = 1}};
        const Dungeon dungeon = dungeon_of(level);
        return Links(dungeon).explore({0, 0});
    };
    CHECK(distances_with_key_in(0) == std::vector{0, 2, Links::unreached, 1});
    CHECK(distances_with_key_in(1) == std::vector{0, Links::unreached, Links::unreached, Links::unreached});
}

TEST_CASE("a room's exits lead through corridors to rooms", "[dungeon]") {
    const Dungeon dungeon = dungeon_of(two_joined_and_one_apart());
    const std::vector<Exit> exits = exits_of(dungeon, {0, 0});
    REQUIRE(exits.size() == 1);
    CHECK(exits[0].side == Side::east);
    CHECK(exits[0].what == "iron door");
    CHECK(exits[0].leads_to == std::vector<RoomRef>{{0, 1}});
    CHECK(describe_size(dungeon.room({0, 3})) == "10 × 5 feet");
}

TEST_CASE("a door at the far end of a corridor is named from the near end too", "[dungeon]") {
    const std::vector<Exit> exits = exits_of(dungeon_of(two_joined_and_one_apart()), {0, 1});
    REQUIRE(exits.size() == 1);
    CHECK(exits[0].what == "doorway, then iron door");
}

TEST_CASE("corridors are not counted among the rooms that cannot be reached", "[dungeon]") {
    Level level = two_joined_and_one_apart();
    level.openings.erase(level.openings.begin());
    const Dungeon dungeon = dungeon_of(level);
    Faults faults;
    check_reachable(dungeon, Links(dungeon), ReachableScope::rooms_and_corridors, faults);
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].message == "2 rooms cannot be reached from the start, first 'b'.");
}

TEST_CASE("a word's symbols are no part of its room's name", "[dungeon]") {
    CHECK(given_name({.label = "cho*ir's", .source = TextRange{0, 8}}) == "choir's");
    CHECK(given_name({.label = "cho*ir", .name = "No. 2", .source = TextRange{0, 6}}) == "No. 2");
}

TEST_CASE("walls merge into long runs, with a gap at an opening", "[dungeon]") {
    Level level = level_from({"aaa", "aaa", "aaa"});
    const auto count_walls = [&] { return LevelGeometry(level).walls().size(); };
    CHECK(count_walls() == 4);
    level.openings = {{.from = {1, 0}, .to = {2, 0}}};
    CHECK(count_walls() == 5);
}

}  // namespace undercroft::test
