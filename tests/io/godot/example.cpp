#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>
#include <string>

#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/tile_map.hpp"
#include "support/test.hpp"

namespace undercroft::test::godot {
namespace {

/// The scene starts with seed 1, and a press of Space gives 2. With override.cfg, the debugger stops at any warning.
Json play_example(const std::string& recipe, const std::string& options) {
    const Scratch folder;
    const std::string output = output_of_script(
        folder,
        fmt::format("cp -r '{}' game && cp '{}'/* game && yes quit | RECIPE='{}' OPTIONS='{}' XDG_DATA_HOME=$HOME "
                    "timeout 100 godot3-server --debug --path game -s print_dungeon.gd 2>&1",
                    source_path("docs/example/godot").string(), source_path("tests/io/godot").string(), recipe,
                    options));
    INFO(output.substr(0, 2000));
    const size_t start = output.find("result ");
    REQUIRE(start != std::string::npos);
    CHECK_THAT(output.substr(0, start), !Contains("SCRIPT ERROR") && !Contains("Debugger Break"));
    return Json::parse(output.substr(start + 7, output.find('\n', start) - start - 7));
}

}  // namespace

TEST_CASE("Godot: the example's TileMaps hold the dungeon, and are solid where it cannot be walked", "[godot]") {
    const std::string technique = GENERATE("classic", "cave");
    CAPTURE(technique);
    const Json played = play_example(technique, "--set width=40 --set height=30 --set chasms=1");
    CHECK_THAT(played.at("status").get<std::string>(), Contains("Seed 2."));

    const Dungeon dungeon = generate(
        completed({.technique = technique, .seed = 2, .params = {{"width", 40}, {"height", 30}, {"chasms", 1}}}));
    const tiles::Tileset& tileset = tiles::own_tileset();
    const tiles::TileMap map = tiles::tile_map_of(dungeon, 0, tileset, {});
    std::map<std::string, std::set<Json>> expected;
    for (const tiles::TileLayer& layer : map.layers) {
        for (const Point at : map.grid.layout.tiles()) {
            const tiles::PlacedTile* tile = map.tile_at(layer, at);
            if (!tile) continue;
            const Rect pixels = tileset.pixels_of(tile->id);
            expected[layer.name].insert(
                Json::array({at.x, at.y, pixels.x, pixels.y, tile->swap_axes, tile->flip_across, tile->flip_down}));
        }
    }
    REQUIRE(expected.at("floor").size() > 200);
    CHECK(played.at("layers").size() == expected.size());
    for (const auto& [name, cells] : expected) {
        CAPTURE(name);
        const Json& found = played.at("layers").at(name);
        CHECK((std::set<Json>(found.begin(), found.end()) == cells));
    }

    std::set<Point> solid;
    for (const Json& cell : played.at("solid")) solid.insert({cell[0].get<int>(), cell[1].get<int>()});
    // Doors and furniture may block, and it is for the game to move them.
    for (const Rect cells : map.grid.features) {
        for (const Point at : cells) solid.erase(at);
    }
    int wrong = 0;
    for (const Point at : map.grid.layout.tiles()) {
        const GridTile tile = map.grid.tiles[at];
        if (tile.kind == TileKind::wall || (tile.kind == TileKind::floor && tile.crossing != TileCrossing::lock))
            wrong += solid.contains(at) == tile.is_walkable();
    }
    CHECK(wrong == 0);
}

TEST_CASE("Godot: the example shows why a recipe failed", "[godot]") {
    const Json played = play_example("classic", "--set widht=40");
    CHECK_THAT(played.at("status").get<std::string>(), Contains("failed") && Contains("widht"));
    CHECK(played.at("layers").empty());
}

}  // namespace undercroft::test::godot
