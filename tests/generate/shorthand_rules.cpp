#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "model/describe.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

using Names = std::vector<std::string>;

/// Strict unless the test says otherwise, so that a map shows the rules alone.
Dungeon read(std::string text, Values params = {}, std::string_view symbols = {}) {
    params.try_emplace("connect", "strict");
    Recipe recipe{.technique = "shorthand", .params = std::move(params), .text = SharedText(std::move(text))};
    if (!symbols.empty()) recipe.tables.emplace("symbols", parse_json(symbols));
    Dungeon dungeon = generate(recipe);
    CHECK(faults_in(dungeon).empty());
    return dungeon;
}

std::string map_of(std::string text, Values params = {}) {
    return as_text(read(std::move(text), std::move(params)).level(0));
}

Names labels_of(const Dungeon& dungeon, int level = 0) {
    Names labels;
    for (const Room& room : dungeon.level(level).rooms) {
        if (room.kind == RoomKind::room) labels.push_back(room.label);
    }
    return labels;
}

/// "east wooden door: rill", for each way out of a room of the first level.
Names links_from(const Dungeon& dungeon, RoomId room) {
    Names ways;
    for (const Exit& exit : exits_of(dungeon, {0, room})) {
        std::string way = (exit.side ? std::string(name_of(*exit.side)) + " " : "") + exit.what + ":";
        for (const RoomRef other : exit.leads_to) way += " " + dungeon.room(other).label;
        ways.push_back(way);
    }
    std::ranges::sort(ways);
    return ways;
}

Names features_of(const Dungeon& dungeon) {
    Names kinds;
    for (const Feature& feature : dungeon.level(0).features) {
        if (feature.kind != "entrance") kinds.push_back(feature.kind->name);
    }
    return kinds;
}

/// The text at which a note with these words points.
std::string noted(const Dungeon& dungeon, std::string_view words) {
    for (const Note& note : dungeon.all_notes()) {
        if (note.message.find(words) == std::string::npos || !note.source) continue;
        return std::string(
            dungeon.recipe.text_or_nothing().substr(note.source->begin, note.source->end - note.source->begin));
    }
    return "no such note";
}

}  // namespace

TEST_CASE("shorthand: words are rooms, lines rows and paragraphs levels") {
    CHECK(map_of("ox pit\nI") == R"(
      pppppp
      pppppp
oooo  pppppp
oooo  pppppp
oooo..pppppp
oooo..pppppp


II
II
)");
    const Dungeon dungeon = read("cork  rill,pit@ox\n \n\nmoth");
    CHECK(labels_of(dungeon, 0) == Names{"cork", "rill", "pit", "ox"});
    CHECK(labels_of(dungeon, 1) == Names{"moth"});
    CHECK(dungeon.name == "Cork rill pit ox");
    CHECK(map_of("cork rill moth", {{"wrap", 10}}) == map_of("cork rill\nmoth"));
}

TEST_CASE("shorthand: a text with no word is no map") {
    const Dungeon dungeon = read("12 -- ?!\n");
    CHECK(dungeon.level_count() == 0);
    CHECK(!dungeon.start);
    CHECK_THAT(dungeon.notes.at(0).message, Contains("no word"));
}

TEST_CASE("shorthand: case makes sections, and their last letters aim them") {
    CHECK(map_of("oXY") == R"(
  oooo
  oooo
oooooo
oooooo
)");
    CHECK(map_of("inX") == R"(
ii
ii
iiii
iiii
iiii
iiii
)");
    CHECK(read("Cork", {{"capitals", "ignore"}}).room({0, 0}).rects == std::vector{Rect{2, 2, 8, 8}});
    CHECK(features_of(read("oaXY")) == Names{"steps"});
    // The third section would lie on the first, and slides on past it.
    CHECK(read("eWx").room({0, 0}).bounds() == Rect{2, 2, 6, 2});
}

TEST_CASE("shorthand: slashes cut and turn rooms") {
    CHECK(map_of("/XYZ\\") == R"(
  /\
 /XX\
/XXXX\
)");
    CHECK(map_of("/ox/") == R"(
  /\
 /oo\
/oooo\
\oooo/
 \oo/
  \/
)");
    CHECK(map_of("o/xy") == R"(
  ooo/
  oo/
ooo/
oo/
)");
}

TEST_CASE("shorthand: an apostrophe makes an alcove") {
    CHECK(map_of("ox'l I") == R"(
oo
oo
oooo
oooo
oooo..II
oooo..II
)");
}

TEST_CASE("shorthand: direction letters make exits and stairs") {
    CHECK(map_of("inns") == R"(
  ....
  ....
iiiiiiii
iiiiiiii
iiiiiiii
iiiiiiii
iiiiiiii
iiiiiiii
iiiiiiii
iiiiiiii
      ..
      ..
)");
    CHECK(links_from(read("most\nring"), 0) == Names{"south doorway: ring"});
    CHECK(links_from(read("mon#k"), 0) == Names{"north grate:"});
    CHECK(links_from(read("rod.\n\npit"), 0) == Names{"iron trapdoor down: pit"});
    CHECK(links_from(read("pot", {{"compass", "n,s,o,w,h,u"}}), 0) == Names{"east doorway:"});
    CHECK(links_from(read("pén"), 0) == Names{"north doorway:"});
}

TEST_CASE("shorthand: a spare flight arrives in the room that is nearest once the levels are lined up") {
    const Dungeon dungeon = read("lofty story motto crisp fold\n\nultima", {{"align", "stairs"}});
    REQUIRE(dungeon.stairs.size() == 2);
    for (const Stairs& stairs : dungeon.stairs)
        CHECK(dungeon.room(stairs.from.room.level == 0 ? stairs.from.room : stairs.to->room).label == "fold");
}

TEST_CASE("shorthand: spare stairs become steps, and their words keep their doors") {
    const Dungeon dungeon = read("rod, rill cold", {{"stairs_per_level", 1}});
    REQUIRE(dungeon.stairs.size() == 1);
    CHECK(dungeon.room(dungeon.stairs[0].from.room).label == "cold");
    CHECK(features_of(dungeon) == Names{"steps"});
    CHECK(links_from(dungeon, 0) == Names{"east wooden door: rill"});
}

TEST_CASE("shorthand: levels can line up by their stairs") {
    const Dungeon dungeon = read("cork rill rod\n\nox\npit up", {{"align", "stairs"}});
    REQUIRE(dungeon.stairs.size() == 1);
    CHECK(dungeon.stairs[0].from.at == dungeon.stairs[0].to->at);
    CHECK(dungeon.level(1).shift.x > 0);
}

TEST_CASE("shorthand: marks are doors") {
    const auto door_for = [](const std::string& mark) { return links_from(read("cork" + mark + " rill"), 0).at(0); };
    CHECK(door_for(",") == "east wooden door: rill");
    CHECK(door_for(".") == "east iron door: rill");
    CHECK(door_for(";") == "east thick wooden door: rill");
    CHECK(door_for(":") == "east thick iron door: rill");
    CHECK(door_for("?!") == "east secret door: rill");
    CHECK(links_from(read("cork,"), 0) == Names{"east wooden door:"});
    const Values direct{{"spacing", "direct"}};
    CHECK(read("cork! rill", direct).level(0).openings.at(0).barred_side == 1);
}

TEST_CASE("shorthand: hyphens and numbers are hallways") {
    CHECK(map_of("I--O 15 X 7.5 Y") == R"(
II    OO...XX..YY
II....OO...XX..YY
)");
    CHECK(map_of("10 I 20") == R"(
..II....
..II....
)");
    const Dungeon capped = read("I 1,851 O");
    CHECK(capped.room({0, 1}).bounds().x == 44);
    CHECK(noted(capped, "cut to 200 feet") == "1,851");
    CHECK(read("cork #45 rill").level(0).features.at(0).size == Point{9, 1});
}

TEST_CASE("shorthand: groups branch, and the row goes on") {
    CHECK(map_of("ox (?I) Y") == R"(
II
II
..
..
oooo
oooo
oooo..YY
oooo..YY
)");
    CHECK(links_from(read("cork (?pit) rill"), 0) == Names{"east doorway: rill", "north secret door: pit"});
    CHECK(links_from(read("lining (ox), pit"), 0) == Names{"north doorway: ox", "north wooden door: pit"});
    CHECK(map_of("(cork) 'til rill") == map_of("cork til rill"));
    CHECK(noted(read("cork) rill"), "nothing to close") == ")");
    CHECK(map_of("cork (ox pit) rill", {{"wrap", 8}}) == map_of("cork (ox pit) rill"));
}

TEST_CASE("shorthand: a plus is a junction") {
    CHECK(map_of("I + O + X Y") == R"(
    OO
    OO
    ..
    ..
II......YY
II......YY
    ..
    ..
    XX
    XX
)");
}

TEST_CASE("shorthand: spacing, and walls shared by an ampersand") {
    CHECK(map_of("I O", {{"spacing", "direct"}}) == "\nIIOO\nIIOO\n");
    CHECK(map_of("I O", {{"spacing", "block"}}) == "\nII........OO\nII........OO\n");
    CHECK(links_from(read("cork & rill"), 0).empty());
    CHECK(links_from(read("rope & rill"), 0) == Names{"east doorway: rill"});
}

TEST_CASE("shorthand: symbols are features, as the table says") {
    CHECK(features_of(read("co|rk *rill_ ^ pit= #")) ==
          Names{"low_wall", "boulder", "pit", "chimney", "ledge", "bars"});
    const Dungeon dungeon =
        read("co@rk~ rill", {}, R"({"@": {"feature": "well"}, "~": {"door": "door", "style": "silk"}})");
    CHECK(features_of(dungeon) == Names{"well"});
    CHECK(links_from(dungeon, 0) == Names{"east silk door: rill"});
}

TEST_CASE("shorthand: mistakes in the table and the compass are named") {
    CHECK_THROWS_WITH(read("ox", {}, R"({"@": {"door": "secrit"}})"), Contains("@.door") && Contains("'secret'"));
    CHECK_THROWS_WITH(read("ox", {}, R"({"@": {"featur": "well"}})"), Contains("'feature'"));
    CHECK_THROWS_WITH(read("ox", {}, R"({"+": {"feature": "well"}})"), Contains("already has a meaning"));
    CHECK_THROWS_WITH(read("ox", {{"compass", "n,s,e"}}), Contains("six lists"));
    CHECK_THROWS_WITH(read("ox", {{"compass", "n,n,e,w,u,d"}}), Contains("two directions"));
}

TEST_CASE("shorthand: typographic characters are their plain forms") {
    CHECK(map_of("cork “ox’l”\u00a0pit—rill–moth… I，O") == map_of("cork \"ox'l\" pit--rill-moth... I,O"));
    CHECK(read("I\u0302\u0323o\u0302").room({0, 0}).bounds().w == 4);
}

TEST_CASE("shorthand: repair joins the pieces and says so") {
    const Values repair{{"connect", "repair"}};
    CHECK(map_of("I\nO", repair) == "\nII\nII\n++\n++\nOO\nOO\n");
    CHECK(noted(read("I\nO", repair), "repair dug 10 feet") == "O");
    CHECK(noted(read("I\nO"), "cannot be reached") == "O");
    CHECK(read("cork\n\nrill", repair).stairs.at(0).added);
    // It takes a longer way rather than give away a secret room.
    CHECK(links_from(read("cork\nrill (?pit) fog 10 crypt", repair), 2) ==
          Names{"south doorway, then secret door: rill"});
    // It goes round a shared wall rather than through it.
    CHECK(read("cork & rill", repair).level(0).rooms.size() == 3);
}

TEST_CASE("shorthand: the presets make sound maps") {
    int count = 0;
    for (const Preset& preset : built_in_presets()) {
        if (preset.recipe.technique != "shorthand") continue;
        INFO(preset.id);
        CHECK(faults_in(generate(preset.recipe)).empty());
        ++count;
    }
    CHECK(count >= 4);
}
