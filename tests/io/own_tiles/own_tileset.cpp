#include "io/tiles/own/own_tileset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "base/files.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "io/import/open.hpp"
#include "io/tiles/tile_map.hpp"
#include "model/object_catalog.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using tiles::own_tileset;

/// A line for each id that has a meaning.
std::vector<std::string> meanings_of_ids() {
    std::vector<std::string> lines;
    for (const tiles::WangSet& set : own_tileset().wang_sets) {
        for (const tiles::WangTile& tile : set.tiles)
            lines.push_back(fmt::format("{} {} {}", tile.tile, set.name, fmt::join(tile.colours, "")));
    }
    for (const auto& [id, tile] : own_tileset().tiles) {
        if (tile.type.empty()) continue;
        lines.push_back(fmt::format("{} {} {}x{} {}", id, tile.type, tile.span.x, tile.span.y,
                                    tile.facing ? name_of(*tile.facing) : "any"));
    }
    return lines;
}

const Picture& own_sheet() {
    static const Picture sheet = tiles::paint_own_tileset();
    return sheet;
}

}  // namespace

TEST_CASE("no id of our tileset ever changes its meaning", "[own tiles]") {
    const std::filesystem::path file = source_path("tests/io/own_tiles/ids.txt");
    const std::vector<std::string> lines = meanings_of_ids();
    std::istringstream pinned(content_of(file));
    size_t count = 0;
    // Not even updating the references may drop a line.
    for (std::string line; std::getline(pinned, line); ++count) {
        INFO(line);
        REQUIRE(std::ranges::count(lines, line) == 1);
    }
    if (updating_references()) return write_file(file, fmt::format("{}\n", fmt::join(lines, "\n")));
    CHECK(count == lines.size());
}

TEST_CASE("our tileset has every object of the catalog, and every shape of wall and terrain", "[own tiles]") {
    std::set<std::string> classes;
    for (const auto& [id, tile] : own_tileset().tiles) classes.insert(tile.type);
    for (const ObjectKind& kind : ObjectCatalog().all()) {
        INFO("Add " << kind->name << " to the end of listed_objects.");
        CHECK(classes.contains(kind->name));
    }
    for (const tiles::WangSet& set : own_tileset().wang_sets) {
        std::set<tiles::WangId> shapes;
        for (const tiles::WangTile& tile : set.tiles) shapes.insert(tile.colours);
        CHECK(shapes.size() == (set.name == "floor" ? 1 : 46));
    }
}

TEST_CASE("our tileset lacks nothing for any preset, and stands in for a recipe's own object", "[own tiles]") {
    for (const Preset& preset : built_in_presets()) {
        Recipe recipe = completed(preset.recipe);
        if (recipe.tables.contains("objects") || recipe.tables.contains("places")) continue;
        INFO(recipe.name);
        CHECK(tiles::tile_map_of(generate(recipe), 0, own_tileset(), {}).lacking.empty());
    }
    Level level = level_from({"aaa", "aaa"});
    level.features.push_back({.kind = "orrery", .at = {1, 1}});
    Dungeon dungeon;
    dungeon.levels.push_back({std::make_shared<const Level>(level)});
    CHECK(tiles::tile_map_of(dungeon, 0, own_tileset(), {}).lacking ==
          std::vector<std::string>{"orrery (drawn as object)"});
}

TEST_CASE("a room has the floor of its own type, where the set has one", "[own tiles]") {
    Level level = level_from({"aabbcc"});
    level.rooms[0].surfaces.floor = FloorType::wood;
    level.rooms[1].shape = RoomShape::cave;
    Dungeon dungeon;
    dungeon.levels.push_back({std::make_shared<const Level>(level)});
    const tiles::TileMap map = tiles::tile_map_of(dungeon, 0, own_tileset(), {});
    const auto class_at = [&](int x) {
        const int id = map.tile_at(map.layers.front(), map.grid.layout.tiles_of(cell_rect({x, 0})).corner())->id;
        return own_tileset().tiles.contains(id) ? own_tileset().tiles.at(id).type : "";
    };
    CHECK(std::vector{class_at(1), class_at(2), class_at(5)} ==
          std::vector<std::string>{"wood_floor", "rock_floor", ""});
}

TEST_CASE("every tile of ours is painted, and has its border drawn out", "[own tiles]") {
    const tiles::Tileset& set = own_tileset();
    const Picture& sheet = own_sheet();
    REQUIRE(Point{sheet.width(), sheet.height()} == set.image.size);
    for (const std::string& meaning : meanings_of_ids()) {
        const Rect tile = set.pixels_of(std::stoi(meaning));
        int painted = 0;
        int wrong = 0;
        for (const Point pixel : tile.grown(1)) {
            painted += sheet.at(pixel.x, pixel.y) != 0;
            wrong += sheet.at(pixel.x, pixel.y) != sheet.at(std::clamp(pixel.x, tile.x, tile.right() - 1),
                                                            std::clamp(pixel.y, tile.y, tile.bottom() - 1));
        }
        INFO(meaning);
        CHECK((painted > 0 && wrong == 0));
    }
}

TEST_CASE("in our tiles, collision is exactly where nobody can walk", "[own tiles]") {
    int bridges = 0;
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        const Dungeon dungeon =
            generate(completed({.technique = "cave", .seed = seed, .params = {{"chasms", 2}, {"flood", 30}}}));
        const tiles::TileMap map = tiles::tile_map_of(dungeon, 0, own_tileset(), {});
        int wrong = 0;
        for (const Point at : map.grid.tiles.area()) {
            const bool collides = std::ranges::any_of(map.layers, [&](const tiles::TileLayer& layer) {
                const tiles::PlacedTile* tile = layer.name == "objects" ? nullptr : map.tile_at(layer, at);
                return tile && own_tileset().tiles.contains(tile->id) &&
                       !own_tileset().tiles.at(tile->id).collision.empty();
            });
            bridges += map.grid.tiles[at].crossing == TileCrossing::bridge;
            wrong += collides == map.grid.tiles[at].is_walkable();
        }
        CHECK(wrong == 0);
    }
    CHECK(bridges > 0);
}

}  // namespace undercroft::test
