#include "io/tiles/paint/tile_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "render/paint/paint.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

std::shared_ptr<const tiles::TilePage> page_in_own_tiles(const Dungeon& dungeon) {
    return tiles::lay_tile_page(dungeon, 0, dungeon.recipe.view, tiles::load_tile_art({}));
}

Picture painted_tiles(const std::shared_ptr<const tiles::TilePage>& page, const Viewport& viewport) {
    return paint(tiles::draw_tiles(page, viewport.pixels_per_cell), viewport);
}

}  // namespace

TEST_CASE("our painter draws a tile map as Tiled does, turned objects and all", "[own tiles]") {
    const Scratch folder;
    const auto page = page_in_own_tiles(generate(completed({.technique = "mission"})));
    std::string layers;
    for (const tiles::TileLayer& layer : page->map.layers) layers += fmt::format(" --show-layer {}", layer.name);
    INFO(output_of_script(folder, fmt::format("undercroft generate mission -o map.tmx && QT_QPA_PLATFORM=offscreen "
                                              "tmxrasterizer --no-smoothing{} map.tmx tiled.png 2>&1",
                                              layers)));
    REQUIRE(std::ranges::any_of(page->map.palette, &tiles::PlacedTile::swap_axes));
    const Picture ours = painted_tiles(page, viewport_of(page->bounds(), 32));
    const Picture theirs = read_png(folder / "tiled.png");
    REQUIRE(ours.pixels().size() == theirs.pixels().size());
    int wrong = 0;
    for (size_t i = 0; i < ours.pixels().size(); ++i) {
        // Blending may round either way.
        const auto green = [&](const Picture& picture) { return static_cast<int>(picture.pixels()[i] >> 8 & 255); };
        wrong += std::abs(green(ours) - green(theirs)) > 4;
    }
    CHECK(wrong == 0);
}

TEST_CASE("enlarged tiles gain no colours, and leave no gap at any zoom", "[own tiles]") {
    const auto page = page_in_own_tiles(generate(completed({.technique = "classic"})));
    const auto colours_of = [](const Picture& picture) {
        return std::set(picture.pixels().begin(), picture.pixels().end());
    };
    const Vec corner = page->origin() + Vec{4, 4};
    const std::set<uint32_t> original = colours_of(painted_tiles(page, {corner, 32, 320, 320}));
    CHECK(std::ranges::includes(original, colours_of(painted_tiles(page, {corner + Vec{0.37, 0.61}, 75.3, 600, 600}))));
    auto solid = std::make_shared<tiles::TileArt>(tiles::TileArt{page->art->tileset});
    Picture& sheet = solid->pictures[solid->tileset.image.path] =
        Picture(solid->tileset.image.size.x, solid->tileset.image.size.y);
    std::ranges::fill(sheet.pixels(), 0xff00ff00);
    const auto green = std::make_shared<const tiles::TilePage>(tiles::TilePage{solid, page->map});
    for (const double scale : {0.4, 1.0, 2.7, 13.01, 399.9}) {
        const int side = std::min(250, static_cast<int>(20 * scale));
        CHECK(colours_of(painted_tiles(green, {corner + Vec{0.37, 0.61}, scale, side, side})) == std::set{0xff00ff00});
    }
}

TEST_CASE("a place on a tile map leads back to its cell", "[own tiles]") {
    const Dungeon dungeon =
        generate(completed({.technique = "mission", .view = {{"tiles_per_cell", 3}, {"even_tiles", true}}}));
    const auto page = page_in_own_tiles(dungeon);
    CHECK(page->bounds().w > dungeon.level(0).extent().w);
    for (const Room& room : dungeon.level(0).rooms) {
        const Vec place = vec(room.rects[0].corner()) + Vec{0.25, 0.75};
        CHECK((page->to_level(page->to_page(place)) - place).length() < 1e-6);
    }
}

}  // namespace undercroft::test
