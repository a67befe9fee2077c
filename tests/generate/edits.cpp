#include "analysis/playthrough.hpp"
#include "generate/edits/apply.hpp"
#include "generate/edits/lookup.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/draw.hpp"
#include "support/test.hpp"

namespace undercroft::test::editing {
namespace {

using namespace edits;

void make(Dungeon& dungeon, const Change& change, int level = 0) {
    dungeon.recipe.edits.push_back(write_edit({level, change}));
    apply(dungeon, dungeon.recipe.edits.size() - 1);
    REQUIRE(check_geometry(dungeon).empty());
}

/// Its first room is the start, and each corridor has a doorway wherever it ends on a room to its west or east.
Dungeon map_of(const std::vector<std::string>& rows) {
    Level level = level_from(rows);
    const FloorPlan plan(level);
    for (const Point at : plan.area()) {
        const RoomId here = plan.room_at(at);
        const RoomId west = plan.room_at(at + step(Side::west));
        if (here != rock && west != rock && level.rooms[here].kind != level.rooms[west].kind)
            level.openings.push_back({at, at + Point{0, 1}, OpeningKind::doorway, west, here});
    }
    Dungeon dungeon{.recipe = completed({.technique = "mission"}), .start = RoomRef{0, 0}};
    dungeon.add_level(std::move(level));
    return dungeon;
}

/// b is joined to a, and c to b.
Dungeon three_rooms() {
    return map_of({"aaa   bbb   ccc",  //
                   "aaa111bbb222ccc",  //
                   "aaa   bbb   ccc"});
}

std::string picture(const Dungeon& dungeon) {
    return as_text(dungeon.level(0));
}

const Opening& door_at(const Dungeon& dungeon, Point cell, Side side) {
    const Opening* opening = opening_on(dungeon.level(0), {cell, side});
    REQUIRE(opening);
    return *opening;
}

}  // namespace

TEST_CASE("edits: a room drawn across a corridor cuts it in two and leaves doorways", "[edits]") {
    Dungeon dungeon = three_rooms();
    make(dungeon, DrawRoom{{4, 0, 1, 4}});
    CHECK(picture(dungeon) == R"(
aaa o bbb   ccc
aaa.o.bbb...ccc
aaa o bbb   ccc
    o
)");
    CHECK(dungeon.level(0).rooms.size() == 7);
    CHECK(dungeon.level(0).height >= 4);
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("edits: rooms are drawn with cut corners or round", "[edits]") {
    Dungeon dungeon = map_of({"a"});
    make(dungeon, DrawRoom{{2, 0, 7, 5}, DrawnOutline::bevelled});
    make(dungeon, DrawRoom{{10, 0, 7, 7}, DrawnOutline::round});
    CHECK(picture(dungeon) == R"(
a /ooooo\  /ooo\
  ooooooo /ooooo\
  ooooooo ooooooo
  ooooooo ooooooo
  \ooooo/ ooooooo
          \ooooo/
           \ooo/
)");
}

TEST_CASE("edits: extending a room over another makes one of them, and the start survives", "[edits]") {
    Dungeon dungeon = three_rooms();
    make(dungeon, DrawRoom{{2, 0, 5, 2}, DrawnOutline::square, Point{6, 1}});
    CHECK(picture(dungeon) == R"(
bbbbbbbbb   ccc
bbbbbbbbb...ccc
bbb   bbb   ccc
)");
    CHECK(dungeon.level(0).rooms.size() == 3);
    CHECK(dungeon.room(dungeon.start.value()).label == "b");
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("edits: erasing splits a room, and every room that this strands is named", "[edits]") {
    Dungeon dungeon = three_rooms();
    make(dungeon, PutObject{"chest", {7, 0, 1, 1}});
    make(dungeon, PutObject{"bed", {8, 1, 1, 2}});
    make(dungeon, EraseFloor{{7, 0, 1, 3}});
    CHECK(picture(dungeon) == R"(
aaa   b o   ccc
aaa...b o...ccc
aaa   b o   ccc
)");
    REQUIRE(dungeon.level(0).features.size() == 1);
    CHECK(dungeon.level(0).features[0].kind == "bed");
    CHECK(faults_in(dungeon) ==
          "reachable: 'c' cannot be reached from the start.\nreachable: Room 4 cannot be reached from the start.\n");
}

TEST_CASE("edits: a corridor opens the walls it runs into, and not those it passes", "[edits]") {
    Dungeon dungeon = map_of({"aaa bb    ",  //
                              "aaa bb  cc",  //
                              "aaa     cc"});
    make(dungeon, PaintCorridor{{{1, 2}, {7, 2}}, 1, OpeningKind::door});
    CHECK(picture(dungeon) == R"(
aaa bb
aaa bb  cc
aaa.....cc
)");
    CHECK(dungeon.level(0).openings.size() == 2);
    CHECK(door_at(dungeon, {8, 2}, Side::west).kind == OpeningKind::door);
    CHECK(faults_in(dungeon) == "reachable: 'b' cannot be reached from the start.\n");
    make(dungeon, PutDoor{{4, 1}, Side::south, 2, OpeningKind::barred});
    CHECK(door_at(dungeon, {5, 2}, Side::north).barred_side == 1);
    CHECK(faults_in(dungeon).empty());
    make(dungeon, RemoveDoor{{5, 2}, Side::north});
    CHECK(dungeon.level(0).openings.size() == 2);
}

TEST_CASE("edits: a corridor painted through a pillar only removes it", "[edits]") {
    Dungeon dungeon = map_of({"aaa", "a a", "aaa"});
    make(dungeon, PaintCorridor{{{0, 1}, {2, 1}}});
    CHECK(picture(dungeon) == "\naaa\naaa\naaa\n");
    CHECK(dungeon.level(0).openings.empty());
}

TEST_CASE("edits: a lock across a corridor needs its key, and a way round it is a fault", "[edits]") {
    Dungeon dungeon = three_rooms();
    make(dungeon, PutDoor{{10, 1}, Side::east, 1, OpeningKind::locked, 4});
    CHECK(faults_in(dungeon) == "reachable: 'c' is locked away: nobody can get key 4.\n");
    make(dungeon, PutObject{"key", {0, 0, 1, 1}, Side::north, 4});
    CHECK(faults_in(dungeon).empty());
    make(dungeon, PaintCorridor{{{7, 2}, {7, 4}, {13, 4}, {13, 2}}});
    CHECK_THAT(faults_in(dungeon), Contains("There is a way round lock 4"));
    // A second door that needs the same key is no way round.
    make(dungeon, PutDoor{{13, 2}, Side::south, 1, OpeningKind::locked, 4});
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("edits: a moved room takes its contents and doors, and stays joined", "[edits]") {
    Dungeon dungeon = three_rooms();
    make(dungeon, PutDoor{{8, 1}, Side::east, 1, OpeningKind::secret});
    make(dungeon, PutObject{"chest", {7, 0, 1, 1}});
    SECTION("along its corridors") {
        make(dungeon, MoveRoom{{6, 0, 3, 3}, {2, 1}});
        CHECK(picture(dungeon) == R"(
aaa         ccc
aaa.....bbb.ccc
aaa     bbb ccc
        bbb
)");
        CHECK(door_at(dungeon, {10, 1}, Side::east).kind == OpeningKind::secret);
        CHECK(dungeon.level(0).features[0].at == Point{9, 1});
    }
    SECTION("away from them") {
        make(dungeon, MoveRoom{{6, 0, 3, 3}, {0, 4}});
        CHECK(picture(dungeon) == R"(
aaa         ccc
aaa.... ....ccc
aaa   . .   ccc
      . .
      bbb
      bbb
      bbb
)");
        CHECK(door_at(dungeon, {8, 4}, Side::north).kind == OpeningKind::secret);
    }
    CHECK(dungeon.skipped_edits.empty());
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("edits: resizing keeps a room's corners, and never loses its key", "[edits]") {
    Dungeon dungeon = map_of({"a"});
    make(dungeon, DrawRoom{{2, 0, 5, 4}, DrawnOutline::bevelled});
    make(dungeon, PutObject{"key", {4, 1, 1, 1}, Side::north, 1});
    make(dungeon, ResizeRoom{{2, 0, 5, 4}, {2, 0, 8, 3}});
    CHECK(picture(dungeon) == R"(
a /oooooo\
  oooooooo
  \oooooo/
)");
    CHECK(dungeon.level(0).features.size() == 1);
}

TEST_CASE("edits: stairs find the floor of the next level, and go with either room", "[edits]") {
    Dungeon dungeon = three_rooms();
    dungeon.add_level(level_from({"", "", "", "     dd"}));
    make(dungeon, PutStairs{{13, 1}});
    CHECK(dungeon.stairs.at(0).to == Landing{{1, 0}, {6, 3}});
    make(dungeon, MoveThing{EditableItemKind::stairs, {13, 1}, {-12, 0}});
    make(dungeon, PutStairs{{1, 1}, 1, StairsDirection::down, true});
    REQUIRE(dungeon.stairs.size() == 1);
    CHECK(dungeon.stairs[0].door);
    CHECK(dungeon.stairs[0].from.room == RoomRef{0, 0});
    CHECK(faults_in(dungeon).empty());
    make(dungeon, RemoveRoom{{5, 3, 2, 1}}, 1);
    CHECK(dungeon.stairs.empty());
}

TEST_CASE("edits: beyond the west edge the level is pushed over, and later edits keep their places", "[edits]") {
    Dungeon dungeon = three_rooms();
    make(dungeon, DrawRoom{{-2, 0, 2, 2}});
    make(dungeon, PutDoor{{0, 0}, Side::west});
    make(dungeon, NameRoom{{13, 1}, "Vault"});
    make(dungeon, WriteNote{{6, 0}, "Draughty"});
    CHECK(dungeon.level(0).floor_bounds() == Rect{2, 0, 17, 3});
    CHECK(dungeon.level(0).rooms[2].name == "Vault");
    CHECK(dungeon.level(0).captions == std::vector<Caption>{{"Draughty", {10, 0}}});
    CHECK(faults_in(dungeon).empty());
    const Drawing drawing = draw_level(dungeon, 0, dungeon.recipe.view);
    CHECK(std::ranges::any_of(drawing.marks, [](const Mark& mark) {
        return std::holds_alternative<Text>(mark) && std::get<Text>(mark).text == "Vault";
    }));
}

TEST_CASE("edits: one that does not fit changes nothing, and says why", "[edits]") {
    const auto [json, reason] = GENERATE(table<std::string, std::string>({
        {R"({"edit": "move_room", "room": [6, 0, 3, 3], "by": [5, 0]})", "It would lie on c."},
        {R"({"edit": "remove_room", "room": [6, 0, 3, 4]})", "gone, or has changed"},
        {R"({"edit": "door", "at": [0, 0], "side": "north"})", "only rock behind"},
        {R"({"edit": "door", "at": [1, 1], "side": "north"})", "no wall here"},
        {R"({"edit": "door", "at": [2, 1], "side": "east", "door": "locked"})", "needs a key"},
        {R"({"edit": "object", "kind": "bed", "rect": [2, 0, 2, 1]})", "floor of one room"},
        {R"({"edit": "label", "level": 3, "at": [0, 0], "text": "x"})", "There is no level 4"},
        {R"({"edit": "room", "rect": [900000, 0, 2, 2]})", "too far from the map"},
        {R"({"edit": "rom"})", "edits[0].edit cannot be 'rom'. Did you mean 'room'?"},
        {R"({"edit": "room", "rect": [0, 0, 0, 2]})", "edits[0].rect[2] must be a whole number from 1"},
        {R"({"edit": "room", "rect": [0, 0, 2, 2], "outlin": "round"})", "edits[0].outlin is not part of this edit"},
        {R"({"edit": "corridor", "bends": []})", "edits[0].bends is empty"},
        {"7", "edits[0] must be an object"},
    }));
    Dungeon dungeon = three_rooms();
    dungeon.recipe.edits = {parse_json(json)};
    apply(dungeon);
    CHECK(dungeon.level(0) == three_rooms().level(0));
    REQUIRE(dungeon.skipped_edits.size() == 1);
    CHECK_THAT(dungeon.skipped_edits[0].reason, Contains(reason));
    CHECK(open_content(write_dungeon(dungeon), "a.json").dungeon->skipped_edits == dungeon.skipped_edits);
}

TEST_CASE("edits: a mission's paths lose a removed room, and its graph shows the map as it is", "[edits]") {
    Dungeon dungeon = generate(completed({.technique = "mission"}));
    const std::vector<RoomRef> critical = dungeon.paths[0].rooms;
    make(dungeon, NameRoom{dungeon.room(critical[1]).rects[0].corner(), "Hall"});
    CHECK(has_own_graph(dungeon));
    make(dungeon, RemoveRoom{dungeon.room(critical[1]).bounds()});
    CHECK(!has_own_graph(dungeon));
    CHECK(dungeon.paths[0].rooms.size() == critical.size() - 1);
    CHECK(dungeon.paths[0].rooms.back() == dungeon.goal);
    for (size_t i = 1; i < dungeon.paths.size(); ++i) CHECK((dungeon.paths[i].from && dungeon.paths[i].parent));
}

TEST_CASE("edits: a map can be erased altogether, and begun again", "[edits]") {
    Dungeon dungeon =
        generate(completed({.technique = GENERATE(as<std::string>(), "shorthand", "mission", "regions")}));
    for (int level = 0; level < dungeon.level_count(); ++level)
        make(dungeon, EraseFloor{dungeon.level(level).extent()}, level);
    CHECK(!dungeon.start);
    CHECK(dungeon.paths.empty());
    CHECK(!draw_level(dungeon, 0, dungeon.recipe.view).page.empty());
    CHECK(play_through(dungeon).moves.empty());
    make(dungeon, DrawRoom{{3, 3, 4, 4}});
    CHECK(dungeon.start == RoomRef{0, 0});
    CHECK(faults_in(dungeon).empty());
}

}  // namespace undercroft::test::editing
