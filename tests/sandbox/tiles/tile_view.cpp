#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "io/png/png.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

/// Sixteen tiles for every mix of two colours at the corners.
std::string corner_tileset(std::string_view floor, std::string_view wall) {
    std::string tiles;
    for (int id = 0; id < 16; ++id) {
        tiles += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)", id, 1 + (id & 1),
                             1 + (id >> 1 & 1), 1 + (id >> 2 & 1), 1 + (id >> 3));
    }
    return fmt::format(R"(<tileset name="desert" tilewidth="8" tileheight="8" tilecount="16" columns="16">
        <image source="desert.png" width="128" height="8"/><wangsets><wangset name="ground" type="corner" tile="-1">
        <wangcolor name="{}" color="#ff0000"/><wangcolor name="{}" color="#00ff00"/>{}</wangset></wangsets></tileset>)",
                       floor, wall, tiles);
}

std::string sheet_in(uint32_t colour) {
    Picture sheet(128, 8);
    std::ranges::fill(sheet.pixels(), colour);
    return encode_png(std::move(sheet));
}

bool shows_colour(Window& window, uint32_t colour) {
    window.settle();
    return std::ranges::count(window.screenshot().pixels(), colour) > 10'000;
}

}  // namespace

TEST_CASE("the Tiles view follows the artist's saves, and keeps the last good tiles", "[window][tiles]") {
    const Scratch folder;
    folder.put("desert.tsx", corner_tileset("floor", "wall"));
    Window window(folder, {folder.put("map.json", R"({"technique": "classic", "view": {"tileset": "desert.tsx"}})")});
    window.keys("4");
    CHECK_THAT(window.await("tile view: "), Contains("desert.png"));
    folder.put("desert.png", sheet_in(0xffc08040));
    window.await("tile view: desert");
    CHECK(shows_colour(window, 0xffc08040));

    folder.put("desert.png", sheet_in(0xff2060a0).substr(0, 60));
    CHECK_THAT(window.await("tile view: "), Contains("cut short"));
    CHECK(shows_colour(window, 0xffc08040));
    folder.put("desert.png", sheet_in(0xff2060a0));
    window.await("tile view: desert");
    CHECK(shows_colour(window, 0xff2060a0));

    folder.put("desert.tsx", corner_tileset("floor", "wall").substr(0, 200));
    CHECK_THAT(window.await("tile view: "), Contains("desert.tsx"));
    CHECK(shows_colour(window, 0xff2060a0));
}

TEST_CASE("a tileset is chosen, paired and taken back in the window", "[window][tiles]") {
    const Scratch folder;
    folder.put("desert.tsx", corner_tileset("Alpha", "Beta"));
    folder.put("desert.png", sheet_in(0xffc08040));
    Window window(folder, {"classic"});
    window.keys("4");
    const std::string own = window.await("tile view: undercroft");
    CHECK_THAT(own, Contains("lacks 0"));
    window.click("choose tileset");
    window.settle();
    window.type("desert.tsx\n");
    CHECK_THAT(window.await("tile view: "), Contains("floor"));
    window.click("pair floor");
    window.click("row Alpha");
    window.click("pair wall");
    window.click("row Beta");
    window.settle();
    CHECK(shows_colour(window, 0xffc08040));
    for (int step = 0; step < 3; ++step) window.keys("ctrl+z");
    CHECK(window.await("tile view: undercroft") == own);
}

TEST_CASE("a dungeon saved in the window names its tileset from its own folder", "[window][tiles]") {
    const Scratch folder;
    folder.put("desert.tsx", corner_tileset("floor", "wall"));
    std::filesystem::create_directory(folder / "maps");
    Window window(folder, {folder.put("map.json", R"({"technique": "classic", "view": {"tileset": "desert.tsx"}})")});
    window.choose_file("ctrl+s", "maps/saved.json");
    window.settle();
    CHECK_THAT(content_of(folder / "maps/saved.json"), Contains(R"("tileset": "../desert.tsx")"));
}

TEST_CASE("in the Tiles view a room can be selected, but not drawn on", "[window][tiles]") {
    const Scratch folder;
    Window window(folder, {folder.put("hall.txt", "hall")});
    window.keys("Escape");
    window.click("view Tiles");
    window.await("tile view: undercroft");
    window.click("view.even_tiles switch");
    window.settle();
    window.click("map");
    window.settle();
    CHECK_THAT(window.state(), Contains("selected 1"));
    window.click("tab Edit");
    window.settle();
    const Picture before = window.screenshot();
    window.drag(window.within("map", {0.3, 0.5}), window.within("map", {0.5, 0.7}));
    window.settle();
    CHECK_THAT(window.state(), Contains(" 1 rooms"));
    CHECK(difference(before, window.screenshot()) > 0.05);
}

TEST_CASE("the Tiles view shows players only what they have found", "[window][tiles]") {
    const Scratch folder;
    Window window(folder, {folder.put("map.json", R"({"technique": "mission", "view": {"fog": true}})")});
    const auto tiles_across = [&] {
        const std::string line = window.await("tile view: undercroft");
        return std::stoi(line.substr(line.find(',') + 1));
    };
    window.keys("4");
    const int whole = tiles_across();
    window.click("tab Look");
    window.click("audience Player");
    CHECK(tiles_across() < whole / 3);
}

}  // namespace undercroft::test
