#include "base/error.hpp"
#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/rules.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::regions;
using namespace undercroft::test;

namespace {

const Keywords known{"LIBRARY", "MUSEUM", "FLOODED", "ÉGLISE"};

std::string mistake_in(std::string_view text) {
    const KeywordQuery query(text, known);
    return query.mistake() ? query.mistake()->message : "";
}

Recipe castle_with(const std::string& table, std::string_view json) {
    return {.technique = "regions", .tables = {{table, parse_json(json)}}};
}

/// Three slots by two, a theme to each storey, and so one staircase.
Recipe small_tower() {
    Recipe recipe{.technique = "regions",
                  .params = {{"columns", 3}, {"floors", 2}, {"theme_size", 9}, {"locked_chance", 100}, {"patches", 0}}};
    std::vector<RegionLayer> layers = layers_of(recipe);
    layers[0].outline = ZoneOutline::whole;
    return with_layers(recipe, layers);
}

const Region& first_of(const Dungeon& dungeon, std::string_view kind) {
    return *std::ranges::find(dungeon.level(0).regions, kind, &Region::kind);
}

std::vector<Opening> stairs_of(const Dungeon& dungeon) {
    std::vector<Opening> stairs = dungeon.level(0).openings;
    std::erase_if(stairs, [](const Opening& opening) { return opening.kind != OpeningKind::stairs; });
    return stairs;
}

}  // namespace

TEST_CASE("a query binds not, then and, then or, in any letter case") {
    const auto matches = [](std::string_view text, const Keywords& keywords) {
        REQUIRE(mistake_in(text).empty());
        return KeywordQuery(text, known).matches(keywords);
    };
    CHECK(matches("library OR museum And flooded", {"LIBRARY"}));
    CHECK(!matches("(library or museum) and flooded", {"LIBRARY"}));
    CHECK(matches("not library and flooded", {"FLOODED"}));
    CHECK(!matches("not library and flooded", {"MUSEUM"}));
    CHECK(matches("not(library and flooded)", {"LIBRARY"}));
    CHECK(matches("MUSEUM+FLOODED", {"FLOODED", "MUSEUM"}));
    CHECK(matches("église", {"ÉGLISE"}));
    CHECK(matches("  ", {}));
}

TEST_CASE("a mistake in a query is named with its place") {
    CHECK(mistake_in("museum or libary") ==
          "At character 11: there is no keyword LIBARY. The nearest known keyword is LIBRARY.");
    CHECK(KeywordQuery("museum or libary", known).mistake()->place == TextRange{10, 16});
    CHECK_THAT(mistake_in("flooding_cellars"), Contains("nearest known keyword is FLOODED"));
    CHECK_THAT(mistake_in("église and"), Contains("character 11: a keyword is missing"));
    CHECK_THAT(mistake_in("(museum"), Contains("still open"));
    CHECK_THAT(mistake_in("museum)"), Contains("closes nothing"));
    CHECK_THAT(mistake_in("museum flooded"), Contains("'and' or 'or' before 'FLOODED'"));
    CHECK_THAT(mistake_in(std::string(100'000, '(')), Contains("Shorten it"));
}

TEST_CASE("a query takes a keyword as the map writes it, in several words") {
    const Keywords rooms{"THRONE", "THRONE_ROOM", "ROOM", "THRONE_AND_ROOM", "R&D"};
    CHECK(KeywordQuery("Throne  room", rooms).matches({"THRONE_ROOM"}));
    CHECK(!KeywordQuery("Throne room", rooms).matches({"THRONE", "ROOM"}));
    CHECK(!KeywordQuery("not (throne room or r&d)", rooms).matches({"R&D"}));
    CHECK(!KeywordQuery("throne and room", rooms).matches({"THRONE_AND_ROOM"}));
    CHECK(KeywordQuery("throne room room", rooms).mistake()->place == TextRange{12, 16});
}

TEST_CASE("a query says which word stands for a sign") {
    CHECK(mistake_in("museum && library") == "At character 8: write 'and' in place of '&'.");
    CHECK(mistake_in("(museum|library)") == "At character 8: write 'or' in place of '|'.");
    CHECK(mistake_in("!museum") == "At character 1: write 'not' in place of '!'.");
    CHECK(mistake_in("église, museum") == "At character 7: write 'and' or 'or' in place of the comma.");
    CHECK(mistake_in("\"museum\"") == "At character 1: a keyword needs no quotes. Remove them.");
}

TEST_CASE("a catalog without layers is told to add them") {
    CHECK(
        generate(castle_with("layers", "[]")).notes[1].message ==
        "tables.catalog[0].any ('Royal landing'): there is no layer 'zone'. Add it to tables.layers, which is empty.");
}

TEST_CASE("a hole is blamed on the smallest group of keywords") {
    const KeywordSets sets({{"one", {"A", "B", "D"}}, {"two", {"B", "C", "D"}}, {"three", {"A", "C", "D"}}});
    CHECK(sets.fitting({"B", "D"}) == std::vector<int>{0, 1});
    CHECK(sets.missing_group({"A", "B"}).empty());
    CHECK(sets.missing_group({"D", "A", "B", "C"}) == Keywords{"A", "B", "C"});
    CHECK(sets.missing_group({"A", "B", "C", "E"}) == Keywords{"E"});
}

TEST_CASE("a room is explained keyword by keyword") {
    const Dungeon castle = generate({.technique = "regions"});
    const std::vector<int> regions = region_counts(castle.level(0));
    const std::vector<int> designs = design_counts(castle, 0);
    CHECK(std::ranges::max(regions) >= 5);
    for (RoomId id = 0; id < std::ssize(regions); ++id) {
        const RoomExplanation why = explain(castle, {0, id});
        CHECK(why.formula.starts_with("CASTLE + "));
        CHECK(std::ssize(why.regions) == regions[id]);
        CHECK(why.steps.front().candidates.size() == castle.catalog.size());
        for (size_t i = 1; i < why.steps.size(); ++i)
            CHECK(std::ranges::includes(why.steps[i - 1].candidates, why.steps[i].candidates));
        const std::vector<int>& left = why.steps.back().candidates;
        CHECK(std::ssize(left) == designs[id]);
        CHECK(std::ranges::any_of(left, [&](int entry) { return castle.catalog[entry].name == why.design; }));
        CHECK(rooms_matching(castle.level(0), KeywordQuery(why.formula, known_keywords(castle)))[id]);
    }
}

TEST_CASE("a drawn keyword makes holes until a design carries it") {
    const AddedRegion added = add_region(small_tower(), {.keywords = {"on fire"}, .rect = {0, 0, 2, 1}});
    const Dungeon burning = generate(added.recipe);
    CHECK(faults_in(burning).empty());
    const std::vector<CatalogHole> holes = holes_of(burning);
    REQUIRE(holes.size() == 1);
    CHECK(holes[0].rooms == std::vector<RoomRef>{{0, 0}, {0, 1}});
    CHECK(burning.notes.at(0).message == "No design carries ON_FIRE, so 2 rooms stay bare.");
    CHECK(explain(burning, {0, 1}).missing == Keywords{"ON_FIRE"});

    std::vector<RoomDesign> catalog = catalog_of(added.recipe);
    catalog.push_back(design_for(holes[0], catalog));
    CHECK(generate(with_catalog(added.recipe, catalog)).room({0, 0}).design == "On fire");
    CHECK(generate(delete_region(added.recipe, added.handle)).level(0) == generate(small_tower()).level(0));
}

TEST_CASE("an opening and its lock follow their staircase") {
    const std::string handle = first_of(generate(small_tower()), "staircase").handle;
    for (int column = 0; column < 3; ++column) {
        const Dungeon moved = generate(place_region(small_tower(), handle, {column, 0, 1, 2}));
        CHECK(faults_in(moved).empty());
        REQUIRE(stairs_of(moved).size() == 1);
        CHECK(stairs_of(moved)[0].room == column);
        CHECK(stairs_of(moved)[0].key == 1);
        CHECK(has(moved.room({0, column + 3}).keywords, "STAIRCASE_UP"));
    }
    const Dungeon without = generate(delete_region(small_tower(), handle));
    CHECK(stairs_of(without).empty());
    CHECK(std::ranges::count(without.level(0).features, "key", &Feature::kind) == 0);
    CHECK_THAT(faults_in(without), Contains("3 rooms cannot be reached"));
    const Recipe rebuilt = add_region(without.recipe, {.layer = "Staircase", .rect = {1, 0, 1, 2}}).recipe;
    CHECK(faults_in(generate(rebuilt)).empty());
}

TEST_CASE("editing one region leaves every other where it was") {
    const Recipe recipe = built_in_preset(GENERATE("castle", "overworld", "furnished-vaults"));
    const Dungeon before = generate(recipe);
    const Region& theme = first_of(before, "theme");
    const Rect target = slots_of(before.level(0), theme).moved({0, 1});
    Recipe changed = place_region(recipe, theme.handle, target);
    changed = recolour_region(rename_region(changed, theme.handle, "West wing"), theme.handle, 0xff0000);
    const Dungeon after = generate(changed);
    REQUIRE(after.level(0).regions.size() == before.level(0).regions.size());
    for (const Region& region : before.level(0).regions) {
        const Region& now = after.level(0).regions.at(find_region(after.level(0), region.handle).value());
        if (&region != &theme) {
            CHECK(now == region);
            continue;
        }
        CHECK(slots_of(after.level(0), now) == intersection(target, lattice_of(after.level(0)).slots()));
        CHECK(now.name == "West wing");
        CHECK(now.colour == 0xff0000U);
    }
    CHECK(generate(forget_region_edits(changed)).level(0) == before.level(0));
}

TEST_CASE("rooms keep the keywords of their regions through any edits") {
    Random random(3, "edits");
    for (int round = 0; round < 60; ++round) {
        Recipe recipe = built_in_preset(round % 2 == 0 ? "castle" : "overworld");
        Dungeon dungeon = generate(recipe);
        for (int edit = 0; edit < 6 && !dungeon.level(0).regions.empty(); ++edit) {
            const Region& region = random.pick(dungeon.level(0).regions);
            const Rect slots{random.between(-2, 9), random.between(-2, 8), random.between(1, 5), random.between(1, 5)};
            switch (random.below(4)) {
            case 0: recipe = delete_region(recipe, region.handle); break;
            case 1: recipe = add_region(recipe, {.layer = region.kind, .rect = slots}).recipe; break;
            case 2: recipe = set_region_keywords(recipe, region.handle, {"CHAPEL"}); break;
            default: recipe = place_region(recipe, region.handle, slots); break;
            }
            dungeon = generate(recipe);
            // An edit may strand rooms or open a way round a lock, and nothing else.
            for (const Fault& fault : check(dungeon)) {
                CAPTURE(round, fault.message);
                REQUIRE((fault.rule == "reachable" || fault.rule == "locks"));
            }
        }
    }
}

TEST_CASE("an edit made for another map is noted and left out") {
    const Dungeon dungeon = generate(delete_region({.technique = "regions"}, "theme:90,90,1x1"));
    CHECK(dungeon.level(0) == generate({.technique = "regions"}).level(0));
    CHECK_THAT(dungeon.notes.at(0).message, Contains("1 edit in tables.region_edits found no region"));
}

TEST_CASE("tables come back from their structs unchanged") {
    const Recipe recipe = built_in_preset(GENERATE("castle", "overworld", "galleon"));
    const Recipe again = with_catalog(with_layers(recipe, layers_of(recipe)), catalog_of(recipe));
    CHECK(layers_of(again) == layers_of(recipe));
    CHECK(catalog_of(again) == catalog_of(recipe));
    const Dungeon renamed = generate(rename_layer(recipe, "link", "passage"));
    CHECK(renamed.notes.empty());
    CHECK(renamed.level(0).rooms == generate(recipe).level(0).rooms);
}

TEST_CASE("a mistake in the tables is named with its place") {
    const auto fails_with = [](const std::string& table, std::string_view json, const std::string& message) {
        CHECK_THROWS_WITH(generate(castle_with(table, json)), Contains(message));
    };
    fails_with(
        "layers",
        R"([{"name": "t", "method": "themes", "keywords": [{"keyword": "hall"}, {"keyword": "den", "on": "not hal"}]}])",
        "tables.layers[0].keywords[1].on: At character 5: there is no keyword HAL. The nearest known keyword is HALL.");
    fails_with("layers", R"([{"name": "t", "method": "theme"}])",
               "tables.layers[0].method cannot be 'theme'. Did you mean 'themes'?");
    fails_with("layers", R"([{"name": "t", "method": "links"}])", "tables.layers[0] needs \"exits\"");
    fails_with("layers", R"([{"name": "t", "method": "drawn", "colour": "red"}])",
               "tables.layers[0].colour must be a colour");
    fails_with("layers", R"([{"name": "t", "method": "drawn"}, {"name": "z", "method": "zone"}])",
               "zones come before all other layers");
    fails_with("catalog", R"([{"name": "den", "wieght": 2}])",
               "tables.catalog[0].wieght is not a field. Did you mean 'weight'?");
    fails_with("catalog", R"([{"name": "den"}, {"name": "den"}])", "tables.catalog[1].name is used twice");
    fails_with("drawn_regions", R"([{"layer": "them", "rect": [0, 0, 1, 1]}])", "Did you mean 'theme'?");
    fails_with("world", R"({"slot": [1, 1]})", "tables.world.slot[0] must be a whole number from 4 to 32");

    const Dungeon dungeon = generate(
        castle_with("catalog", R"([{"name": "den", "keywords": ["castle", "libary"], "furniture": ["tabel"]}])"));
    CHECK(dungeon.notes.at(0).message ==
          "tables.catalog[0].keywords ('den'): no layer lays LIBARY. The nearest known keyword is LIBRARY.");
    CHECK_THAT(dungeon.notes.at(1).message, Contains("Did you mean 'table'?"));
    CHECK(dungeon.catalog[0].keywords[0] == "CASTLE");
}

TEST_CASE("a field that its layer does not read is noted, unless it holds its default") {
    const Recipe recipe =
        castle_with("layers", R"([{"name": "t", "method": "storeys", "density": 4, "stencil": ["#"], "locks": ["x"],
        "keywords": [{"keyword": "hall", "height": "top", "least": 0, "most": 2, "scenery": ["tre"]}]}])");
    std::vector<std::string> mistakes = rules_of(recipe)->mistakes;
    std::erase_if(mistakes, [](const std::string& mistake) { return !mistake.starts_with("tables.layers"); });
    REQUIRE(mistakes.size() == 4);
    CHECK(mistakes[0] == "tables.layers[0].stencil: it has no effect without the outline stencil.");
    CHECK(mistakes[1] == "tables.layers[0].locks: it has no effect without the method staircases or links.");
    CHECK(mistakes[2] == "tables.layers[0].keywords[0].most: it has no effect without the method themes or patches.");
    CHECK_THAT(mistakes[3], Contains("tables.layers[0].keywords[0].scenery: 'tre' has no symbol"));
}

TEST_CASE("an empty catalog gives bare rooms and one note") {
    const Dungeon dungeon = generate(castle_with("catalog", "[]"));
    CHECK(faults_in(dungeon).empty());
    CHECK(std::ranges::all_of(dungeon.level(0).rooms, is_hole));
    REQUIRE(dungeon.notes.size() == 1);
    CHECK_THAT(dungeon.notes[0].message, Contains("The catalog is empty"));
}
