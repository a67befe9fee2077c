#include "support/foreign_maps.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/random.hpp"
#include "generate/generate.hpp"
#include "io/export/markdown/markdown.hpp"
#include "io/import/open.hpp"
#include "model/describe.hpp"
#include "model/dungeon_json.hpp"
#include "model/imported_map.hpp"
#include "render/page/audience.hpp"
#include "render/scene/lights.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

Dungeon imported_from(const Json& file, const Values& params = {}) {
    Recipe recipe = open_content(file.dump(), "theirs.json").recipe;
    for (const auto& [name, value] : params) recipe.params[name] = value;
    return generate(recipe);
}

/// Each room by its number.
std::string numbered_floor(const Level& level) {
    std::string text = "\n";
    const Rect bounds = level.floor_bounds();
    for (const Point at : bounds) {
        const auto room = std::ranges::find_if(level.rooms, [&](const Room& one) { return one.holds(at); });
        text += room == level.rooms.end()          ? ' '
                : room->kind == RoomKind::corridor ? '.'
                                                   : static_cast<char>('1' + (room - level.rooms.begin()));
        if (at.x + 1 == bounds.right()) text = text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::vector<std::string> doors_of(const Dungeon& dungeon) {
    std::vector<std::string> doors;
    for (const Opening& opening : dungeon.level(0).openings) {
        if (opening.kind != OpeningKind::open) doors.push_back(describe(opening));
    }
    return doors;
}

Dungeon for_players(const Dungeon& dungeon) {
    Values view = dungeon.recipe.view;
    view["audience"] = std::string("player");
    return as_shown(dungeon, {0, 0}, view);
}

std::string refusal_of(const Json& file) {
    try {
        imported_from(file);
    } catch (const Error& error) {
        return error.what();
    }
    return "It opened.";
}

Json with_value(Json file, const char* pointer, const Json& value) {
    file[Json::json_pointer(pointer)] = value;
    return file;
}

}  // namespace

TEST_CASE("import: a Watabou map keeps its floor, doors, numbers and contents", "[import]") {
    const Dungeon dungeon = imported_from(watabou_map());
    const Level& level = dungeon.level(0);
    CHECK(faults_in(dungeon).empty());
    CHECK(dungeon.recipe.technique == "import");
    CHECK(numbered_floor(level) == R"(
 222
 222
  .    444
 3333 44444
33333444444
 3333 44444
   1   444
  111   .
 1111....
  111
)");
    CHECK(doors_of(dungeon) ==
          std::vector<std::string>{"door", "portcullis", "locked door", "secret door", "barred door"});
    CHECK(level.rooms[3].shape == RoomShape::round);
    CHECK((dungeon.start == RoomRef{0, 2} && dungeon.goal == RoomRef{0, 0}));
    REQUIRE(dungeon.stairs.size() == 2);
    CHECK((dungeon.stairs[0].direction == StairsDirection::up && dungeon.stairs[1].direction == StairsDirection::down));

    const Vec origin = vec(dungeon.stairs[0].from.at);
    REQUIRE(level.features.size() == 2);
    CHECK((level.features[0].centre() - origin - Vec{2, 0}).length() < 0.01);
    CHECK((level.features[1].centre() - origin - Vec{9.56, 1.56}).length() < 0.01);
    REQUIRE(level.terrain.size() == 2);
    CHECK((level.terrain[0].kind == TerrainKind::water && level.terrain[0].rects.at(0).area() == 2));
    CHECK((level.terrain[1].kind == TerrainKind::steps && level.terrain[1].facing == Side::east));
    CHECK_THAT(notes_of(dungeon), Contains("1 cell in the walls") && Contains("none was put on the map"));
    CHECK_THAT(write_key(dungeon), Contains("# Hall of the Tallow King\n\nThe candles still burn.") &&
                                       Contains("The goal.*\n\n- **Note:** The king, half melted."));
}

TEST_CASE("import: a donjon map keeps its floor, doors and every note", "[import]") {
    const Dungeon dungeon = imported_from(donjon_map());
    CHECK(faults_in(dungeon).empty());
    CHECK(numbered_floor(dungeon.level(0)) == R"(
 .
 .
 .
111  222....333
111122222 3333333
111 22222 3333333
 .  22222 3333333
 .   222  3333333
 .    .   3333333
 .......    333
)");
    CHECK(doors_of(dungeon) == std::vector<std::string>{"doorway", "locked secret door", "locked iron door", "door",
                                                        "portcullis", "doorway"});
    CHECK(dungeon.room(*dungeon.start).kind == RoomKind::corridor);
    CHECK(dungeon.stairs.size() == 1);
    CHECK(std::ranges::none_of(dungeon.level(0).features, &Feature::is_key));
    const std::string key = write_key(dungeon);
    for (const char* words :
         {"# The Salt Cells", "**History:** Dug by salters.", "**Illumination:** Dark", "dungeon level 2, seed 7",
          "| 1 | 1 x Lost Salter |\n| 2 | 3 x Brine Rat |", "**East door:** Locked Iron Door (DC 15).\n",
          "Stone Door. Trap: Salt Spray: DC 12; blinds.", "**Monster:** 2 x Brine Hag (cr 2). Treasure: 9 gp",
          "**Features:** A dry trough", "**Hidden treasure:** A loose slab. 40 sp",
          "**West door:** Secret Locked Stone Door. Secret: Behind a salt crust", "**East door:** Secret Locked",
          "map\n\n- a: Pit: 10 ft. deep\n"})
        CHECK_THAT(key, Contains(words));
}

TEST_CASE("import: caves have natural outlines, and lights", "[import]") {
    const Dungeon dungeon = imported_from(donjon_cave());
    CHECK(faults_in(dungeon).empty());
    CHECK(numbered_floor(dungeon.level(0)) == R"(
  111
 1111122.   3333
11111122....3333
11111122222 3333
 111112222223333
 1111122222  33
)");
    for (const Room& room : dungeon.level(0).rooms) CHECK((room.is_cave() && !room.outline.empty()));
    CHECK(lights_of(dungeon, 0).size() >= 3);
    CHECK(lights_of(imported_from(donjon_cave(), {{"cave_lights", false}}), 0).empty());
}

TEST_CASE("import: at two cells to a square everything is twice the size", "[import]") {
    for (const Json& file : {watabou_map(), donjon_map(), donjon_cave()}) {
        const Dungeon small = imported_from(file);
        const Dungeon large = imported_from(file, {{"square_cells", 2}});
        CHECK(faults_in(large).empty());
        CHECK(large.level(0).floor_bounds().w == 2 * small.level(0).floor_bounds().w);
        CHECK(doors_of(large) == doors_of(small));
    }
}

TEST_CASE("import: doors anywhere round a shaped room give a sound map", "[import]") {
    Random random(1, "doors");
    for (int round = 0; round < 150; ++round) {
        const Rect box{2, 2, random.between(3, 8), random.between(3, 8)};
        ImportedMap map{.rooms = {{.rects = {box},
                                   .shape = round % 3 == 0 ? ImportedShape::round : ImportedShape::polygon,
                                   .sides = random.between(3, 8)}}};
        for (const Side side : all_sides) {
            const Rect wall = beyond(box, side);
            map.corridors.push_back(beyond(box.grown(1), side));
            for (int i = random.below(4); i < std::max(wall.w, wall.h); i += random.between(2, 6))
                map.doors.push_back({wall.corner() + along(side) * i, opposite(side),
                                     random.chance(50) ? ImportedDoorKind::secret : ImportedDoorKind::door});
        }
        Recipe recipe{.technique = "import", .params = {{"square_cells", 1 + round % 2}}};
        imported_map_table().write(recipe, map);
        INFO(write_recipe(recipe));
        const Dungeon dungeon = generate(recipe);
        CHECK(faults_in(dungeon).empty());
        CHECK(doors_of(dungeon).size() == map.doors.size());
    }
}

TEST_CASE("import: stocking fills the bare rooms, and leaves all that came with the map", "[import]") {
    for (const Json& file : {watabou_map(), donjon_map()}) {
        const Dungeon plain = imported_from(file);
        const Dungeon stocked = imported_from(file, {{"stock", true}});
        CHECK(faults_in(stocked).empty());
        CHECK((stocked.name == plain.name && stocked.story == plain.story && stocked.details == plain.details));
        if (!plain.wanderers.empty()) CHECK(stocked.wanderers == plain.wanderers);
        CHECK(stocked.adventure->history.empty());
        for (RoomId id = 0; id < plain.room_count(); ++id) {
            CHECK((stocked.room({0, id}).details == plain.room({0, id}).details));
            CHECK(stocked.room({0, id}).purpose.empty() != plain.room({0, id}).details.empty());
        }
        for (size_t i = 0; i < plain.level(0).openings.size(); ++i) {
            const Opening& door = plain.level(0).openings[i];
            if (!door.details.empty()) CHECK((stocked.level(0).openings[i] == door));
        }
    }
}

TEST_CASE("import: players see no note, lock, trap, secret door or sign of one", "[import]") {
    const Dungeon shown = for_players(imported_from(donjon_map()));
    CHECK(numbered_floor(shown.level(0)) == R"(
 .
 .
 .
111  222
111122222
111 22222
 .  22222
 .   222
 .    .
 .......
)");
    Dungeon without_recipe = shown;
    without_recipe.recipe.tables.clear();
    const std::string all = write_dungeon(without_recipe);
    for (const char* secret : {"Brine", "salters", "Pit", "\"trap\"", "keyless_lock", "\"secret\"", "DC 1"})
        CHECK_THAT(all, !Contains(secret));
}

TEST_CASE("import: an edited map is saved whole, and needs its source no more", "[import]") {
    for (const Json& file : {watabou_map(), donjon_map(), donjon_cave()}) {
        Recipe recipe = imported_from(file).recipe;
        recipe.edits.push_back(parse_json(R"({"edit": "corridor", "bends": [[5, 7], [0, 7]]})"));
        const Dungeon edited = generate(recipe);
        CHECK(edited.skipped_edits.empty());
        CHECK(faults_in(edited).empty());
        const std::string saved = write_dungeon(edited);
        const OpenedFile opened = open_content(saved, "mine.json");
        CHECK(opened.warnings.empty());
        CHECK(write_dungeon(*opened.dungeon) == saved);
        CHECK(write_dungeon(generate(opened.recipe)) == saved);
    }
}

TEST_CASE("import: what has no place here is noted", "[import]") {
    Json file = with_value(with_value(watabou_map(), "/props", 1), "/rects/0/dais", true);
    file["doors"][1]["type"] = 14;
    file["notes"][0]["ref"] = "12b";
    file["notes"].push_back({{"text", "Out in the rock."}, {"ref", "9"}, {"pos", {{"x", 40}, {"y", 0}}}});
    const Dungeon dungeon = imported_from(file);
    CHECK_THAT(notes_of(dungeon),
               Contains("props and rects[].dais") && Contains("type 14") && Contains("name of 1 room"));
    CHECK_THAT(write_key(dungeon), Contains(". 12b\n") && Contains("9: Out in the rock."));
    CHECK_THAT(notes_of(imported_from(with_value(donjon_map(), "/rooms/1/doors/east/0/hinge", 1))),
               Contains("rooms[].doors[].hinge"));
    CHECK_THAT(notes_of(imported_from(donjon_map())), Contains("egress") && Contains("type and depth"));
    CHECK_THAT(write_key(imported_from(with_value(donjon_map(), "/rooms/1/contents/detail/odd_smell", "Brine"))),
               Contains("**Odd smell:** Brine"));
    CHECK_THAT(notes_of(generate({.technique = "import"})), Contains("undercroft generate theirs.json"));
}

TEST_CASE("import: its steps can be watched", "[import]") {
    Recording recording;
    const Dungeon dungeon = generate(imported_from(donjon_map()).recipe, {.recording = &recording});
    REQUIRE(recording.steps.size() == 5);
    CHECK(recording.steps.front().level->rooms.size() == 3);
    CHECK((*recording.steps.back().level == dungeon.level(0)));
}

TEST_CASE("import: a note stays text", "[import]") {
    const Scratch folder;
    const std::string note = "<script>{foe} [x](y) **b** %s";
    const std::string file = folder.put("theirs.json", with_value(watabou_map(), "/notes/0/text", note).dump());
    REQUIRE(run_cli({"generate", file, "--set", "stock=true", "-o", folder / "a.svg", "-o", folder / "a.md"}).status ==
            0);
    CHECK_THAT(content_of(folder / "a.md"), Contains(R"(\<script\>{foe} \[x\](y) \*\*b\*\* %s)"));
    CHECK_THAT(content_of(folder / "a.svg"), !Contains("<script"));
    CHECK_THAT(run_cli({"check", file}).out, Contains(": ok"));
    CHECK_THAT(run_cli({"generate", file, "-o", file}).errors, Contains("is the input"));
}

TEST_CASE("import: damage is refused by its place", "[import]") {
    const auto refuses = [](const Json& file, const char* pointer, const Json& value, const char* words) {
        CHECK_THAT(refusal_of(with_value(file, pointer, value)), Contains("theirs.json") && Contains(words));
    };
    refuses(watabou_map(), "/rects/2/w", "wide", "rects[2].w must be a whole number");
    refuses(watabou_map(), "/rects/2/h", 2'000'000'000, "rects[2].h must be");
    refuses(watabou_map(), "/rects/2/x", 900'000, "rects[2] makes the map more than 1,024 cells across");
    refuses(watabou_map(), "/rects/2/x", 2, "rects[2] overlaps rects[0]");
    refuses(watabou_map(), "/doors/1/y", 40, "doors[1] is not on the floor");
    refuses(watabou_map(), "/doors/1/dir/y", 1, "doors[1].dir must be one step");
    refuses(watabou_map(), "/columns/0/x", 1e300, "columns[0].x must be a number");
    refuses(watabou_map(), "/notes/0/text", Json::object(), "notes[0].text must be text");
    refuses(watabou_map(), "/water", std::vector<int>(most_imported_items + 1), "water ");
    refuses(donjon_map(), "/cells/3", {0, 0}, "cells[3] ");
    refuses(donjon_map(), "/cells/3/2", "x", "cells[3][2] must be");
    refuses(donjon_map(), "/rooms/2/id", 1, "rooms[2].id ");
    refuses(donjon_map(), "/rooms/2", nullptr, "no room with the id 2");
    refuses(donjon_map(), "/rooms/1/doors/east/0/col", 2, "rooms[1].doors.east[0] is not a door");
    refuses(donjon_map(), "/stairs/0/key", "sideways", "stairs[0].key cannot be");
    for (const Json& other : {Json{{"layers", 1}}, Json::array({1, 2}), Json{{"format", "png"}}})
        CHECK_THAT(refusal_of(other), Contains("Watabou") && Contains("donjon") && Contains("saved dungeon"));
}

TEST_CASE("a theme or rules file that is really a preset is refused as one", "[import]") {
    const Scratch folder;
    const std::string file = folder.put("mine.json", R"({"format": "undercroft-recipe", "technique": "cave"})");
    for (const char* option : {"--theme", "--rules"})
        CHECK_THAT(run_cli({"generate", "classic", option, file}).errors,
                   Contains("mine.json: It is a dungeon or a preset"));
}

}  // namespace undercroft::test
