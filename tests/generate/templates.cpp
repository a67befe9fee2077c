#include <set>

#include "analysis/trace_outline.hpp"
#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "generate/templates/capture_room.hpp"
#include "generate/templates/edit_templates.hpp"
#include "generate/templates/special_rooms.hpp"
#include "generate/templates/stamp.hpp"
#include "generate/templates/template_chooser.hpp"
#include "generate/templates/template_floor.hpp"
#include "generate/templates/template_table.hpp"
#include "io/import/open.hpp"
#include "model/room_graph.hpp"
#include "model/terrain_plan.hpp"
#include "support/random_edits.hpp"
#include "support/test.hpp"

namespace undercroft::test::room_templates {
namespace {

using namespace edits;

const std::string forge = R"({"name": "forge", "keywords": ["Fire"], "roles": ["goal"],
    "plan": ["    +    ",
             " /hhhhhh ",
             " hhhhhhh ",
             " ~~=~~~~ ",
             " hhhhhhh+",
             " hAAhhhh "],
    "rooms": {"h": {"floor": "marble"}}, "features": {"A": "altar"},
    "terrain": {"~": {"kind": "lava"}, "=": {"kind": "bridge", "over": "lava"}}})";
const std::string well = R"({"name": "well", "plan": ["+rrrrr", " rrrrr", " rrwrr", " rrrrr", " rrrrr"],
    "rooms": {"r": {}}, "features": {"w": "well"}})";

Recipe recipe_with(const std::string& templates, int seed = 1, Values params = {}) {
    Recipe recipe{.technique = "classic", .seed = static_cast<uint32_t>(seed), .params = std::move(params)};
    recipe.tables.emplace("templates", parse_json("[" + templates + "]"));
    return recipe;
}

RoomTemplate read_one(const std::string& entry) {
    return templates_of(recipe_with(entry))->at(0);
}

std::string box_room(const std::string& name, const std::string& settings) {
    return fmt::format(R"({{"name": "{}", "plan": ["+aaa", " aaa", " aaa"], "rooms": {{"a": {{}}}}, {}}})", name,
                       settings);
}

std::vector<RoomRef> built_to(const Dungeon& dungeon, const std::string& name) {
    std::vector<RoomRef> rooms;
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
            if (dungeon.room({level, id}).design == name) rooms.push_back({level, id});
        }
    }
    return rooms;
}

Level drawn(const std::vector<Change>& changes) {
    Recipe recipe = completed({.technique = "blank"});
    for (const Change& change : changes) recipe.edits.push_back(write_edit({0, change}));
    const Dungeon dungeon = generate(recipe);
    REQUIRE(dungeon.skipped_edits.empty());
    return dungeon.level(0);
}

RoomTemplate saved(const Level& level, RoomId room = 0) {
    Recipe recipe{.technique = "classic"};
    save_as_template(recipe, level, room);
    return templates_of(recipe)->at(0);
}

std::set<std::pair<Point, Side>> door_edges(const RoomTemplate& design) {
    std::set<std::pair<Point, Side>> edges;
    for (const TemplateDoor& door : design.doors) edges.emplace(door.edge.cell, door.edge.side);
    return edges;
}

void check_same_look(const Level& a, const Level& b) {
    CHECK(classic::same_floor(a.rooms.at(0), b.rooms.at(0)));
    CHECK(a.rooms[0].shape == b.rooms[0].shape);
    CHECK(a.rooms[0].guides == b.rooms[0].guides);
    CHECK(a.rooms[0].surfaces == b.rooms[0].surfaces);
    CHECK(a.features == b.features);
    CHECK(a.captions == b.captions);
    const TerrainPlan ours(a);
    const TerrainPlan theirs(b);
    for (const Point at : a.floor_bounds()) REQUIRE(ours.at(at) == theirs.at(at));
}

}  // namespace

TEST_CASE("templates: marks give one room across its terrain, with a bridge from bank to bank", "[templates]") {
    const RoomTemplate design = read_one(forge);
    REQUIRE(design.plan.rooms.size() == 1);
    CHECK(design.plan.extent() == Rect{0, 0, 7, 5});
    CHECK(design.keywords == std::vector<std::string>{"fire"});
    CHECK(design.plan.rooms[0].halves == std::vector<HalfCell>{{{0, 0}, CellCut::se}});
    CHECK(design.plan.rooms[0].surfaces == RoomSurfaces{.floor = FloorType::marble, .drawn = true});
    CHECK(TerrainPlan(design.plan).at({2, 2}) ==
          TerrainCell{.kind = TerrainKind::lava, .bridged = true, .facing = Side::north});
    CHECK(door_edges(design) == std::set<std::pair<Point, Side>>{{{3, 0}, Side::north}, {{6, 3}, Side::east}});
    const std::vector<Point> clear = clear_cells_of(design);
    CHECK(clear.front() == Point{3, 1});
    CHECK(clear.size() == 35 - 7 - 1 - 2 - 2);
}

TEST_CASE("templates: a round room is the ellipse within its marks", "[templates]") {
    const RoomTemplate design = read_one(R"({"name": "a", "plan": [" rrrrrrr", " rrrrrrr", " rrrrrrr", "+rrrrrrr",
        " rrrrrrr", " rrrrrrr", " rrrrrrr"], "rooms": {"r": {"shape": "round"}}})");
    CHECK(classic::same_floor(design.plan.rooms[0],
                              {.rects = {{2, 0, 3, 1}, {1, 1, 5, 1}, {0, 2, 7, 3}, {1, 5, 5, 1}, {2, 6, 3, 1}}}));
    CHECK(design.plan.rooms[0].guides == std::vector<Ring>(1, ellipse_in({0, 0, 7, 7})));
}

TEST_CASE("templates: a mistake is named, with its place and its fix", "[templates]") {
    const auto with = [](const std::string& rows, const std::string& more = "") {
        return read_one(fmt::format(R"({{"name": "a", "rooms": {{"a": {{}}}}, "features": {{"o": "pillar", "k": "key"}},
            "terrain": {{"~": {{"kind": "chasm"}}}}, "plan": [{}]{}}})",
                                    rows, more));
    };
    CHECK_THROWS_WITH(with(R"("+aa", " a?")"),
                      Contains("templates[0].plan[1]") && Contains("column 3") && Contains("'terrain'"));
    CHECK_THROWS_WITH(with(R"("+oa", " aa")"), Contains("plan[0] has a + in column 1") && Contains("blocks"));
    CHECK_THROWS_WITH(with(R"(" a~a", "+a~a+")"), Contains("plan[1] has a + in column 5") && Contains("add a bridge"));
    CHECK_THROWS_WITH(with(R"("+aak")"), Contains("the key") && Contains("role"));
    CHECK_THROWS_WITH(with(R"("+aa ~")"), Contains("touches no room"));
    CHECK_THROWS_WITH(with(R"("+aao")", R"(, "ground": ["   ~"])"),
                      Contains("the pillar") && Contains("nothing can stand"));
    CHECK_THROWS_WITH(with(R"("+aaa")", R"(, "ground": ["  x"])"), Contains("ground[0]") && Contains("column 3"));
    CHECK_THROWS_WITH(with(R"("+aaa")", R"(, "objects": [{"kind": "urn", "at": [9, 0]}])"), Contains("objects[0].at"));
    CHECK_THROWS_WITH(with(R"("+aaa")", R"(, "objects": [{"kind": "bed", "at": [3, 0], "size": [2, 1]}])"),
                      Contains("beyond"));
    CHECK_THROWS_WITH(with(R"("+aaa  ")", R"(, "halves": [[5, 0, "se"]])"), Contains("not in one piece"));
    CHECK_THROWS_WITH(with(R"("+aaa")", R"(, "wieght": 2)"), Contains("'weight'"));
    CHECK_THROWS_WITH(with(fmt::format(R"("+{}")", std::string(64, 'a'))), Contains("at most 64"));
    CHECK_THROWS_WITH(templates_of(recipe_with(well + "," + well)), Contains("templates[1].name") && Contains("twice"));
    Recipe cave = recipe_with(R"({"name": "a"})");
    cave.technique = "cave";
    CHECK_THROWS_WITH(generate(cave), Contains("templates[0]"));
}

TEST_CASE("templates: stamping turns everything with the floor, in all eight poses", "[templates]") {
    const RoomTemplate hall = read_one(forge);
    const RoomTemplate wedge = saved(drawn({DrawPolygon{{{10, 10}, {19, 10}, {12, 17}}}}));
    std::set<std::string> pictures;
    for (const GridPose& turn : turns_of(hall)) {
        Level level{.width = 30, .height = 12, .rooms = {{.label = "x", .node = "end"}}};
        const GridPose pose = pose_at(hall, turn, {1, 1});
        CHECK(stamp_template(level, hall, pose, 0) == 0);
        CHECK(level.rooms[0].bounds().corner() == Point{1, 1});
        CHECK(level.rooms[0].node == "end");
        CHECK(is_from_template(level.rooms[0]));
        pictures.insert(as_text(level));
        const Feature& altar = level.features.at(0);
        CHECK(altar.rect() == pose(Rect{1, 4, 2, 1}));
        CHECK(altar.facing == pose(Side::south));
        CHECK(TerrainPlan(level).at(pose(Point{2, 2})).facing == pose(Side::north));

        CHECK(stamp_template(level, wedge, pose_at(wedge, turn, {15, 1})) == 1);
        trace_outlines(level);
        CHECK(signed_area(level.rooms[1].outline.at(0)) == Approx(31.5).margin(1));
        Dungeon dungeon{.start = RoomRef{}};
        dungeon.add_level(level);
        CHECK(check_geometry(dungeon).empty());
    }
    CHECK(pictures.size() == 8);
}

TEST_CASE("templates: the built-in ones stamp soundly, with their inner doors", "[templates]") {
    for (const RoomTemplate& design : *built_in_templates()) {
        for (const GridPose& turn : turns_of(design)) {
            Level level{.width = 20, .height = 20, .rooms = {{}, {.rects = {{19, 19, 1, 1}}}}};
            stamp_template(level, design, pose_at(design, turn, {1, 1}), 0);
            CHECK(level.openings.size() == design.plan.rooms.size() - 1);
            Dungeon dungeon{.start = RoomRef{}};
            dungeon.add_level(level);
            CHECK(check_geometry(dungeon).empty());
        }
    }
}

TEST_CASE("templates: the chooser goes by weight and the filter, and gives a single one once", "[templates]") {
    const auto all = templates_of(
        recipe_with(box_room("common", R"("weight": 9)") + "," + box_room("rare", R"("roles": ["key"])") + "," +
                    box_room("once", R"("weight": 50, "repeats": false)") + "," + box_room("never", R"("weight": 0)")));
    TemplateChooser chooser(*all);
    Random random(1, "choose");
    std::map<std::string, int> counts;
    for (int i = 0; i < 1000; ++i) ++counts[chooser.choose(random, [](const RoomTemplate&) { return true; })->name];
    CHECK(counts["once"] == 1);
    CHECK(counts["never"] == 0);
    CHECK(counts["rare"] == Approx(100).margin(30));
    CHECK(chooser.choose(random, [](const RoomTemplate& one) { return has_role(one, "KEY"); })->name == "rare");
    CHECK(!chooser.choose(random, [](const RoomTemplate& one) { return !one.repeats; }));
    CHECK(chooser.take(*template_named(*all, "never")));
    CHECK(!chooser.take(*template_named(*all, "once")));
}

TEST_CASE("templates: classic uses each whatever its sliders say, and no pass changes them", "[templates]") {
    const int seed = GENERATE(range(0, 8));
    const Dungeon dungeon = generate(recipe_with(forge + "," + well, seed,
                                                 {{"special_rooms", seed % 2 * 40},
                                                  {"round_rooms", 100},
                                                  {"cave_rooms", 50},
                                                  {"flood", 60},
                                                  {"chasms", 2},
                                                  {"streams", 2},
                                                  {"rubble", 100},
                                                  {"ledges", 100},
                                                  {"furniture", 100},
                                                  {"overlay", seed % 4 > 1}}));
    CHECK(faults_in(dungeon).empty());
    for (const std::string& entry : {forge, well}) {
        const RoomTemplate design = read_one(entry);
        REQUIRE(!built_to(dungeon, design.name).empty());
        for (const RoomRef ref : built_to(dungeon, design.name)) {
            const RoomTemplate found = capture_room(dungeon.level(0), ref.room);
            CHECK(area_of(found) == area_of(design));
            CHECK(!found.plan.rooms[0].shape);
            CHECK(found.plan.features.size() == design.plan.features.size());
            CHECK(found.plan.terrain.size() == design.plan.terrain.size());
            CHECK(found.plan.rooms[0].surfaces == design.plan.rooms[0].surfaces);
        }
    }
}

TEST_CASE("templates: classic obeys weight, turns and repeats", "[templates]") {
    const Dungeon dungeon = generate(recipe_with(
        box_room("heavy", R"("weight": 8, "turns": false)") + "," + box_room("light", R"("weight": 1)") + "," +
            box_room("once", R"("weight": 20, "repeats": false)") + "," + box_room("never", R"("weight": 0)"),
        1, {{"levels", 3}, {"width", 80}, {"height", 80}, {"special_rooms", 70}, {"stock", false}}));
    CHECK(faults_in(dungeon).empty());
    CHECK(built_to(dungeon, "once").size() == 1);
    CHECK(built_to(dungeon, "never").empty());
    CHECK(built_to(dungeon, "heavy").size() > 3 * built_to(dungeon, "light").size());
    for (const RoomRef ref : built_to(dungeon, "heavy")) {
        CHECK(door_edges(capture_room(dungeon.level(ref.level), ref.room)) ==
              std::set<std::pair<Point, Side>>{{{0, 0}, Side::west}});
    }
}

TEST_CASE("templates: one that is too large for the map gets a note", "[templates]") {
    const Dungeon dungeon = generate(recipe_with(forge, 1, {{"width", 10}, {"height", 10}}));
    CHECK_THAT(notes_of(dungeon), Contains("'forge' is too large"));
}

TEST_CASE("templates: a purpose furnishes only a template without objects", "[templates]") {
    const auto stocked_in = [](const std::string& middle) {
        const Dungeon dungeon = generate(recipe_with(
            fmt::format(R"({{"name": "a", "features": {{"o": "pillar"}}, "rooms": {{"r": {{"purpose": "library"}}}},
            "plan": ["+rrrrrr", " rrrrrr", " rr{}rrr", " rrrrrr", " rrrrrr"]}})",
                        middle),
            1, {{"furniture", 100}}));
        const RoomId room = built_to(dungeon, "a").at(0).room;
        return std::ranges::count_if(dungeon.level(0).features, [&](const Feature& one) {
            return one.room == room && one.stocked && !one.kind->is_marker();
        });
    };
    CHECK(stocked_in("r") > 0);
    CHECK(stocked_in("o") == 0);
}

TEST_CASE("templates: a pinned one keeps its look on every seed", "[templates]") {
    const Dungeon first = generate(recipe_with(forge, GENERATE(1, 2, 3), {{"stock", false}, {"special_rooms", 0}}));
    const RoomRef pinned = built_to(first, "forge").at(0);
    Recipe recipe = classic::with_pin(first.recipe, first, pinned);
    CHECK(generate(recipe).level(0) == first.level(0));
    recipe.seed = 77;
    const Dungeon second = generate(recipe);
    CHECK(faults_in(second).empty());
    REQUIRE(built_to(second, "forge").size() == 1);
    const RoomRef kept = built_to(second, "forge")[0];
    CHECK(second.room(kept).bounds() == first.room(pinned).bounds());
    check_same_look(capture_room(second.level(0), kept.room).plan, capture_room(first.level(0), pinned.room).plan);
    recipe.tables.erase("templates");
    CHECK(faults_in(generate(recipe)).empty());
}

TEST_CASE("templates: a drawn room comes back from the table as it was drawn", "[templates]") {
    Level level = drawn(
        {DrawRoom{{10, 10, 9, 9}, DrawnOutline::ellipse}, PaintTerrain{{{10, 14}, {18, 14}}, 1, TerrainKind::chasm},
         PaintTerrain{{{14, 13}, {14, 15}}, 1, TerrainKind::bridge}, PutObject{"altar", {13, 11, 2, 1}, Side::south},
         NameObject{"altar", {13, 11}, "of \"ash\""}, SetSurfaces{{14, 12}, FloorType::tile, WallStyle::ice},
         NameRoom{{14, 12}, "Rift"}, WriteNote{{14, 17}, "Cold"}});
    const RoomTemplate design = saved(level);
    CHECK(design.name == "Rift");
    level.move_content({-10, -10});
    check_same_look(design.plan, level);
    // The chasm takes the middles of two walls.
    CHECK(design.doors.size() == 4);
    CHECK(door_edges(design).contains({{4, 0}, Side::north}));
    CHECK(!door_edges(design).contains({{0, 4}, Side::west}));
}

TEST_CASE("templates: a door in a recess moves out, and a room with no free wall gets a way in", "[templates]") {
    const Level notched = drawn({DrawRoom{{10, 10, 7, 6}}, EraseFloor{{12, 10, 3, 2}},
                                 PaintCorridor{{{13, 6}, {13, 11}}}, PutDoor{{13, 12}, Side::north}});
    const auto doors = door_edges(saved(notched));
    REQUIRE(doors.size() == 1);
    CHECK(doors.begin()->first.y == 0);
    CHECK(doors.begin()->second == Side::north);

    const RoomTemplate moated =
        saved(drawn({DrawRoom{{10, 10, 5, 5}},
                     PaintTerrain{{{10, 10}, {14, 10}, {14, 14}, {10, 14}, {10, 10}}, 1, TerrainKind::lava}}));
    CHECK(clear_cells_of(moated).size() == 9);
    CHECK_THROWS_WITH(saved(drawn({DrawRoom{{1, 1, 70, 5}}})), Contains("at most 62"));
}

TEST_CASE("templates: any room of an edited map can be saved, and then builds a sound map", "[templates]") {
    const int seed = GENERATE(range(0, 12));
    Random random(seed, "saved rooms");
    Recipe recipe = completed({.technique = "classic",
                               .seed = static_cast<uint32_t>(seed),
                               .params = {{"width", 36},
                                          {"height", 30},
                                          {"round_rooms", 60},
                                          {"cave_rooms", 30},
                                          {"flood", 20},
                                          {"chasms", 1},
                                          {"ledges", 50}}});
    Dungeon dungeon = generate(recipe);
    for (int i = 0; i < 40; ++i) {
        dungeon.recipe.edits.push_back(write_edit(random_edit(dungeon, random)));
        apply(dungeon, i);
    }
    Recipe library{.technique = "classic", .params = {{"width", 80}, {"height", 80}, {"room_area", 40}}};
    const Level& level = dungeon.level(0);
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        if (level.rooms[id].kind != RoomKind::room) continue;
        CAPTURE(seed, id);
        save_as_template(library, level, id);
        const RoomTemplate captured = capture_room(level, id);
        check_same_look(templates_of(library)->back().plan, captured.plan);
        CHECK(door_edges(templates_of(library)->back()) == door_edges(captured));
    }
    CHECK(faults_in(generate(library)).empty());
}

TEST_CASE("templates: toggling a door leaves the rest of a typed plan where it was", "[templates]") {
    Recipe recipe =
        recipe_with(R"({"name": "a", "plan": ["aaa", "aoa+", "aaa"], "rooms": {"a": {}}, "features": {"o": "pillar"},
        "ground": ["  ~"], "terrain": {"~": {"kind": "water"}}, "objects": [{"kind": "urn", "at": [2, 2]}]})");
    const RoomTemplate before = templates_of(recipe)->at(0);
    CHECK_THROWS_WITH(toggle_template_door(recipe, 0, {{2, 1}, Side::east}), Contains("needs one"));
    toggle_template_door(recipe, 0, {{0, 0}, Side::north});
    toggle_template_door(recipe, 0, {{0, 0}, Side::west});
    toggle_template_door(recipe, 0, {{1, 2}, Side::south});
    toggle_template_door(recipe, 0, {{2, 1}, Side::east});
    const RoomTemplate after = templates_of(recipe)->at(0);
    CHECK(after.plan == before.plan);
    CHECK(door_edges(after) == std::set<std::pair<Point, Side>>{{{0, 0}, Side::west}, {{1, 2}, Side::south}});
}

TEST_CASE("templates: a graph follows a new name, and copies bring their own objects", "[templates]") {
    Recipe recipe =
        recipe_with(forge + R"(, {"name": "mat", "plan": ["+ma"], "rooms": {"a": {}}, "features": {"m": "doormat"}})");
    recipe.tables.emplace("objects", parse_json(R"({"doormat": {"blocks": false}, "unused": {}})"));
    room_graph_table().write(recipe, {.rooms = {{.id = "a", .template_name = "forge"}}});
    rename_template(recipe, 0, "smithy");
    CHECK(room_graph_table().read(recipe).rooms[0].template_name == "smithy");
    CHECK_THROWS_WITH(rename_template(recipe, 0, "mat"), Contains("Another template"));

    Recipe other = recipe_with(well + "," + box_room("mat", R"("weight": 3)"));
    CHECK(copy_templates(recipe, other) == 2);
    CHECK(templates_of(other)->size() == 3);
    CHECK(templates_of(other)->at(1).plan.features.at(0).kind->name == "doormat");
    CHECK(other.table("objects")->members().size() == 1);
}

TEST_CASE("templates: --templates lends a file's templates, and never writes over it", "[templates]") {
    const Scratch folder;
    const std::string rooms =
        folder.put("rooms.json", R"({"technique": "blank", "tables": {"templates": [)" + forge + "]}}");
    CHECK(run_cli({"generate", "classic", "--templates", rooms, "-o", folder / "map.json"}).status == 0);
    CHECK(!built_to(*open_file(folder / "map.json").dungeon, "forge").empty());
    CHECK_THAT(run_cli({"generate", "classic", "--templates", rooms, "-o", rooms}).errors, Contains("is the input"));
    CHECK_THAT(run_cli({"generate", "cave", "--templates", rooms}).errors, Contains("--templates has no effect"));
    CHECK_THAT(run_cli({"generate", "classic", "--templates", "short-crawl"}).errors,
               Contains("short-crawl: it has none"));
}

}  // namespace undercroft::test::room_templates
