#include <fmt/core.h>

#include "analysis/check.hpp"
#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "io/tiles/own/own_tileset.hpp"
#include "io/tiles/paint/tile_page.hpp"
#include "render/paint/paint.hpp"

namespace undercroft::bench {
namespace {

/// From a new seed to the painted 1200×860 picture, as in the window's Tiles view.
double tile_latency(const char* technique) {
    Recipe recipe = completed({.technique = technique});
    const auto art = tiles::load_tile_art({});
    const Viewport viewport =
        fitted_viewport(tiles::lay_tile_page(generate(recipe), 0, recipe.view, art)->bounds(), 1200, 860);
    return median_milliseconds(101, [&](int run) {
        recipe.seed = run + 1;
        const Dungeon dungeon = generate(recipe);
        check(dungeon);
        paint(tiles::draw_tiles(tiles::lay_tile_page(dungeon, 0, recipe.view, art), viewport.pixels_per_cell),
              viewport);
    });
}

}  // namespace

Benchmarks tile_preview_benchmarks() {
    Benchmarks all;
    for (const char* technique : {"classic", "mission", "cave"})
        all.push_back(
            {fmt::format("tile preview: latency, {}", technique), "ms", 16, [=] { return tile_latency(technique); }});
    all.push_back({"tile preview: painting our tileset", "ms", 100,
                   [] { return median_milliseconds(5, [](int) { tiles::paint_own_tileset(); }); }});
    return all;
}

}  // namespace undercroft::bench
