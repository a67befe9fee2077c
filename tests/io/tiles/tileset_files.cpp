#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <stop_token>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/tiles/made_tilesets.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/paint/tile_page.hpp"
#include "io/tiles/tile_map.hpp"
#include "support/window.hpp"

namespace undercroft::test::tiling {
namespace {

constexpr std::string_view desert = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="Dunes &amp; bricks" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="art/dunes.png" width="32" height="16"/>
 <tile id="1" probability="3"/>
 <tile id="2" probability="0"/>
 <tile id="4" class="Gate"><properties><property name="facing" value="North"/></properties></tile>
 <wangsets><wangset name="Ground" type="corner">
  <wangcolor name="Sand" color="#ff0000"/><wangcolor name="Brick" color="#00ff00"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="3" wangid="0,2,0,2,0,2,0,2"/>
  <wangtile tileid="5" wangid="0,2,0,1,0,1,0,2"/>
 </wangset></wangsets>
</tileset>)";

const tiles::TileLayer& layer_named(const tiles::TileMap& map, std::string_view name) {
    const auto found = std::ranges::find(map.layers, name, &tiles::TileLayer::name);
    REQUIRE(found != map.layers.end());
    return *found;
}

}  // namespace

TEST_CASE("tileset: colours and classes are paired by name, and tiles follow their probabilities", "[tiles]") {
    const tiles::Tileset set = tiles::parse_tileset(desert, "sets/desert.tsx");
    CHECK(set.name == "Dunes & bricks");
    CHECK(set.image.path == "sets/art/dunes.png");
    const Dungeon dungeon = dungeon_of("classic", 1);
    CHECK_THROWS_WITH(tiles::tile_map_of(dungeon, 0, set, {}),
                      Contains("'Sand' and 'Brick'") && Contains("view.tile_names"));
    CHECK_THROWS_WITH(tiles::tile_map_of(dungeon, 0, set, {.tile_names = "floor=Snad"}),
                      Contains("Did you mean 'sand'"));

    const tiles::TileMap map =
        tiles::tile_map_of(dungeon, 0, set, {.tile_names = "floor=sand, wall = Brick; door=gate"});
    std::array<double, 3> floors{};
    std::set<tiles::PlacedTile> doors;
    const tiles::TileLayer& floor_layer = layer_named(map, "floor");
    const tiles::TileLayer& door_layer = layer_named(map, "doors");
    for (const Point at : map.grid.tiles.area()) {
        if (const tiles::PlacedTile* tile = map.tile_at(floor_layer, at)) ++floors.at(tile->id);
        if (const tiles::PlacedTile* tile = map.tile_at(door_layer, at)) doors.insert(*tile);
    }
    CHECK(std::abs(floors[1] / floors[0] - 3) < 0.4);
    CHECK(floors[2] == 0);
    CHECK((doors == std::set<tiles::PlacedTile>{{4}, {4, true, true}}));
    const std::string lacking = listed(map.lacking);
    CHECK_THAT(lacking,
               Contains("wall at SE+SW (drawn as") && !Contains("wall at NE+NW (") && Contains("stairs_up (left out)"));
}

TEST_CASE("tileset: Tiled's own .tsj of a .tsx reads the same, and ours survives both", "[tiles]") {
    const Scratch folder;
    tiles::Tileset ours = tiles::own_tileset();
    folder.put("ours.tsx", tiles::tsx_of(ours));
    folder.put(ours.image.path.string(), encode_png(tiles::paint_own_tileset(), {}, Opacity::see_through));
    output_of_script(folder, "QT_QPA_PLATFORM=offscreen tiled --export-tileset json ours.tsx ours.tsj");
    const Dungeon dungeon = dungeon_of("flooded-crypt", 1);
    const tiles::TileMap expected = tiles::tile_map_of(dungeon, 0, ours, {});
    for (const char* name : {"ours.tsx", "ours.tsj"}) {
        const tiles::Tileset read = tiles::read_tileset(folder / name);
        const tiles::TileMap map = tiles::tile_map_of(dungeon, 0, read, {});
        CHECK(read.tile_count == ours.tile_count);
        CHECK((map.palette == expected.palette));
        CHECK((layer_named(map, "floor").tiles.cells() == layer_named(expected, "floor").tiles.cells()));
    }
}

TEST_CASE("tileset: a collection, and the terrains of an old Tiled", "[tiles]") {
    const tiles::Tileset set = tiles::parse_tileset(R"(<tileset name="old" tilewidth="64" tileheight="64" columns="0">
        <terraintypes><terrain name="floor"/><terrain name="wall"/></terraintypes>
        <tile id="3" terrain="1,0,,1"><image source="a.png" width="16" height="16"/></tile>
        <tile id="9" type="statue"><image source="b.png" width="64" height="64"/></tile></tileset>)",
                                                    "old.tsx");
    CHECK(set.is_collection());
    CHECK((set.tile_size == Point{16, 16}));
    CHECK((set.wang_sets.at(0).tiles == std::vector<tiles::WangTile>{{3, {0, 1, 0, 2, 0, 0, 0, 2}}}));
    CHECK(tiles::files_of(set).size() == 3);
}

TEST_CASE("tileset: one that will not do is refused with what to do in Tiled, and nothing is written", "[tiles]") {
    const auto [content, complaint] = GENERATE(table<std::string, std::string>({
        {std::string(desert), "dunes.png is missing"},
        {R"(<tileset tilewidth="8" tileheight="8"><image source="a.png" width="8" height="8"/></tileset>)",
         "no Wang set"},
        {R"({"type": "map", "tilewidth": 8})", "it is a map"},
        {"<tileset>\n<image", "line 2"},
        {"", "empty"},
    }));
    const Scratch folder;
    const Outcome outcome = run_cli(
        {"generate", "classic", "--set", "view.tileset=" + folder.put("set.tsx", content), "-o", folder / "map.tmx"});
    CHECK(outcome.status != 0);
    CHECK_THAT(outcome.errors, Contains(complaint) && Contains("Tiled") && Contains("set.tsx"));
    CHECK(folder.names().size() == 1);
}

TEST_CASE("tileset: a pair that is misspelt, reversed or repeated is refused by its cause", "[tiles]") {
    const tiles::Tileset set = tiles::parse_tileset(desert, "desert.tsx");
    const auto pair = [&](const char* names) { return tiles::grid_settings_for(set, {.tile_names = names}); };
    CHECK_THROWS_WITH(pair("flor=Sand, wall=Brick"), Contains("Did you mean 'floor'"));
    CHECK_THROWS_WITH(pair("Sand=floor, Brick=wall"), Contains("Write wall=brick"));
    CHECK_THROWS_WITH(pair("floor=Sand, wall=Sand"), Contains("no wall would show"));
    CHECK_NOTHROW(pair("floor=Sand, wall=Brick, my_own_object=Gate"));
}

TEST_CASE("tile map: it is laid by its writing, which can be cancelled and tells what the set lacks", "[tiles]") {
    const Scratch folder;
    const Dungeon dungeon = dungeon_of("classic", 1, {{"tileset", make_tileset(folder, MadeSet::blob)}});
    const ExportPlan plan = plan_first_level(dungeon, folder / "map.tmx");
    const PlannedFile& file = plan.batches.at(0).plan.files.at(0);
    std::stop_source cancel;
    cancel.request_stop();
    WriteNotes notes;
    CHECK_THROWS_AS(file.content({.stop = cancel.get_token(), .notes = &notes}), Cancelled);
    CHECK(notes.warnings.empty());
    // The export dialog writes it once to measure it.
    for (int time = 0; time < 2; ++time)
        CHECK_THAT(write_planned(file, {}, {}).notes.warnings.at(0),
                   Contains("map.tmx uses blob.tsx, which has no tile"));
}

TEST_CASE("tile map: too many tiles are refused before any is laid", "[tiles]") {
    const Scratch folder;
    Dungeon wide{.recipe = completed({.technique = "blank", .view = {{"tiles_per_cell", 8}}})};
    wide.add_level({.width = 1200, .height = 1200, .rooms = {{.rects = {{1, 1, 4, 3}}}}});
    CHECK_THROWS_WITH(plan_first_level(wide, folder / "map.tmx"), Contains("80,000,000"));
}

TEST_CASE("tile map: a user's text stays text, as Tiled reads it", "[tiles]") {
    const Scratch folder;
    const std::string text = R"(<a b="c">&amp; 'é' ]]> \)";
    Level level = level_from({"    ", " aa ", "    "});
    level.rooms[0].name = text;
    Dungeon dungeon{.recipe = completed({.technique = "blank"})};
    dungeon.story = text + "\x01";
    dungeon.add_level(level);
    run_export(plan_first_level(dungeon, folder / "map.tmx"));
    INFO(
        output_of_script(folder, "HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map json map.tmx read.json 2>&1"));
    const Json read = Json::parse(content_of(folder / "read.json"));
    const auto named = [](const Json& list, const char* name) {
        const auto found =
            std::find_if(list.begin(), list.end(), [&](const Json& one) { return one.at("name") == name; });
        REQUIRE(found != list.end());
        return *found;
    };
    CHECK(named(read.at("layers"), "rooms").at("objects").at(0).at("name") == text);
    CHECK(named(read.at("properties"), "story").at("value") == text + " ");
}

TEST_CASE("tile map: the preview has the file's tiles, on a level that starts away from (0,0)", "[tiles]") {
    const Scratch folder;
    Level level{.width = 14, .height = 12, .rooms = {{.rects = {{7, 6, 4, 3}}}}};
    level.shift = {5, 4};
    Dungeon dungeon{.recipe = completed({.technique = "blank"})};
    dungeon.add_level(level);
    const std::string tmx = plan_first_level(dungeon, folder / "map.tmx").batches.at(0).plan.files.at(0).content();
    const tiles::TileMap shown = tiles::lay_tile_page(dungeon, 0, dungeon.recipe.view, tiles::load_tile_art({}))->map;
    std::vector<uint32_t> ids;
    for (const Point at : shown.grid.tiles.area()) {
        const tiles::PlacedTile* tile = shown.tile_at(layer_named(shown, "walls"), at);
        ids.push_back(tile ? tile->id + 1 : 0);
    }
    CHECK(ids == layer_of(tmx, "walls"));
}

TEST_CASE("tileset: each file names it from its own folder", "[tiles]") {
    const Scratch folder;
    make_tileset(folder, MadeSet::blob);
    std::filesystem::create_directories(folder / "recipes");
    std::filesystem::create_directories(folder / "out/maps");
    const std::string recipe =
        folder.put("recipes/r.json", R"({"technique": "classic", "view": {"tileset": "../blob.tsx"}})");
    REQUIRE(run_cli({"generate", recipe, "-o", folder / "out/maps/saved.json"}).status == 0);
    CHECK(Json::parse(content_of(folder / "out/maps/saved.json"))["recipe"]["view"]["tileset"] == "../../blob.tsx");
    REQUIRE(run_cli({"generate", folder / "out/maps/saved.json", "-o", folder / "map.tmx"}).status == 0);
    CHECK_THAT(content_of(folder / "map.tmx"), Contains(R"(source="blob.tsx")"));
}

TEST_CASE("tileset: ours is written once, and a paint-over is kept", "[tiles]") {
    const Scratch folder;
    const auto write = [&] {
        return run_cli({"generate", "classic", "--audience", "both", "-o", folder / "map.tmx"}).status;
    };
    REQUIRE(write() == 0);
    CHECK((folder.names() ==
           std::vector<std::string>{"map-player.tmx", "map.tmx", "undercroft-tileset.png", "undercroft-tileset.tsx"}));
    const std::string first = content_of(folder / "map.tmx");
    folder.put("undercroft-tileset.png", "painted");
    const std::string edited = content_of(folder / "undercroft-tileset.tsx") + "<!-- edited -->";
    folder.put("undercroft-tileset.tsx", edited);
    REQUIRE(write() == 0);
    CHECK(content_of(folder / "undercroft-tileset.png") == "painted");
    CHECK((content_of(folder / "undercroft-tileset.tsx") == edited));
    CHECK((content_of(folder / "map.tmx") == first));
}

TEST_CASE("tileset: no output replaces it or its picture unless forced", "[tiles]") {
    const Scratch folder;
    const std::string setting = "view.tileset=" + make_tileset(folder, MadeSet::blob);
    const std::string art = content_of(folder / "blob.png");
    const Outcome refused =
        run_cli({"generate", "classic", "--set", setting, "-o", folder / "blob.tmx", "-o", folder / "blob.png"});
    CHECK(refused.status != 0);
    CHECK_THAT(refused.errors, Contains("blob.png") && Contains("--force"));
    CHECK((content_of(folder / "blob.png") == art));
    CHECK(run_cli({"generate", "blank", "--set", setting, "-o", folder / "blob.png", "--force"}).status == 0);
    CHECK((content_of(folder / "blob.png") != art));
}

TEST_CASE("tile map: a room's own floor leaves the floor tiles that draw the walls' edge", "[tiles]") {
    constexpr int whole_floor = 15;
    constexpr int wood = 17;
    tiles::Tileset set{.tile_size = {8, 8}, .columns = 18, .tile_count = 18};
    set.wang_sets.push_back({"floor", tiles::WangKind::edge, {{"floor"}}});
    for (int id = 1; id <= whole_floor; ++id) {
        tiles::WangTile& tile = set.wang_sets[0].tiles.emplace_back(tiles::WangTile{id});
        for (size_t side = 0; side < 4; ++side) tile.colours[2 * side] = id >> side & 1;
    }
    set.tiles[16].type = "wall";
    set.tiles[wood].type = "wood_floor";
    Level level = level_from({"     ", " aaa ", " aaa ", " aaa ", "     "});
    level.rooms[0].surfaces.floor = FloorType::wood;
    Dungeon dungeon{.recipe = completed({.technique = "blank"})};
    dungeon.add_level(level);

    const tiles::TileMap map = tiles::tile_map_of(dungeon, 0, set, {});
    std::vector<int> ids;
    for (const Point at : map.grid.tiles.area()) {
        if (const tiles::PlacedTile* tile = map.tile_at(layer_named(map, "floor"), at)) ids.push_back(tile->id);
    }
    CHECK(ids == std::vector{6, 14, 12, 7, wood, 13, 3, 11, 9});
}

TEST_CASE("tile map: no column is put in for a room that the players have not found", "[tiles]") {
    const Scratch folder;
    const auto written = [&](bool has_secret, ExportAudience audience) {
        const std::string row = has_secret ? " aaabb  " : " aaa    ";
        Level level = level_from({"        ", row, row, "        "});
        if (has_secret) level.openings = {{{4, 1}, {4, 2}, OpeningKind::secret, 0, 1}};
        Dungeon dungeon{.recipe = completed({.technique = "blank"}), .start = RoomRef{}};
        dungeon.add_level(level);
        return plan_first_level(dungeon, folder / "map.tmx", audience).batches.at(0).plan.files.at(0).content();
    };
    CHECK(written(true, ExportAudience::player) == written(false, ExportAudience::player));
    CHECK(layer_of(written(true, ExportAudience::gm), "walls").size() >
          layer_of(written(false, ExportAudience::gm), "walls").size());
}

}  // namespace undercroft::test::tiling
