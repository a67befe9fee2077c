#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/styles/indoors/footprint.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/terrain/place_names.hpp"
#include "render/styles/terrain/standing_things.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

Dungeon seeded_world(const char* id, uint32_t seed) {
    Recipe recipe = built_in_preset(id);
    recipe.seed = seed;
    return generate(recipe);
}

bool has_lettering(const Drawing& drawing, std::string_view part) {
    return std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
        const auto* text = std::get_if<Text>(&mark);
        return text && text->text.find(part) != std::string::npos;
    });
}

}  // namespace

TEST_CASE("worlds: a hull holds every floor of its station") {
    const Dungeon dungeon = seeded_world("station", 2);
    for (int index = 0; index < dungeon.level_count(); ++index) {
        const Level& level = dungeon.level(index);
        const FloorPlan plan(level);
        const Grid<uint8_t> inside = cells_inside(indoors::Footprint(level).outline(3.2, plan), level.extent());
        int outside = 0;
        for (const Point cell : level.extent()) outside += plan.room_at(cell) != FloorPlan::rock && inside[cell] == 0;
        CHECK(outside == 0);
        CHECK(inside[level.indoors->lattice.origin] == 0);
    }
}

TEST_CASE("worlds: a station's rooms are named for the game master alone, in every style") {
    const Dungeon dungeon = seeded_world("station", 1);
    for (const char* style : {"ink", "blue", "plain", "battlemat"}) {
        Values view = dungeon.recipe.view;
        view["style"] = std::string(style);
        CHECK(has_lettering(draw_level(dungeon, 0, view), "Gantry"));
        set_audience(view, Audience::player);
        CHECK_FALSE(has_lettering(draw_level(dungeon, 0, view), "Gantry"));
    }
}

TEST_CASE("worlds: the players cannot tell a station's locked doors from the rest") {
    Recipe recipe = built_in_preset("station");
    recipe.params["locked_chance"] = 100;
    Values view = recipe.view;
    set_audience(view, Audience::player);
    const Dungeon shown = as_shown(generate(recipe), {0, 0}, view);
    REQUIRE(shown.level(0).indoors);
    for (const Opening& opening : shown.level(0).openings)
        REQUIRE(
            (opening.kind == OpeningKind::doorway || (opening.kind == OpeningKind::door && is_iron(opening.material))));
}

TEST_CASE("worlds: no peak stands on a river, and nothing grows without scenery") {
    int peaks = 0;
    for (uint32_t seed = 1; seed <= 6; ++seed) {
        const Dungeon dungeon = seeded_world("realm", seed);
        const Scene scene = make_scene(dungeon, 0, dungeon.recipe.view, {});
        const WorldScene world = *world_scene_of(scene);
        const terrain::CountryBorders borders(world);
        std::vector<Vec> water;
        for (const Region& region : scene.level.regions) {
            for (const Vec point : terrain::course_of(region, world, borders)) water.push_back(borders.bent(point));
        }
        for (const terrain::StandingThing& thing : terrain::standing_things(world, borders)) {
            if ((thing.feature ? thing.feature->kind : thing.scenery.value_or(ObjectKind()))->name != "mountain")
                continue;
            ++peaks;
            REQUIRE(std::ranges::none_of(water, [&](Vec point) { return thing.box().meets({point, point}); }));
        }
    }
    CHECK(peaks > 20);

    Recipe recipe = built_in_preset("overworld");
    regions::WorldSettings setting = regions::world_table().read(recipe);
    setting.scenery = false;
    regions::world_table().write(recipe, setting);
    const Dungeon bare = generate(recipe);
    const Scene scene = make_scene(bare, 0, bare.recipe.view, {});
    const WorldScene world = *world_scene_of(scene);
    for (const terrain::StandingThing& thing : terrain::standing_things(world, terrain::CountryBorders(world)))
        REQUIRE(thing.feature);
}

TEST_CASE("worlds: every entrance is lettered whole, on the sheet and clear of other names") {
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        const Dungeon dungeon = seeded_world("realm", seed);
        Values view = dungeon.recipe.view;
        view["label_size"] = seed % 2 == 0 ? 100 : 200;
        const Scene scene = make_scene(dungeon, 0, view, {.pixels_per_cell = 20});
        const std::vector<terrain::PlaceName> names = terrain::place_names(*world_scene_of(scene), {});
        std::string written;
        for (const terrain::PlaceName& name : names) {
            written += name.text.text + " ";
            CHECK(scene.level.extent().contains(name.box.cells()));
            const auto meets = [&](const terrain::PlaceName& other) { return name.box.grown(-0.01).meets(other.box); };
            CHECK(std::ranges::count_if(names, meets) == 1);
        }
        REQUIRE(dungeon.places.size() == 8);
        for (const Place& place : dungeon.places) CHECK_THAT(written, Catch::Contains(place.dungeon->name));
    }
}
