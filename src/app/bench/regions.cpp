#include <future>

#include "app/bench/bench.hpp"
#include "base/stopwatch.hpp"
#include "generate/common/long_run.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/recheck.hpp"
#include "generate/regions/edit.hpp"
#include "io/import/open.hpp"
#include "render/overlays/regions/overlay.hpp"
#include "render/page/draw.hpp"
#include "sandbox/state/sign_texels.hpp"
#include "sandbox/tools/regions_tool/overlap_data.hpp"

namespace undercroft::bench {
namespace {

double generating(Recipe recipe, int runs) {
    return median_milliseconds(runs, [&](int run) {
        recipe.seed = run;
        generate(recipe);
    });
}

Recipe squared(std::string_view preset, int slots) {
    Recipe recipe = built_in_preset(preset);
    recipe.params["columns"] = slots;
    recipe.params["floors"] = slots;
    return recipe;
}

/// What the window makes of a map beside the regions' textures: the shader's cells from afar, or else a painting.
void make_picture(const Dungeon& dungeon, const Viewport& viewport, bool from_afar) {
    if (from_afar) {
        const sandbox::CellWindow window = sandbox::window_on(dungeon.level(0), viewport, 4096);
        sandbox::cell_texels(dungeon, 0, window);
        sandbox::sign_texels(dungeon, 0, window);
        return;
    }
    const Values view = without_region_marks(dungeon.recipe.view);
    paint(draw_level(dungeon, 0, view, {viewport.cells(), viewport.pixels_per_cell}), viewport);
}

void make_region_marks(const std::shared_ptr<const Dungeon>& dungeon, const Viewport& viewport) {
    const Values& view = dungeon->recipe.view;
    sandbox::regions_tool::overlap_data_of({dungeon, 0, view});
    paint(draw_region_lettering(*dungeon, 0, view, {viewport.cells(), viewport.pixels_per_cell}), viewport);
}

/// The medians of one step of a drag, in milliseconds.
struct DragTimes {
    double to_picture = 0;
    double to_verdict = 0;
};

/// Each step moves a generated theme by a slot. As in the window, one thread makes the map, checks it and frees the
/// last, while two more start on its picture and on the regions over that as soon as it is made.
DragTimes drag_in_a_vast_castle(bool from_afar) {
    Recipe before = completed(squared("castle", 200));
    before.view["picture"] = std::string(name_of(RegionPicture::layers));
    GeneratorCache cache;
    auto shown = std::make_shared<const Dungeon>(generate(before, {.memory = &cache}));
    std::vector<Region> themes;
    std::ranges::copy_if(shown->level(0).regions, std::back_inserter(themes),
                         [](const Region& region) { return region.kind == "theme"; });
    const Region& dragged = themes[themes.size() / 2];
    const Rect slots = regions::slots_of(shown->level(0), dragged);
    const Rect around = regions::lattice_of(shown->level(0)).cells_of(slots.grown(8));
    const Viewport viewport = fitted_viewport(from_afar ? shown->level(0).extent() : around, 1200, 860);
    constexpr int steps = 21;
    std::vector<double> to_picture(steps + 1);
    const double to_verdict = median_milliseconds(steps, [&](int run) {
        const Stopwatch stopwatch;
        const Recipe recipe = regions::place_region(before, dragged.handle, slots.moved({run - steps / 2, 1}));
        const auto dungeon = std::make_shared<const Dungeon>(generate(recipe, {.memory = &cache}));
        auto picture = std::async(std::launch::async, [&] {
            make_picture(*dungeon, viewport, from_afar);
            return stopwatch.milliseconds();
        });
        auto marks = std::async(std::launch::async, [&] {
            make_region_marks(dungeon, viewport);
            return stopwatch.milliseconds();
        });
        recheck(*dungeon, *shown);
        shown = dungeon;
        to_picture[run] = std::max(picture.get(), marks.get());
    });
    std::ranges::sort(to_picture);
    return {to_picture[steps / 2], to_verdict};
}

void drag_locked_chance(Recipe& recipe, int run) {
    recipe.params["locked_chance"] = 10 * (run % 6);
}

}  // namespace

Benchmarks regions_benchmarks() {
    return {
        {"regions: generate the castle", "ms", 1, [] { return generating(built_in_preset("castle"), 501); }},
        {"regions: latency, castle", "ms", 16, [] { return latency(built_in_preset("castle"), drag_locked_chance); }},
        {"regions: generate a 100×100 castle", "ms", 100, [] { return generating(squared("castle", 100), 11); }},
        {"regions: generate a 100×100 overworld", "ms", 100, [] { return generating(squared("overworld", 100), 11); }},
        {"regions: a drag in a 200×200 castle, all in view", "ms", 50,
         [] { return drag_in_a_vast_castle(true).to_picture; }},
        {"regions: a drag in a 200×200 castle, close up", "ms", 50,
         [] { return drag_in_a_vast_castle(false).to_picture; }},
        {"regions: that drag, to the check's verdict", "ms", 100,
         [] { return drag_in_a_vast_castle(true).to_verdict; }},
    };
}

}  // namespace undercroft::bench
