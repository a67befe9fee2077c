#include "analysis/check_quest.hpp"

#include <algorithm>

#include "analysis/playthrough.hpp"
#include "generate/generate.hpp"
#include "lab/metrics.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/draw.hpp"
#include "support/test.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

/// Square rooms side by side, a letter to each. A is the start.
class QuestSketch {
public:
    static constexpr int small = 1;
    static constexpr int boss = 2;

    QuestSketch(const std::vector<std::string>& letters, char goal) : goal_(goal - 'A') {
        std::vector<std::string> rows;
        for (const std::string& line : letters) {
            std::string row;
            for (const char letter : line) row.append(side, letter);
            rows.insert(rows.end(), side, row);
        }
        level_ = level_from(rows);
    }

    QuestSketch& door(std::string_view pair, PassingRules passing = {}, std::optional<int> key = {}) {
        const Point from = middle(pair[0]);
        const Side way = side_of(middle(pair[1]) - from);
        const Point start = Edge{from + step(way) * (side / 2), way}.start();
        level_.openings.push_back({.from = start,
                                   .to = start + Point{step(way).x == 0, step(way).y == 0},
                                   .kind = key ? OpeningKind::locked : OpeningKind::door,
                                   .room = pair[0] - 'A',
                                   .other = pair[1] - 'A',
                                   .key = key,
                                   .passing = passing});
        return *this;
    }
    QuestSketch& small_lock(std::string_view pair) { return door(pair, {.spends = true}, small); }
    QuestSketch& boss_lock(std::string_view pair) { return door(pair, {}, boss); }
    QuestSketch& one_way(std::string_view pair) { return door(pair, {.one_way = Travel::forwards}); }
    QuestSketch& shortcut(std::string_view pair) { return door(pair, {Travel::forwards, true}); }

    QuestSketch& key(char room, int number) {
        level_.features.push_back({.kind = "key",
                                   .room = room - 'A',
                                   .at = middle(room) - Point{1, 1},
                                   .key = number,
                                   .key_kind = number == small ? KeyKind::small : KeyKind::boss});
        return *this;
    }

    Dungeon dungeon() const {
        Dungeon dungeon{.recipe = {.technique = "cave"}, .start = RoomRef{0, 0}, .goal = RoomRef{0, goal_}};
        dungeon.add_level(level_);
        return dungeon;
    }

private:
    static constexpr int side = 5;
    Point middle(char room) const { return level_.rooms[room - 'A'].bounds().centre(); }

    Level level_;
    RoomId goal_;
};

Faults quest_faults(const Dungeon& dungeon) {
    Faults faults;
    check_quest(dungeon, Links(dungeon), faults);
    return faults;
}

std::string quest_messages(const QuestSketch& sketch) {
    std::string messages;
    for (const Fault& fault : quest_faults(sketch.dungeon())) messages += fault.message + "\n";
    return messages;
}

/// The one small key opens the empty C, or D with the boss key and a second small one.
QuestSketch wasteful_hall() {
    return QuestSketch({" E ", "DBC", " A "}, 'E')
        .door("AB")
        .small_lock("BC")
        .small_lock("BD")
        .boss_lock("BE")
        .key('A', QuestSketch::small)
        .key('D', QuestSketch::boss)
        .key('D', QuestSketch::small);
}

/// A hub with a small key in each of some side rooms, as many locked cupboards, and a drop with a locked way on.
/// That key lies at its foot, or can be left behind.
Dungeon hub_of_choices(int keys, bool drop_strands) {
    Level level;
    level.rooms.resize(2 * keys + 5);
    const auto join = [&](RoomId from, RoomId to, std::optional<int> key = {}, PassingRules passing = {}) {
        level.openings.push_back({.to = {0, 1}, .room = from, .other = to, .key = key, .passing = passing});
    };
    for (int i = 0; i < keys; ++i) {
        join(0, 5 + 2 * i);
        join(0, 6 + 2 * i, 1, {.spends = true});
        level.features.push_back({.kind = "key", .room = 5 + 2 * i, .key = 1});
    }
    join(0, 1, {}, {.one_way = Travel::forwards});
    join(1, 2, 2);
    join(2, 0, {}, {Travel::forwards, true});
    join(2, 3);
    join(0, 4);
    level.features.push_back({.kind = "key", .room = drop_strands ? 4 : 1, .key = 2});
    Dungeon dungeon{.start = RoomRef{0, 0}, .goal = RoomRef{0, 3}};
    dungeon.add_level(std::move(level));
    return dungeon;
}

}  // namespace

TEST_CASE("a key spent on the wrong door is named, with the shortest play", "[proof]") {
    const Dungeon dungeon = wasteful_hall().dungeon();
    const Faults faults = quest_faults(dungeon);
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].message == "Spend the first small key on the east door of 'B', and the boss key is out of reach.");
    REQUIRE(faults[0].play);
    CHECK(std::ranges::equal(faults[0].play->steps, std::vector<RoomRef>{{0, 1}, {0, 2}}, {}, &PlayStep::room));
    CHECK(faults[0].play->out_of_reach == std::vector<RoomRef>{{0, 3}, {0, 4}});
    CHECK(quest_messages(wasteful_hall().key('C', QuestSketch::small)).empty());

    const Scratch folder;
    const Outcome checked = run_cli({"check", folder.put("hall.json", write_dungeon(dungeon))});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.errors, Contains("'stranding': Spend the first") &&
                                   Contains("The shortest such play: 'A' > 'B' > 'C' (spending a key)."));
}

TEST_CASE("a one-way door strands a player who has no way on, or left a key behind", "[proof]") {
    CHECK(quest_messages(QuestSketch({"BAC"}, 'B').door("AB").one_way("AC")) ==
          "Go one way through the east door of 'A', and there is no way on to the goal.\n");
    CHECK(quest_messages(
              QuestSketch({"BACD"}, 'D').door("AB").one_way("AC").boss_lock("CD").key('B', QuestSketch::boss)) ==
          "Go one way through the east door of 'A', and the boss key is out of reach.\n");
    // A key on the way cannot be left, a pit beyond the goal comes too late, and a shortcut has a way back.
    CHECK(
        quest_messages(QuestSketch({"ABCD"}, 'D').door("AB").one_way("BC").boss_lock("CD").key('B', QuestSketch::boss))
            .empty());
    CHECK(quest_messages(QuestSketch({"ABC"}, 'B').door("AB").one_way("BC")).empty());
    CHECK(quest_messages(QuestSketch({"BAC"}, 'B').door("AB").shortcut("AC")).empty());
}

TEST_CASE("a room that no play enters is named with the reason", "[proof]") {
    CHECK(quest_messages(QuestSketch({"ABCD"}, 'B').door("AB").door("CD")) ==
          "'C' and 'D' are joined to nothing that the start leads to. Add a door.\n");
    CHECK(quest_messages(QuestSketch({"AB"}, 'B').boss_lock("AB")) ==
          "Lock 2, on the east door of 'A', has no key. Put one in a room, or remove the lock.\n"
          "'B' cannot be reached: no key fits the east door of 'A'.\n");
    CHECK_THAT(quest_messages(QuestSketch({"AB"}, 'B').boss_lock("AB").key('B', QuestSketch::boss)),
               Contains("needs the boss key, which is out of reach"));
    CHECK_THAT(quest_messages(QuestSketch({"AB"}, 'B').shortcut("BA")), Contains("only from the other side"));
    CHECK(quest_messages(QuestSketch({"ABC"}, 'C').small_lock("AB").small_lock("BC").key('A', QuestSketch::small)) ==
          "'C' cannot be reached: no play comes to the east door of 'B' with a small key to spend.\n");
}

TEST_CASE("with too many ways to play, a quest is not proved, and never passes", "[proof]") {
    CHECK(quest_faults(hub_of_choices(4, false)).empty());
    CHECK(quest_faults(hub_of_choices(30, true)).at(0).rule == "stranding");
    const Faults faults = quest_faults(hub_of_choices(30, false));
    REQUIRE(faults.size() == 1);
    CHECK_THAT(verdict_on(faults), Catch::Matchers::StartsWith("Not proved: "));
}

TEST_CASE("a long run of drops is proved, since there is only one way to play it", "[proof]") {
    constexpr int rooms = 8000;
    Level level;
    level.rooms.resize(rooms);
    for (RoomId room = 1; room < rooms; ++room)
        level.openings.push_back({.room = room - 1, .other = room, .passing = {.one_way = Travel::forwards}});
    Dungeon dungeon{.start = RoomRef{0, 0}, .goal = RoomRef{0, rooms - 1}};
    dungeon.add_level(std::move(level));
    const QuestProof proof = prove_quest(dungeon, Links(dungeon));
    CHECK(proof.is_complete);
    CHECK_FALSE(proof.stranding);
    CHECK(std::ranges::count(proof.reachable, false) == 0);
}

TEST_CASE("the walk spends its keys wisely, and says so", "[proof][playthrough]") {
    const Dungeon dungeon = wasteful_hall().dungeon();
    std::string captions;
    int spent = 0;
    for (const PlaythroughMove& move : play_through(dungeon).moves) {
        captions += move.caption + "\n";
        spent += static_cast<int>(move.spent_keys.size());
    }
    CHECK(spent == 2);
    CHECK_THAT(captions, Contains("Picks up a small key") && Contains("and needs the boss key") &&
                             Contains("Spends a small key on the door into D\nFinds the boss key") &&
                             Catch::Matchers::EndsWith("with the boss key, into E, the goal\n"));
    CHECK(lab::measure(dungeon)[lab::Metric::route_length] == 4);
}

TEST_CASE("the stranding play is drawn when asked for, and never for players", "[proof]") {
    const auto marks = [](const Dungeon& dungeon, bool shown, const char* audience) {
        Values view{{"stranding_play", shown}, {"audience", std::string(audience)}};
        std::vector<std::string> warnings;
        complete(view, view_params(), warnings);
        return draw_level(dungeon, 0, view).marks.size();
    };
    const Dungeon wasteful = wasteful_hall().dungeon();
    const Dungeon sound = wasteful_hall().key('C', QuestSketch::small).dungeon();
    CHECK(marks(wasteful, true, "gm") > marks(wasteful, false, "gm"));
    CHECK(marks(wasteful, true, "player") == marks(wasteful, false, "player"));
    CHECK(marks(sound, true, "gm") == marks(sound, false, "gm"));
}

TEST_CASE("the window shows the stranding play unasked, and hides it from players", "[proof][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("hall.json", write_dungeon(wasteful_hall().dungeon()))});
    const Picture shown = window.screenshot();
    window.click("Stuck");
    window.await("stranding play: none");
    window.settle();
    CHECK(difference(shown, window.screenshot()) > 0.02);
    window.click("Stuck");
    window.await("stranding play: Spend");
    window.keys("F9");
    window.await("audience: player");
    window.settle();
    CHECK_FALSE(window.on_show().contains("Stuck"));
}

TEST_CASE("a mission with shortcuts, small keys and a boss lock can never strand a player", "[proof][mission]") {
    for (uint32_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        const int small_keys = static_cast<int>(seed % 12);
        const Dungeon dungeon = generate({.technique = "mission",
                                          .seed = seed,
                                          .params = {{"stock", false},
                                                     {"small_keys", small_keys},
                                                     {"boss_lock", seed % 2 == 0},
                                                     {"shortcut_chance", static_cast<int>(seed % 5 * 25)},
                                                     {"falloff", 30},
                                                     {"levels", static_cast<int>(1 + seed % 3)},
                                                     {"max_rooms", 60}}});
        REQUIRE(faults_in(dungeon).empty());
        CHECK(play_through(dungeon).reached_goal);
        const Links links(dungeon);
        const auto spending =
            std::ranges::count_if(links.all(), [](const Link& link) { return link.passing().spends; }) / 2;
        CHECK((spending == small_keys || notes_of(dungeon).find("small key") != std::string::npos));
        CHECK(spending >= std::min(small_keys, 6));
        const auto is_boss_door = [](const Link& link) {
            return (link.opening ? link.opening->barrier : link.stairs->barrier) == Barrier::boss_door;
        };
        CHECK(std::ranges::any_of(links.all(), is_boss_door) == (seed % 2 == 0));
    }
}

TEST_CASE("a mission's shortcut makes the player walk the long way first", "[proof][mission]") {
    const Dungeon dungeon = generate({.technique = "mission",
                                      .params = {{"stock", false},
                                                 {"shortcut_chance", 100},
                                                 {"obstacle_chance", 0},
                                                 {"max_depth", 1},
                                                 {"critical_rooms", 4},
                                                 {"subpath_min", 2},
                                                 {"subpath_max", 2}}});
    CHECK(faults_in(dungeon).empty());
    CHECK(lab::measure(dungeon)[lab::Metric::route_length] == 9);
}

}  // namespace undercroft::test
