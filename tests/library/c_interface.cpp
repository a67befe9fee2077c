#include <undercroft/undercroft.h>
#include <undercroft/undercroft.hpp>

#include <algorithm>
#include <array>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "support/test.hpp"

namespace undercroft::test::c_interface {
namespace {

using Handle = std::unique_ptr<undercroft_dungeon, decltype(&undercroft_free)>;

Handle made_from(undercroft_request request) {
    request.abi = UNDERCROFT_ABI;
    return {undercroft_generate(&request), undercroft_free};
}

/// The message, if the call failed.
std::string failure(const void* result) {
    return result ? "It succeeded." : undercroft_error();
}

std::string refusal_of(const undercroft_request& request) {
    return failure(made_from(request).get());
}

std::string refusal_of_param(undercroft_pair param) {
    return refusal_of({.param_count = 1, .params = &param, .recipe = "classic"});
}

}  // namespace

TEST_CASE("C interface: a bad request gives a message", "[library]") {
    CHECK_THAT(failure(undercroft_generate(nullptr)), Contains("request is null"));
    undercroft_request request{.recipe = "classic"};
    CHECK_THAT(failure(undercroft_generate(&request)), Contains("Set it to UNDERCROFT_ABI"));
    request.abi = UNDERCROFT_ABI + 1;
    CHECK_THAT(failure(undercroft_generate(&request)), Contains("Install a newer library"));

    CHECK_THAT(refusal_of({}), Contains("The recipe is null"));
    CHECK_THAT(refusal_of({.recipe = ""}), Contains("is not a technique"));
    CHECK_THAT(refusal_of({.recipe = "classic", .recipe_length = 5}), Contains("'class' is not"));
    CHECK_THAT(refusal_of({.recipe = "cav\xe9"}), Contains("The recipe is not UTF-8 at byte 3"));
    CHECK_THAT(refusal_of({.recipe = "{\"name\": \"\xed\xa0\x80\"}"}), Contains("not UTF-8"));
    CHECK_THAT(refusal_of({.recipe = "{}"}), Contains("not an Undercroft file"));
    CHECK_THAT(refusal_of({.recipe = ("{\"a\":" + std::string(1'000'000, '[')).c_str()}), Contains("Cannot read"));
    CHECK_THAT(refusal_of({.recipe = "shorthand", .text_length = 4}), Contains("The text is null"));
    CHECK_THAT(refusal_of({.recipe = "shorthand", .text = "é", .text_length = 1}), Contains("The text is not UTF-8"));

    CHECK_THAT(refusal_of({.param_count = 2, .recipe = "classic"}), Contains("params are null"));
    CHECK_THAT(refusal_of({.param_count = -1, .recipe = "classic"}), Contains("param_count is -1"));
    CHECK_THAT(refusal_of_param({nullptr, "9"}), Contains("name is null"));
    CHECK_THAT(refusal_of_param({"width", nullptr}), Contains("The value of width is null"));
    CHECK_THAT(refusal_of_param({"\xff", "9"}), Contains("name is not UTF-8"));
    CHECK_THAT(refusal_of_param({"width", "\xc0\x80"}), Contains("The value of width is not UTF-8"));
    CHECK_THAT(refusal_of_param({"width", "wide"}), Contains("wide"));
}

TEST_CASE("C interface: a message holds the warnings, and is UTF-8 where it is cut short", "[library]") {
    for (const char* start : {"", "a", "ab"}) {
        std::string recipe = R"({"technique": "classic", "params": {")" + std::string(start) + "widht\": 9";
        for (char32_t code = 0x5893; code < 0x5893 + 60; ++code) {
            recipe += ", \"";
            for (int i = 0; i < 20; ++i) recipe += encode(code);
            recipe += "\": 1";
        }
        const std::string message = refusal_of({.recipe = (recipe + "}}").c_str(), .text = "crypt"});
        CHECK_THAT(message, Contains("reads no text") && Contains("widht"));
        CHECK(message.size() > 2040);
        CHECK_FALSE(first_bad_byte(message));
    }
}

TEST_CASE("a failed call keeps its warnings apart from its error", "[library]") {
    const api::Result failed =
        api::generate(R"({"technique": "classic", "params": {"widht": 9, "hieght": 9}})", {.text = "crypt"});
    CHECK_THAT(failed.error, Contains("reads no text") && !Contains("widht"));
    REQUIRE(failed.warnings.size() == 2);
    CHECK_THAT(failed.warnings[0] + failed.warnings[1], Contains("widht") && Contains("hieght"));
    CHECK(api::generate("no such preset").warnings.empty());

    const api::Result untiled =
        api::generate(R"({"technique": "classic", "params": {"widht": 9}})", {.tiles = api::TileOptions{9}});
    CHECK_THAT(untiled.error, Contains("tiles across"));
    CHECK(untiled.warnings.size() == 1);

    const auto on_a_new_thread = [] { return std::string(undercroft_last_failure()->cause); };
    CHECK(std::async(std::launch::async, on_a_new_thread).get().empty());
}

TEST_CASE("C interface: a recipe that was used before gives what a fresh one does", "[library]") {
    const std::string recipe = R"({"technique": "shorthand", "params": {"stock": true, "gpa": 9}})";
    const std::string too_long_to_keep = recipe + std::string(250'000, ' ');
    const std::array<api::Options, 4> calls{
        {{}, {.seed = 5, .params = {{"rules", "osr"}}}, {.text = "crypt moor"}, {}}};
    for (const api::Options& options : calls) {
        const api::Result kept = api::generate(recipe, options);
        const api::Result fresh = api::generate(too_long_to_keep, options);
        CHECK((kept.dungeon.value().json == fresh.dungeon.value().json));
        CHECK(kept.warnings.size() == 1);
        CHECK(kept.warnings == fresh.warnings);
    }
}

TEST_CASE("C interface: a null dungeon or an index out of range gives a message", "[library]") {
    const Handle dungeon = made_from({.recipe = "mission"});
    const undercroft_summary& summary = *undercroft_summary_of(dungeon.get());
    const auto check_list = [&](auto item_at, int32_t count) {
        CHECK_THAT(failure(item_at(nullptr, 0)), Contains("The dungeon is null"));
        for (const int32_t index : {-1, count, INT32_MAX, INT32_MIN})
            CHECK_THAT(failure(item_at(dungeon.get(), index)), Contains(std::to_string(index) + ": the dungeon has"));
        if (count > 0) CHECK(item_at(dungeon.get(), count - 1));
    };
    check_list(undercroft_level_at, summary.level_count);
    check_list(undercroft_room_at, summary.room_count);
    check_list(undercroft_opening_at, summary.opening_count);
    check_list(undercroft_stairs_at, summary.stairs_count);
    check_list(undercroft_feature_at, summary.feature_count);
    check_list(undercroft_terrain_at, summary.terrain_count);
    check_list(undercroft_place_at, summary.place_count);
    check_list(undercroft_walls_of, summary.level_count);
    check_list([](const undercroft_dungeon* of, int32_t level) { return undercroft_tiles_of(of, level, 1, 1, 0); },
               summary.level_count);
    for (const int32_t size : {0, -1, 9, INT32_MAX}) {
        CHECK_FALSE(undercroft_tiles_of(dungeon.get(), 0, size, 1, 0));
        CHECK_FALSE(undercroft_tiles_of(dungeon.get(), 0, 2, size, 0));
    }
    CHECK_THAT(failure(undercroft_summary_of(nullptr)), Contains("null"));
    CHECK_THAT(failure(undercroft_warnings_of(nullptr)), Contains("null"));
    CHECK_THAT(failure(undercroft_json_of(nullptr)), Contains("null"));
    undercroft_free(nullptr);
}

TEST_CASE("C interface: threads share each part of a dungeon, and keep their own errors", "[library]") {
    const Handle dungeon = made_from({.recipe = "mission"});
    const auto read = [&](int32_t missing) {
        undercroft_room_at(dungeon.get(), missing);
        const std::array<const void*, 5> parts{
            undercroft_json_of(dungeon.get()), undercroft_feature_at(dungeon.get(), 0),
            undercroft_walls_of(dungeon.get(), 0), undercroft_tiles_of(dungeon.get(), 0, 2, 1, 0),
            undercroft_warnings_of(dungeon.get())};
        return std::pair(parts, std::string(undercroft_error()));
    };
    std::array<std::future<decltype(read(0))>, 4> threads;
    for (int i = 0; i < 4; ++i) threads[i] = std::async(std::launch::async, read, 9000 + i);
    const auto here = read(-1).first;
    CHECK(std::ranges::count(here, nullptr) == 0);
    for (int i = 0; i < 4; ++i) {
        const auto [parts, error] = threads[i].get();
        CHECK(parts == here);
        CHECK_THAT(error, Contains(std::to_string(9000 + i)));
    }
}

TEST_CASE("the library's tiles name the rooms, doors, stairs and keys of a whole world", "[library]") {
    const api::Result result = api::generate("realm", {.json = false, .tiles = api::TileOptions{3, 2, true}});
    const api::Dungeon& world = result.dungeon.value();
    CHECK(world.json.empty());
    size_t openings = 0;
    std::vector<int> keys;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        const api::TileGrid& grid = world.levels[level].tiles.value();
        const auto tile_at = [&](int x, int y) { return grid.tiles.at(y * grid.width + x); };
        CHECK(grid.column_starts[2] - grid.column_starts[1] == 5);
        for (const api::TileArea& area : grid.openings) {
            const api::Opening& opening = world.openings.at(area.index);
            CHECK(opening.level == level);
            ++openings;
            if (opening.kind != "locked") continue;
            const api::Tile tile = tile_at(area.tiles.x, area.tiles.y);
            CHECK(tile.kind == api::TileKind::door);
            CHECK((tile.room == opening.room || tile.room == opening.other_room));
        }
        for (const api::TileArea& area : grid.stairs) {
            const api::Stairs& stairs = world.stairs.at(area.index);
            const api::Tile tile = tile_at(area.tiles.x, area.tiles.y);
            CHECK((tile.room == stairs.room || tile.room == stairs.to_room));
        }
        for (const api::TileArea& area : grid.features) {
            const api::Feature& feature = world.features.at(area.index);
            if (feature.role != "key") continue;
            keys.push_back(area.index);
            CHECK(area.tiles.x == grid.column_starts.at(feature.place.x - grid.cells.x));
            CHECK(area.tiles.y == grid.row_starts.at(feature.place.y - grid.cells.y));
            CHECK(tile_at(area.tiles.x, area.tiles.y).room == feature.room);
            CHECK(tile_at(area.tiles.x, area.tiles.y).walkable);
        }
    }
    CHECK(openings == world.openings.size());
    CHECK_FALSE(keys.empty());
    CHECK(keys == world.keys);
    CHECK_FALSE(api::generate("classic").dungeon->levels[0].tiles);
    CHECK_FALSE(api::generate("classic", {.tiles = api::TileOptions{9}}).dungeon);
}

TEST_CASE("the library's tiles have the dungeon's terrain", "[library]") {
    const api::Result result = api::generate("classic", {.params = {{"chasms", "2"}}, .tiles = api::TileOptions{}});
    const api::TileGrid& grid = result.dungeon.value().levels[0].tiles.value();
    int bridges = 0;
    for (const api::Terrain& patch : result.dungeon->terrain) {
        const api::Rect cells = patch.rects.at(0);
        const api::Tile tile = grid.tiles[grid.row_starts[cells.y - grid.cells.y] * grid.width +
                                          grid.column_starts[cells.x - grid.cells.x]];
        if (patch.kind == "bridge") {
            CHECK((tile.bridge && tile.walkable));
            ++bridges;
        } else {
            CHECK(grid.terrain_kinds[tile.terrain] == patch.kind);
            if (patch.kind == "chasm") CHECK(tile.walkable == tile.bridge);
        }
    }
    CHECK(bridges > 0);
}

}  // namespace undercroft::test::c_interface
