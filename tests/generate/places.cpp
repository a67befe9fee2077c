#include "model/places.hpp"
#include "base/error.hpp"
#include "generate/edits/edit.hpp"
#include "generate/fill_places.hpp"
#include "generate/generate.hpp"
#include "generate/place_edits.hpp"
#include "generate/presets.hpp"
#include "generate/recheck.hpp"
#include "generate/saved.hpp"
#include "model/dungeon_json.hpp"
#include "model/joined_world.hpp"
#include "support/catch.hpp"
#include "support/test.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <set>

namespace undercroft::test {
namespace {

Recipe realm(uint32_t seed = 1) {
    Recipe recipe = *built_in("realm");
    recipe.seed = seed;
    return recipe;
}

Recipe with_table_changed(Recipe recipe, const std::string& name, const std::function<void(Json&)>& change) {
    Json table = *recipe.tables.at(name);
    change(table);
    recipe.tables.insert_or_assign(name, SharedJson(std::move(table)));
    return recipe;
}

/// Every entrance leads to the recipe "own", or if it is a plain name, to that.
Recipe realm_leading_to(const Json& inner, uint32_t seed = 1) {
    const Recipe recipe = with_table_changed(realm(seed), "catalog", [&](Json& catalog) {
        for (Json& design : catalog) {
            if (design.contains("place")) design["place"] = inner.is_string() ? inner : Json("own");
        }
    });
    return inner.is_string() ? recipe
                             : with_table_changed(recipe, "recipes", [&](Json& recipes) { recipes["own"] = inner; });
}

/// A mission of three rooms, each of which leads on.
Json nest_leading_to(const std::string& place) {
    Json nest = *parse_json(R"({"technique": "mission",
        "params": {"overlay": true, "critical_rooms": 3, "max_rooms": 3, "places_grow": false},
        "tables": {"layers": [{"name": "theme", "method": "themes", "keywords": [{"keyword": "HALLS"}]}],
                   "catalog": [{"name": "Stair", "keywords": ["HALLS"]}]}})");
    nest["tables"]["catalog"][0]["place"] = place;
    return nest;
}

std::string refusal_of_world(const Recipe& recipe) {
    try {
        generate(recipe);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

Dungeon reopened_world(const std::string& file) {
    std::vector<std::string> warnings;
    Dungeon world = *read_saved(bytes_in_memory(file), warnings).dungeon;
    CAPTURE(warnings);
    CHECK(warnings.empty());
    return world;
}

std::vector<Feature> keys_of(const Dungeon& dungeon, FeatureLocation location) {
    std::vector<Feature> keys;
    for (const LevelEntry& entry : dungeon.levels) {
        std::ranges::copy_if(entry.level->features, std::back_inserter(keys),
                             [&](const Feature& feature) { return feature.is_key() && feature.location == location; });
    }
    return keys;
}

Dungeon with_file_changed(const Dungeon& world, const std::function<void(Json&)>& change) {
    Json file = *parse_json(write_dungeon(world));
    change(file);
    std::vector<std::string> warnings;
    return *read_saved(bytes_in_memory(file.dump()), warnings).dungeon;
}

}  // namespace

TEST_CASE("places: a realm is one quest through eight growing dungeons", "[places]") {
    int items_needed_later = 0;
    // On seed 344, all that lies before the first gate is river, but for the start.
    for (uint32_t seed = 330; seed < 355; ++seed) {
        CAPTURE(seed);
        std::set<std::string> techniques_seen;
        const Dungeon world = generate(realm(seed));
        REQUIRE(faults_in(world).empty());
        REQUIRE(world.places.size() == 8);
        CHECK(keys_of(world, FeatureLocation::here).empty());
        CHECK(stairs_into(world, world.places.back())->from.room == world.goal);
        CHECK(world.places.front().dungeon->room_count() < world.places.back().dungeon->room_count());
        std::set<std::string> names;
        std::set<int> won;
        int danger = -1;
        for (const Place& place : world.places) {
            CHECK(names.insert(place.dungeon->name).second);
            techniques_seen.insert(place.dungeon->recipe.technique);
            const int before = std::exchange(danger, std::get<int>(place.dungeon->recipe.params.at("danger")));
            CHECK(before < danger);
            for (const Feature& key : keys_of(*place.dungeon, FeatureLocation::outside))
                items_needed_later += won.contains(*key.outer_key) ? 1 : -1000;
            for (const Feature& key : keys_of(*place.dungeon, FeatureLocation::here)) {
                if (key.outer_key) won.insert(*key.outer_key);
            }
        }
        CHECK(techniques_seen.size() == 3);
        for (const Opening& gate : world.level(0).openings) CHECK((!gate.key || won.contains(*gate.key)));

        const JoinedWorld joined = join_places(world);
        const std::vector<int> steps = Links(joined.whole).explore(*joined.whole.start);
        CHECK(std::ranges::count(steps, Links::unreached) == 0);
        CHECK(joined.places.back().levels.contains(joined.whole.goal->level));
    }

    CHECK(items_needed_later > 25);
}

TEST_CASE("places: any technique can lie behind an entrance, and the file gives the same world back", "[places]") {
    const std::string name = GENERATE("shorthand", "mission", "classic", "cave", "graph", "castle", "three-deeps",
                                      "temple-of-tallies", "bell-ward", "furnished-vaults");
    CAPTURE(name);
    const Dungeon world = generate(realm_leading_to(name, 2));
    CHECK(faults_in(world).empty());
    const std::string file = write_dungeon(world);
    const Dungeon opened = reopened_world(file);
    CHECK(faults_in(opened).empty());
    CHECK((write_dungeon(opened) == file));
    const Dungeon& place = *opened.places.at(3).dungeon;
    CHECK(place.goal == world.places[3].dungeon->goal);
    CHECK((write_dungeon(generate(place.recipe)) == write_dungeon(*world.places[3].dungeon)));
}

TEST_CASE("places: the keywords of an entrance flow down", "[places]") {
    int snowy = 0;
    int swampy = 0;
    for (uint32_t seed = 1; seed <= 6; ++seed) {
        const Dungeon world = generate(realm(seed));
        for (const Place& place : world.places) {
            const regions::Keywords& keywords = world.room(stairs_into(world, place)->from.room).keywords;
            const bool is_snowy = regions::has(keywords, "SNOWY_BIOME");
            const bool is_swampy = regions::has(keywords, "SWAMP_BIOME");
            snowy += is_snowy;
            swampy += is_swampy;
            for (const Room& room : place.dungeon->level(0).rooms)
                CHECK((room.surfaces.walls == WallStyle::ice) == is_snowy);
            CHECK(place.dungeon->recipe.param_is("flood", 45) == is_swampy);
        }
    }
    CHECK(snowy > 0);
    CHECK(swampy > 0);
}

TEST_CASE("places: a change inside one leaves the rest alone, and outlasts the world's sliders", "[places]") {
    const auto world = std::make_shared<const Dungeon>(generate(realm()));
    const Place& place = world->places[2];
    Recipe inner = place.dungeon->recipe;
    inner.seed = 77;
    inner.params["flood"] = 60;
    Recipe changed = with_place_edited(world->recipe, place.handle, inner);
    CHECK(same_map(*edited_place(changed, place), inner));

    const std::shared_ptr<const Dungeon> quick = with_place_edits_of(world, changed);
    CHECK((write_dungeon(*quick) == write_dungeon(generate(changed))));
    CHECK(recheck(*quick, *world).empty());
    for (size_t i = 0; i < world->places.size(); ++i)
        CHECK((quick->places[i].dungeon == world->places[i].dungeon) == (i != 2));

    changed.params["last_place_rooms"] = 40;
    CHECK(same_map(generate(changed).places[2].dungeon->recipe, inner));
    CHECK(without_place_edit(changed, place.handle).tables == world->recipe.tables);
    changed.seed = 2;
    CHECK_THAT(notes_of(generate(changed)), Contains("The changes to 1 place found no entrance"));
}

TEST_CASE("places: a hand edit builds on the place as it was saved", "[places]") {
    Dungeon saved = generate(realm());
    Dungeon place = *saved.places[0].dungeon;
    place.name = "As an older release made it";
    saved.places[0].dungeon = std::make_shared<const Dungeon>(place);
    const Point cell = place.room(*place.start).largest_rect().centre();
    place.recipe.edits.push_back(edits::write_edit({0, edits::MarkGoal{cell}}));
    const Recipe wanted = with_place_edited(saved.recipe, saved.places[0].handle, place.recipe);
    const auto changed = with_place_edits_of(std::make_shared<const Dungeon>(saved), wanted);
    CHECK(changed->places[0].dungeon->name == "As an older release made it");
    CHECK(changed->places[0].dungeon->goal == place.start);
}

TEST_CASE("places: the check finds a prize that is gone, and an item that comes too late", "[places]") {
    const Dungeon sound = generate(realm());
    const auto with_keys_changed = [&](const std::function<void(Feature&)>& change) {
        Dungeon world = sound;
        for (Place& place : world.places) {
            Dungeon inner = *place.dungeon;
            Level level = inner.level(0);
            std::ranges::for_each(level.features, change);
            inner.levels[0].level = std::make_shared<const Level>(std::move(level));
            place.dungeon = std::make_shared<const Dungeon>(std::move(inner));
        }
        return faults_in(world);
    };
    CHECK_THAT(with_keys_changed([](Feature& key) {
                   if (key.outer_key) key.outer_key = 99;
               }),
               Contains("leads to no place that holds the "));
    CHECK_THAT(with_keys_changed([](Feature& key) {
                   if (key.location == FeatureLocation::outside) key.outer_key = 99;
               }),
               Contains("cannot be finished: it needs an item"));
}

TEST_CASE("places: with more gates than dungeons, a world says so and can still be finished", "[places]") {
    Recipe recipe = with_table_changed(realm(3), "layers", [](Json& layers) {
        for (const char* limit : {"least", "most"}) layers[4]["keywords"][0][limit] = 1;
    });
    recipe.params["locked_chance"] = 100;
    const Dungeon world = generate(recipe);
    CHECK(world.places.size() == 1);
    CHECK(keys_of(world, FeatureLocation::here).size() == 4);
    CHECK_THAT(notes_of(world), Contains("more gates than dungeons before them, so 4 items lie in the open"));
    CHECK(faults_in(world).empty());
}

TEST_CASE("places: a misspelt keyword in a rule or an item is noted", "[places]") {
    Recipe recipe = with_table_changed(realm(), "item_locks", [](Json& locks) { locks["HOOKSHT"] = "chasm"; });
    recipe = with_table_changed(recipe, "place_rules", [](Json& rules) { rules[0]["on"] = "SNOWY_BIOM"; });
    CHECK_THAT(notes_of(generate(recipe)), Contains("no gate needs HOOKSHT. The nearest known keyword is HOOKSHOT.") &&
                                               Contains("tables.place_rules[0].on"));
    CHECK(notes_of(generate(realm())).empty());
}

TEST_CASE("places: they nest three deep, and a recipe that cannot be made is named", "[places]") {
    const auto nested = [](const std::string& innermost) {
        Recipe recipe = with_table_changed(realm_leading_to(nest_leading_to("middle")), "recipes", [&](Json& recipes) {
            recipes["middle"] = nest_leading_to(innermost);
            recipes["deeper"] = nest_leading_to("small");
            recipes["small"] =
                *parse_json(R"({"technique": "mission", "params": {"max_rooms": 3, "critical_rooms": 3}})");
        });
        recipe.params["places_grow"] = false;
        return recipe;
    };
    const Dungeon world = generate(nested("small"));
    CHECK(maps_of(world).size() == 1 + 8 + 8 * 3 + 8 * 3 * 3);
    CHECK(faults_in(world).empty());
    const JoinedWorld joined = join_places(world);
    CHECK(joined.whole.goal->level == joined.whole.level_count() - 1);
    const std::string file = write_dungeon(world);
    CHECK((write_dungeon(reopened_world(file)) == file));

    CHECK_THAT(
        refusal_of_world(nested("own")),
        Contains(
            "tables.recipes.middle.tables.catalog[0].place: the recipe 'own' contains itself (own > middle > own)"));
    CHECK_THAT(refusal_of_world(nested("deeper")), Contains("places nest at most 3 deep"));
    CHECK(refusal_of_world(realm_leading_to("barow")) ==
          "tables.catalog[7].place: there is no recipe 'barow'. Did you mean 'barrow'?");
    CHECK_THAT(refusal_of_world(realm_leading_to(*parse_json(R"({"technique": "cave", "params": {"width": 1}})"))),
               Contains("tables.recipes.own: "));
    CHECK_THAT(refusal_of_world(
                   with_table_changed(realm(), "place_rules", [](Json& rules) { rules[1]["set"][0] = "flod=3"; })),
               Contains("tables.place_rules[1].set: no technique has a parameter 'flod'. Did you mean 'flood'?"));
}

TEST_CASE("places: changed ones nest no deeper than a file can hold", "[places]") {
    std::vector<std::string> warnings;
    const Json written = nest_leading_to("cave");
    const Recipe nest = completed(read_recipe(Field(written), warnings));
    const std::string handle = generate(nest).places.at(0).handle;
    Recipe world = nest;
    for (int depth = 1; depth < deepest_place; ++depth) world = with_place_edited(nest, handle, world);
    CHECK(faults_in(reopened_world(write_dungeon(generate(world)))).empty());
    CHECK_THAT(refusal_of_world(with_place_edited(nest, handle, world)), Contains("Places nest at most 3 deep"));
}

TEST_CASE("places: stairs put on an entrance still lead into its place", "[places]") {
    const Dungeon world = generate(realm());
    const Place& place = world.places.back();
    Recipe recipe = world.recipe;
    recipe.edits = {edits::write_edit({0, edits::PutStairs{.at = stairs_into(world, place)->from.at, .key = 1}})};
    const Dungeon locked = generate(recipe);
    REQUIRE(place_with_handle(locked, place.handle));
    CHECK(stairs_into(locked, place)->key == 1);
    CHECK(faults_in(locked).empty());
}

TEST_CASE("places: a saved world that was changed by hand is refused, or can be saved again", "[places]") {
    const Dungeon world = generate(realm());
    SECTION("with a mistake in its tables, and then an entrance taken away") {
        Dungeon opened = with_file_changed(world, [](Json& file) {
            file["recipe"]["tables"]["catalog"] = 5;
            file["recipe"]["tables"]["place_edits"] = 5;
        });
        CHECK(edited_handles(opened.recipe).empty());
        std::erase_if(opened.stairs, [&](const Stairs& stairs) { return stairs.place == world.places[1].handle; });
        fill_places(opened, {});
        REQUIRE(opened.places.size() == 7);
        CHECK(join_places(opened).places.size() == 7);
    }
    SECTION("with stairs that miss a place's start") {
        CHECK_THROWS_WITH(with_file_changed(world, [](Json& file) { file["places"][1]["start"] = nullptr; }),
                          Contains("places[1].start must be the room"));
    }
    SECTION("with the highest key number that there is") {
        Dungeon changed = world;
        changed.stairs.front().key = INT32_MAX;
        const JoinedWorld joined = join_places(changed);
        for (const JoinedPlace& place : joined.places) {
            for (const auto& [own, in_whole] : place.keys) CHECK(in_whole > 0);
        }
    }
}

}  // namespace undercroft::test
