#include "app/bench/bench.hpp"

#include "generate/common/preset_file.hpp"
#include "generate/fill_places.hpp"
#include "generate/generate.hpp"
#include "generate/place_edits.hpp"
#include "generate/recheck.hpp"
#include "generate/regions/edit.hpp"
#include "io/import/open.hpp"
#include "render/page/place_view.hpp"

namespace undercroft::bench {
namespace {

/// The preset with more entrances, on an island that has grown with them.
Recipe realm_with(int places, Point slots) {
    Recipe recipe = built_in_preset("realm");
    recipe.params["columns"] = slots.x;
    recipe.params["floors"] = slots.y;
    std::vector<regions::RegionLayer> layers = regions::layers_of(recipe);
    for (regions::RegionLayer& layer : layers) {
        for (regions::KeywordRule& rule : layer.keywords) {
            if (rule.keyword == "DUNGEON_ENTRANCE") rule.most = rule.least = places;
        }
    }
    return regions::with_layers(std::move(recipe), layers);
}

Recipe realm_of_a_hundred() {
    return realm_with(100, {70, 46});
}

double making_world(Recipe recipe, int runs) {
    return median_milliseconds(runs, [&](int run) {
        recipe.seed = run;
        check(generate(recipe));
    });
}

/// As the window does it: the last place is made again and painted, and the whole world checked.
double slider_in_a_place(const Recipe& recipe) {
    const auto world = std::make_shared<const Dungeon>(generate(completed(recipe)));
    const Place& place = world->places.back();
    const Values view = place_view(world->recipe.view, place.dungeon->recipe);
    const auto paint_place = level_painter(*place.dungeon, view);
    Recipe inner = place.dungeon->recipe;
    return median_milliseconds(51, [&](int run) {
        inner.params["flood"] = 5 * (run % 7);
        const auto changed = with_place_edits_of(world, with_place_edited(world->recipe, place.handle, inner));
        recheck(*changed, *world);
        paint_place(*changed->places.back().dungeon, view);
    });
}

}  // namespace

Benchmarks place_benchmarks() {
    return {
        {"places: realm, stocked and checked", "ms", 15, [] { return making_world(built_in_preset("realm"), 101); }},
        {"places: 100 dungeons, over realm's 8", "×", 15,
         [] { return making_world(realm_of_a_hundred(), 21) / making_world(built_in_preset("realm"), 101); }},
        {"places: latency, a slider inside one of 8", "ms", 16,
         [] { return slider_in_a_place(built_in_preset("realm")); }},
        {"places: latency, a slider inside one of 100", "ms", 16,
         [] { return slider_in_a_place(realm_of_a_hundred()); }}};
}

}  // namespace undercroft::bench
