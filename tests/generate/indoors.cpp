#include <set>

#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/place/built_on.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "model/room_template.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::regions;
using namespace undercroft::test;

namespace {

Recipe world_with(Recipe recipe, const Values& params, uint32_t seed = 1) {
    for (const auto& [name, value] : params) recipe.params[name] = value;
    recipe.seed = seed;
    return recipe;
}

template <class Change>
Recipe with_setting(Recipe recipe, Change change) {
    WorldSettings setting = world_table().read(recipe);
    change(setting);
    world_table().write(recipe, setting);
    return recipe;
}

/// The first letter of each slot's first keyword.
std::vector<std::string> zones_as_text(const Level& level) {
    const Lattice& lattice = *level.region_lattice();
    std::vector<std::string> rows(lattice.floors, std::string(lattice.columns, '.'));
    for (const Room& room : level.rooms) {
        const Point slot = lattice.slot_at(room.rects[0].corner());
        if (room.kind == RoomKind::room) rows[slot.y][slot.x] = room.keywords.front().front();
    }
    return rows;
}

/// A world of one design, whose template has this plan.
Recipe world_of_template(const std::string& plan) {
    Recipe recipe = new_world();
    recipe.tables.insert_or_assign("templates",
                                   parse_json(R"([{"name": "cell", "rooms": {"h": {}}, "plan": )" + plan + "}]"));
    return with_catalog(recipe,
                        {{.name = "Cell", .any = {"zone", "theme", "staircase", "link"}, .room_template = "cell"}});
}

}  // namespace

TEST_CASE("indoors: a theme's rooms share walls, and a link is a corridor") {
    Recipe recipe = with_setting(world_with(new_world(), {{"columns", 3}, {"floors", 1}, {"locked_chance", 0}}),
                                 [](WorldSettings& setting) {
                                     setting.slot = {5, 5};
                                     setting.entrance = EntranceSide::west;
                                 });
    recipe.tables.insert_or_assign("layers", parse_json(R"([{"name": "theme", "method": "drawn"},
        {"name": "link", "method": "links", "exits": {"east": "LINK_RIGHT", "west": "LINK_LEFT"}}])"));
    recipe = add_region(with_catalog(recipe, {}), {.layer = "link", .rect = {1, 0, 2, 1}}).recipe;
    const Dungeon dungeon = generate(recipe);
    const Level& level = dungeon.level(0);
    const auto in_lattice = [&](RoomId id) {
        return level.rooms[id].bounds().moved(Point{} - level.indoors->lattice.origin);
    };
    REQUIRE(level.rooms.size() == 5);
    CHECK(in_lattice(0) == Rect{1, 1, 4, 3});
    CHECK(in_lattice(1) == Rect{5, 1, 4, 3});
    CHECK(in_lattice(2) == Rect{11, 1, 3, 3});
    CHECK(in_lattice(3) == Rect{9, 2, 2, 1});
    // The way in.
    CHECK(in_lattice(4) == Rect{0, 2, 1, 1});
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("indoors: the station and a new world pass the check with no note") {
    for (uint32_t seed = 1; seed <= 15; ++seed) {
        for (const Recipe& recipe :
             {built_in_preset("station"), world_with(new_world(), {{"levels", 1 + static_cast<int>(seed % 3)}})}) {
            CAPTURE(recipe.name, seed);
            const Dungeon dungeon = generate(world_with(recipe, {}, seed));
            REQUIRE(faults_in(dungeon).empty());
            REQUIRE(notes_of(dungeon).empty());
            REQUIRE(is_indoors(recipe));
            REQUIRE(dungeon.goal);
        }
    }
}

TEST_CASE("indoors: any size of slot and lattice passes the check") {
    Random random(1, "indoor sizes");
    for (uint32_t seed = 1; seed <= 60; ++seed) {
        Values params;
        for (const char* name : {"columns", "floors", "theme_size"}) params[name] = random.between(1, 7);
        params["levels"] = random.between(1, 4);
        for (const char* name : {"locked_chance", "round_rooms", "cave_rooms"}) params[name] = random.between(0, 100);
        const Recipe recipe =
            with_setting(world_with(seed % 2 == 0 ? new_world() : built_in_preset("station"), params, seed),
                         [&](WorldSettings& setting) {
                             setting.slot.x = random.between(4, 19);
                             setting.slot.y = random.between(4, 19);
                         });
        CAPTURE(seed);
        REQUIRE(faults_in(generate(recipe)).empty());
    }
}

TEST_CASE("indoors: locks and the environment tree span the levels") {
    const Dungeon dungeon = generate(world_with(new_world(), {{"levels", 3}, {"locked_chance", 100}}));
    REQUIRE(dungeon.level_count() == 3);
    REQUIRE(dungeon.stairs.size() >= 2);
    for (const Stairs& stairs : dungeon.stairs) {
        CHECK(stairs.key);
        CHECK(stairs.to->at == stairs.from.at);
        CHECK(has(dungeon.room(stairs.from.room).keywords, "STAIRCASE_DOWN"));
        CHECK(has(dungeon.room(stairs.to->room).keywords, "STAIRCASE_UP"));
    }
    const Graph tree = technique_named("regions").graph(dungeon);
    size_t themes = 0;
    for (int level = 0; level < 3; ++level)
        themes += std::ranges::count(dungeon.level(level).regions, "theme", &Region::kind);
    CHECK(tree.nodes.size() == themes);
    CHECK(tree.links.size() == themes - 1);
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("indoors: a staircase takes both its ends when it is moved or deleted") {
    const Recipe recipe = world_with(new_world(), {{"levels", 2}, {"loops", 0}, {"locked_chance", 0}});
    const Dungeon before = generate(recipe);
    REQUIRE(before.stairs.size() == 1);
    const std::string handle = std::ranges::find(before.level(1).regions, "staircase", &Region::kind)->handle;

    const Dungeon moved = generate(place_region(recipe, handle, {0, 1, 1, 1}));
    REQUIRE(moved.stairs.size() == 1);
    CHECK(moved.level(1).indoors->lattice.slot_at(moved.stairs[0].to->at) == Point{0, 1});
    CHECK(faults_in(moved).empty());

    const Recipe without = delete_region(recipe, handle);
    CHECK_THAT(faults_in(generate(without)), Catch::Contains("reach"));
    CHECK(faults_in(generate(add_region(without, {.layer = "staircase", .rect = {2, 2, 1, 1}, .level = 1}).recipe))
              .empty());
}

TEST_CASE("indoors: a saved station opens as it was") {
    const Scratch folder;
    const std::string file = folder / "station.json";
    REQUIRE(run_cli({"generate", "station", "-o", file}).status == 0);
    REQUIRE(run_cli({"generate", file, "-o", folder / "again.json"}).status == 0);
    CHECK(content_of(folder / "again.json") == content_of(file));
    CHECK_THAT(content_of(file), Catch::Contains("template_designs"));
}

TEST_CASE("indoors: a design that is a template has its shape, its keywords and all its doors") {
    // No two of its doors face each other, so corridors have to bend.
    Recipe recipe = world_of_template(R"([" +     ", " hhhhh+", " hhhhh ", " hhh   ", "+hhh   ", "   +   "])");
    for (uint32_t seed = 1; seed <= 10; ++seed) {
        const Dungeon dungeon = generate(world_with(recipe, {{"levels", 2}, {"flood", 50}}, seed));
        REQUIRE(faults_in(dungeon).empty());
        REQUIRE(notes_of(dungeon).empty());
        for (const Room& room : dungeon.level(0).rooms) {
            if (room.kind == RoomKind::corridor) continue;
            REQUIRE(room.area_in_cells() == 16);
            REQUIRE(has(room.keywords, "BUILDING"));
            REQUIRE(keeps_template_look(dungeon.level(0), room));
        }
    }
}

TEST_CASE("indoors: a template that will not do says why") {
    const auto notes_for = [](const Recipe& recipe) {
        const Dungeon dungeon = generate(recipe);
        CHECK(faults_in(dungeon).empty());
        return notes_of(dungeon);
    };
    const Recipe one_door = world_of_template(R"([" + ", "hhh", "hhh"])");
    CHECK_THAT(notes_for(one_door),
               Catch::Contains("tables.catalog[0].template ('Cell')") && Catch::Contains("has no door where"));
    CHECK_THAT(notes_for(world_of_template(R"([" + ", "hhhhhhhhh", "hhhhhhhhh"])")),
               Catch::Contains("is 9 × 2 cells, which needs a slot of 11 × 4"));
    CHECK_THAT(notes_for(with_setting(one_door, [](WorldSettings& setting) { setting.indoors = false; })),
               Catch::Contains("only indoors"));
    std::vector<RoomDesign> catalog = catalog_of(one_door);
    catalog[0].room_template = "cel";
    CHECK_THAT(notes_for(with_catalog(one_door, catalog)), Catch::Contains("Did you mean 'cell'?"));
}

TEST_CASE("zones stand side by side, joined by bridges") {
    const auto zones_of = [](const std::string& zones, int columns) {
        Recipe recipe = with_catalog(world_with(new_world(), {{"columns", columns}, {"floors", 3}}), {});
        std::vector<RegionLayer> layers = layers_of(recipe);
        const SharedJson json = parse_json(zones);
        const std::vector<RegionLayer> own = layers_table().read(Field(*json));
        layers.erase(layers.begin());
        layers.insert(layers.begin(), own.begin(), own.end());
        const Dungeon dungeon = generate(with_layers(recipe, layers));
        CHECK(faults_in(dungeon).empty());
        return zones_as_text(dungeon.level(0));
    };
    using Rows = std::vector<std::string>;
    const std::string two =
        R"([{"name": "a", "method": "zone", "share": 2, "bridge": "BRIDGE", "keywords": [{"keyword": "WEST"}]},
        {"name": "b", "method": "zone", "keywords": [{"keyword": "EAST"}]}])";
    CHECK(zones_of(two, 7) == Rows{"WWWW.EE", "WWWWBEE", "WWWW.EE"});
    CHECK(zones_of(two, 2) == Rows{"WW", "WW", "WW"});

    const std::string pieces =
        R"([{"name": "a", "method": "zone", "outline": "stencil", "stencil": ["#..##", "#..##", "...##"],
        "keywords": [{"keyword": "WEST"}, {"keyword": "EAST"}])";
    CHECK(zones_of(pieces + R"(, "pieces": "all"}])", 5) == Rows{"W..EE", "WWEEE", "...EE"});
    CHECK(zones_of(pieces + "}]", 5) == Rows{"...WW", "...WW", "...WW"});
}

TEST_CASE("the start and the goal follow their queries") {
    const auto tied = [](const char* id, const std::string& start, const std::string& goal, uint32_t seed) {
        return generate(with_setting(world_with(built_in_preset(id), {}, seed), [&](WorldSettings& setting) {
            setting.start = start;
            setting.goal = goal;
        }));
    };
    for (uint32_t seed = 1; seed <= 8; ++seed) {
        const Dungeon castle = tied("castle", "dungeon floor", "THRONE_ROOM", seed);
        REQUIRE(has(castle.room(*castle.start).keywords, "DUNGEON_FLOOR"));
        REQUIRE(has(castle.room(*castle.goal).keywords, "THRONE_ROOM"));
        REQUIRE(faults_in(castle).empty());
        // This keyword is laid after the links.
        const Dungeon island = tied("overworld", "", "DUNGEON_ENTRANCE", seed);
        REQUIRE(has(island.room(*island.goal).keywords, "DUNGEON_ENTRANCE"));
        REQUIRE(faults_in(island).empty());
    }
    const Dungeon unmatched = tied("castle", "", "TOP_FLOOR and DUNGEON_FLOOR", 1);
    CHECK_THAT(notes_of(unmatched), Catch::Contains("tables.world.goal: no room matches"));
    CHECK(unmatched.goal == tied("castle", "", "", 1).goal);
    CHECK_THROWS_WITH(tied("castle", "LIBARY", "", 1),
                      Catch::Contains("tables.world.start") && Catch::Contains("LIBRARY"));
}

TEST_CASE("no two places of open country share a name") {
    for (uint32_t seed = 1; seed <= 10; ++seed) {
        const Dungeon dungeon =
            generate(world_with(built_in_preset("overworld"), {{"patches", 50 * static_cast<int>(seed)}}, seed));
        std::set<std::string> taken;
        for (const Room& room : dungeon.level(0).rooms) {
            if (is_built_on(room, *rules_of(dungeon.recipe))) REQUIRE(taken.insert(room.label).second);
        }
        CHECK(taken.size() > 2);
    }
}
