#include <map>

#include "generate/edits/lookup.hpp"
#include "model/passing.hpp"
#include "model/room_roles.hpp"
#include "support/quest_map.hpp"
#include "support/random_edits.hpp"

namespace undercroft::test::passing_edits {
namespace {

using namespace edits;

/// Every opening is one-way, and its style is its index, by which it can be found again. Each room has a node.
Dungeon tagged_map(uint32_t seed) {
    Dungeon dungeon = generate(
        completed({.technique = "mission",
                   .seed = seed,
                   .params = {{"critical_rooms", 4}, {"max_rooms", 9}, {"stock", false}, {"round_rooms", 30}}}));
    Random random(seed, "rules");
    change_level(dungeon, 0, [&](Level& level) {
        for (size_t i = 0; i < level.rooms.size(); ++i) {
            if (level.rooms[i].kind == RoomKind::room) level.rooms[i].node = std::to_string(i);
        }
        for (size_t i = 0; i < level.openings.size(); ++i) {
            Opening& opening = level.openings[i];
            if (!opening.other) continue;
            if (!opening.key && random.chance(40)) {
                opening.kind = OpeningKind::barred;
                opening.barred_side = random.chance(50) ? opening.room : opening.other;
            }
            opening.style = std::to_string(i);
            opening.passing = {random.chance(50) ? Travel::forwards : Travel::backwards, random.chance(50),
                               opening.key.has_value()};
        }
    });
    return dungeon;
}

std::optional<RoomId> reshaped_room(const Level& level, const Change& change) {
    if (const auto* move = std::get_if<MoveRoom>(&change)) return room_bounded_by(level, move->room);
    if (const auto* resize = std::get_if<ResizeRoom>(&change)) return room_bounded_by(level, resize->room);
    return std::nullopt;
}

std::string refusal(const Change& change) {
    return why_refused(row_of_rooms(2), 0, change);
}

}  // namespace

TEST_CASE("passing: no edit turns a one-way door round, or loses its rules", "[passing]") {
    const uint32_t seed = GENERATE(range(1U, 5U));
    const Dungeon map = tagged_map(seed);
    const Level& before = map.level(0);
    Random random(seed, "edits");
    int rehung = 0;
    for (int step = 0; step < 150; ++step) {
        Edit edit = random_edit(map, random);
        // Few of those move a room, which is what hangs doors afresh.
        if (step % 3 == 0)
            edit.change = MoveRoom{random.pick(before.rooms).bounds(), {random.between(-3, 3), random.between(-3, 3)}};
        const std::optional<RoomId> moved = reshaped_room(before, edit.change);
        if (moved && before.rooms[*moved].kind != RoomKind::room) continue;
        Dungeon dungeon = map;
        add_edit(dungeon, edit.change);
        const Level& after = dungeon.level(0);
        CAPTURE(seed, step, edits::describe(edit.change));
        for (const Opening& opening : after.openings) {
            if (opening.style.empty() || !opening.other) continue;
            const Opening& old = before.openings.at(std::stoul(opening.style));
            REQUIRE(opening.passing.one_way);
            CHECK(opening.passing.stays_open == old.passing.stays_open);
            CHECK(opening.passing.spends == old.passing.spends);
            if (moved && (old.room == moved || old.other == moved)) {
                const bool leaves_it = after.rooms[*one_way_side(opening)].node == before.rooms[*moved].node;
                CHECK(leaves_it == (one_way_side(old) == moved));
                ++rehung;
            } else {
                CHECK(one_way_heading(after, opening) == one_way_heading(before, old));
            }
        }
        for (const Room& room : before.rooms) {
            if (room.node.empty()) continue;
            const auto holders = std::ranges::count(after.rooms, room.node, &Room::node);
            CHECK((holders == 1 || (holders == 0 && !moved)));
        }
    }
    CHECK(rehung > 5);
}

TEST_CASE("passing: a door is passed from the cell that its edit names", "[passing]") {
    const Dungeon dungeon = quest_map();
    const Level& level = dungeon.level(0);
    CHECK(one_way_side(level.openings[0]) == 0);
    CHECK(one_way_heading(level, level.openings[0]) == Side::east);
    CHECK(one_way_side(level.openings[1]) == 2);
    CHECK(level.openings[1].passing.stays_open);
    CHECK(level.openings[2].passing == PassingRules{.spends = true});
    CHECK(level.features[1].key_kind == KeyKind::lever);
    CHECK(is_drop(dungeon.stairs.at(0)));
}

TEST_CASE("passing: stairs put on others keep their direction and lock, unless they give their own", "[passing]") {
    Dungeon dungeon = row_of_rooms(1, 2);
    add_edit(dungeon, PutStairs{.at = {4, 4}, .key = 2, .spends = true, .passing = DoorDirection::one_way});
    // From the foot, so the two ends change places.
    add_edit(dungeon, PutStairs{.at = {4, 4}, .size = 2, .direction = StairsDirection::up}, 1);
    add_edit(dungeon, MoveThing{EditableItemKind::stairs, {4, 4}, {1, 1}});
    REQUIRE(dungeon.stairs.size() == 1);
    CHECK(dungeon.stairs[0].from.room.level == 1);
    CHECK(is_drop(dungeon.stairs[0]));
    CHECK(dungeon.stairs[0].key == 2);
    CHECK(dungeon.stairs[0].passing.spends);

    add_edit(dungeon, PutStairs{.at = {5, 5}, .unlocked = true, .passing = DoorDirection::both});
    CHECK(dungeon.stairs.at(0).passing == PassingRules{});
    CHECK(!dungeon.stairs[0].key);
    CHECK(dungeon.skipped_edits.empty());
}

TEST_CASE("passing: roles follow the start and the goal, and pass to a room that swallows theirs", "[passing]") {
    using Roles = std::vector<std::string>;
    Dungeon dungeon = row_of_rooms(3, 2);
    change_level(dungeon, 0, [](Level& level) {
        level.rooms[0].roles = {"START"};
        level.rooms[2].roles = {"BOSS"};
        level.rooms[2].node = "lair";
    });
    add_edit(dungeon, MarkGoal{{4, 4}}, 1);
    add_edit(dungeon, MarkGoal{{16, 4}});
    CHECK(dungeon.room({1, 0}).roles.empty());
    CHECK(dungeon.room({0, 2}).roles == Roles{"BOSS", "GOAL"});

    add_edit(dungeon, PutObject{"entrance", {4, 4, 1, 1}}, 1);
    CHECK(dungeon.room({0, 0}).roles.empty());
    CHECK(dungeon.room({1, 0}).roles == Roles{"START"});

    add_edit(dungeon, DrawRoom{{12, 3, 4, 2}, DrawnOutline::square, Point{12, 3}});
    CHECK(dungeon.goal == RoomRef{0, 1});
    CHECK(dungeon.room({0, 1}).roles == Roles{"BOSS", "GOAL"});
    add_edit(dungeon, EraseFloor{{10, 2, 1, 6}});
    CHECK(dungeon.room(*dungeon.goal).node == "lair");
    CHECK(std::ranges::count(dungeon.level(0).rooms, "lair", &Room::node) == 1);
}

TEST_CASE("passing: rules that make no sense are refused by name", "[passing]") {
    CHECK_THAT(refusal(PutDoor{.at = {7, 4}, .side = Side::east, .spends = true}), Contains("Only a lock"));
    CHECK_THAT(refusal(PutDoor{
                   .at = {7, 4}, .side = Side::east, .door = OpeningKind::grate, .passing = DoorDirection::one_way}),
               Contains("grate"));
    CHECK_THAT(refusal(PutStairs{.at = {4, 4}, .barrier = Barrier::boss_door}), Contains("key's number"));
    CHECK_THAT(refusal(PutObject{.kind = "bed", .rect = {4, 4, 1, 1}, .key_kind = KeyKind::boss}),
               Contains("Only a key"));
    CHECK_THAT(refusal(MarkGoal{{0, 0}}), Contains("no room"));
}

}  // namespace undercroft::test::passing_edits
