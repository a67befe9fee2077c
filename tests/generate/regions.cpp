#include <set>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "generate/common/long_run.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/cover.hpp"
#include "generate/regions/edit.hpp"
#include "generate/regions/rules.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::regions;
using namespace undercroft::test;

namespace {

Recipe preset(std::string_view id, const Values& params = {}, uint32_t seed = 1) {
    Recipe recipe = built_in_preset(id);
    for (const auto& [name, value] : params) recipe.params[name] = value;
    recipe.seed = seed;
    return recipe;
}

Graph tree_of(const Dungeon& dungeon) {
    return technique_named("regions").graph(dungeon);
}

int count_regions(const Level& level, std::string_view kind) {
    return static_cast<int>(std::ranges::count(level.regions, kind, &Region::kind));
}

int count_locks(const Graph& graph) {
    return static_cast<int>(
        std::ranges::count_if(graph.links, [](const Graph::Link& link) { return link.lock.has_value(); }));
}

template <class Change>
std::string faults_after(Dungeon dungeon, Change change) {
    Level level = dungeon.level(0);
    change(level);
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
    return faults_in(dungeon);
}

}  // namespace

TEST_CASE("each world passes the check, with no hole and no note, at its own settings") {
    const std::string id = GENERATE("castle", "overworld", "galleon");
    for (uint32_t seed = 1; seed <= 40; ++seed) {
        for (const Values& params : {Values(), Values{{"locked_chance", 0}}, Values{{"locked_chance", 100}}}) {
            CAPTURE(id, seed);
            const Dungeon dungeon = generate(preset(id, params, seed));
            REQUIRE(faults_in(dungeon).empty());
            REQUIRE(notes_of(dungeon).empty());
            REQUIRE(dungeon.goal);
        }
    }
}

TEST_CASE("any settings and any order of layers give a sound world") {
    Random random(7, "regions test");
    const std::vector<std::string> ids{"castle", "overworld", "galleon"};
    for (uint32_t seed = 1; seed <= 300; ++seed) {
        Recipe recipe = preset(random.pick(ids), {}, seed);
        for (const char* name : {"columns", "floors", "theme_size"})
            recipe.params[name] = random.between(1, random.chance(50) ? 4 : 25);
        for (const char* name : {"cellars", "loops", "locked_chance", "staircases", "patches"})
            recipe.params[name] = random.chance(25) ? 0 : random.between(0, 100);
        std::vector<RegionLayer> layers = layers_of(recipe);
        std::span<RegionLayer> after_zone(layers.begin() + 1, layers.end());
        if (random.chance(50)) random.shuffle(after_zone);
        if (random.chance(20) && recipe.name != preset("overworld").name)
            std::erase_if(layers, [](const RegionLayer& layer) { return layer.method == LayerMethod::themes; });
        if (random.chance(15)) layers.erase(layers.begin());
        CAPTURE(seed);
        REQUIRE(faults_in(generate(with_layers(recipe, layers))).empty());
    }
}

TEST_CASE("a catalog has at least 40 furnished designs, each of one theme") {
    const auto world = rules_of(built_in_preset(GENERATE("castle", "overworld", "galleon", "furnished-vaults")));
    const Keywords themes = world->layers[*world->first_layer(LayerMethod::themes)].all_keywords();
    CHECK(world->mistakes.empty());
    CHECK(world->designs.size() >= 40);
    for (size_t i = 0; i < world->designs.size(); ++i) {
        CAPTURE(world->designs[i].name);
        CHECK(!world->designs[i].furniture.empty());
        CHECK(std::ranges::count_if(world->catalog[i].keywords,
                                    [&](const auto& keyword) { return has(themes, keyword); }) == 1);
    }
}

TEST_CASE("the castle is the technique's default") {
    CHECK(generate({.technique = "regions"}).level(0) == generate(preset("castle")).level(0));
}

TEST_CASE("themes keep to their rules") {
    for (uint32_t seed = 1; seed <= 30; ++seed) {
        const Dungeon castle = generate(preset("castle", {}, seed));
        CHECK(std::ranges::count(castle.level(0).regions, "Throne room", &Region::name) == 1);
        for (const Room& room : castle.level(0).rooms) {
            if (has(room.keywords, "CELLS") || has(room.keywords, "FLOODED"))
                CHECK(has(room.keywords, "DUNGEON_FLOOR"));
        }
    }
}

TEST_CASE("a stencil is stretched over the lattice") {
    Recipe recipe = preset("galleon", {{"columns", 4}, {"floors", 2}});
    recipe.tables.insert_or_assign("layers", parse_json(R"([
        {"name": "zone", "method": "zone", "outline": "stencil", "stencil": ["#.", "##"]},
        {"name": "ladder", "method": "staircases", "exits": {"north": "up", "south": "down"}}])"));
    const Dungeon dungeon = generate(recipe);
    std::vector<std::string> rows(2, "....");
    for (const Room& room : dungeon.level(0).rooms) {
        const Point slot = dungeon.level(0).lattice->slot_at(room.rects[0].corner());
        rows[slot.y][slot.x] = '#';
    }
    CHECK(rows == std::vector<std::string>{"##..", "####"});
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("the environment tree spans the themes, and its edges are locked as often as asked") {
    int locks = 0;
    int edges = 0;
    for (uint32_t seed = 1; seed <= 60; ++seed) {
        const auto castle = [&](int chance, int loops) {
            return generate(preset("castle", {{"locked_chance", chance}, {"loops", loops}}, seed));
        };
        const Graph tree = tree_of(castle(30, 0));
        REQUIRE(std::ssize(tree.nodes) == count_regions(castle(30, 0).level(0), "theme"));
        REQUIRE(tree.links.size() + 1 == tree.nodes.size());
        CHECK(tree.nodes.front().role == "Start");
        locks += count_locks(tree);
        edges += static_cast<int>(tree.links.size());

        std::vector<int> depth(tree.nodes.size());
        for (const Graph::Link& link : tree.links) depth[link.to] = depth[link.from] + 1;
        CHECK(depth[std::ranges::find(tree.nodes, "Goal", &Graph::Node::role) - tree.nodes.begin()] ==
              std::ranges::max(depth));

        CHECK(count_locks(tree_of(castle(0, 0))) == 0);
        CHECK(tree_of(castle(0, 100)).links.size() > tree.links.size());
        CHECK(count_locks(tree_of(castle(100, 100))) == std::ssize(tree.links));
    }
    CHECK(100.0 * locks / edges == Approx(30).margin(4));
}

TEST_CASE("a key lies in a leaf when one can be reached") {
    int tried = 0;
    for (uint32_t seed = 1; seed <= 200; ++seed) {
        const Graph tree = tree_of(generate(preset("castle", {{"locked_chance", 5}, {"loops", 0}}, seed)));
        if (count_locks(tree) != 1) continue;
        std::vector<bool> open(tree.nodes.size(), true);
        std::vector<bool> leaf(tree.nodes.size(), true);
        for (const Graph::Link& link : tree.links) {
            open[link.to] = open[link.from] && !link.lock;
            leaf[link.from] = false;
        }
        bool could = false;
        bool does = false;
        for (size_t i = 0; i < leaf.size(); ++i) {
            could |= leaf[i] && open[i] && tree.nodes[i].role.empty();
            does |= leaf[i] && !tree.nodes[i].keys.empty();
        }
        CHECK(could == does);
        tried += could;
    }
    CHECK(tried > 20);
}

TEST_CASE("one item opens every gate that names it") {
    const Dungeon island = generate(preset("overworld", {{"locked_chance", 100}}));
    const Level& level = island.level(0);
    std::map<int, std::string> items;
    for (const Feature& feature : level.features) {
        if (feature.kind == "key") CHECK(items.emplace(*feature.key, feature.label).second);
    }
    CHECK(items.size() == 5);
    for (const Opening& opening : level.openings) {
        if (opening.key) CHECK(has(level.rooms[opening.room].keywords, as_keyword(items.at(*opening.key))));
    }
}

TEST_CASE("locks and loops move no theme, and the sliders count what they say") {
    const auto themes = [](const Values& params) {
        std::vector<Region> regions = generate(preset("castle", params)).level(0).regions;
        std::erase_if(regions, [](const Region& region) { return region.kind != "theme"; });
        return regions;
    };
    CHECK(themes({}) == themes({{"locked_chance", 90}, {"loops", 90}, {"staircases", 9}}));
    CHECK(themes({{"theme_size", 1}}).size() > 2 * themes({{"theme_size", 5}}).size());
    const auto count = [](std::string_view kind, const char* name, int value) {
        return count_regions(generate(preset("castle", {{"columns", 40}, {"loops", 0}, {name, value}})).level(0), kind);
    };
    CHECK(count("staircase", "staircases", 30) > count("staircase", "staircases", 0) + 10);
    CHECK(count("condition", "patches", 0) == 0);
}

TEST_CASE("furniture keeps to its room, and no two pieces share a cell") {
    const Dungeon dungeon = generate(preset(GENERATE("castle", "overworld", "galleon"), {{"locked_chance", 0}}));
    std::set<Point> taken;
    for (const Feature& feature : dungeon.level(0).features) {
        REQUIRE(dungeon.level(0).rooms[feature.room].bounds().contains(feature.rect()));
        for (const Point cell : feature.rect()) REQUIRE(taken.insert(cell).second);
    }
    CHECK(dungeon.level(0).features.size() > dungeon.level(0).rooms.size());
}

TEST_CASE("neighbours differ where they can, and a design meant for a keyword waits for it") {
    Recipe recipe = preset("castle", {{"columns", 12}, {"floors", 1}});
    const std::vector<std::string> any{"zone", "floor", "theme", "link", "condition"};
    recipe = with_catalog(recipe, {{"a", {}, any, 100}, {"b", {}, any, 1}, {"wet", {}, any, 1000, {}, {"FLOODED"}}});
    const Dungeon dungeon = generate(recipe);
    const std::vector<Room>& rooms = dungeon.level(0).rooms;
    for (size_t i = 1; i < rooms.size(); ++i) {
        CHECK(rooms[i].design != rooms[i - 1].design);
        CHECK(rooms[i].design != "wet");
    }
}

TEST_CASE("the check catches a tampered world") {
    const Dungeon castle = generate(preset("castle", {{"locked_chance", 50}}));
    const auto first_of = [](Level& level, OpeningKind kind) {
        return std::ranges::find(level.openings, kind, &Opening::kind);
    };
    CHECK_THAT(faults_after(castle, [](Level& level) { level.rooms[3].keywords.edit().pop_back(); }),
               Contains("keywords of its regions"));
    CHECK_THAT(faults_after(castle, [](Level& level) { level.rooms[0].design = "Wine cellar"; }),
               Contains("does not carry"));
    CHECK_THAT(faults_after(castle, [](Level& level) { level.rooms[0].design.clear(); }), Contains("is bare, though"));
    CHECK_THAT(faults_after(castle, [&](Level& level) { level.openings.erase(first_of(level, OpeningKind::stairs)); }),
               Contains("no opening there"));
    CHECK_THAT(faults_after(
                   castle, [](Level& level) { std::erase_if(level.features, [](const Feature& f) { return f.key; }); }),
               Contains("has no key") && Contains("cannot be reached"));
    CHECK_THAT(faults_after(castle,
                            [&](Level& level) {
                                Opening twin = *first_of(level, OpeningKind::locked);
                                twin.to = twin.from - Point{0, 1};
                                twin.kind = OpeningKind::door;
                                twin.key.reset();
                                level.openings.push_back(twin);
                            }),
               Contains("walked around"));
    CHECK_THAT(faults_after(castle,
                            [](Level& level) {
                                std::erase_if(level.regions,
                                              [](const Region& region) { return region.kind == "link"; });
                                const RoomCovers covers = covers_of(level);
                                for (RoomId id = 0; id < std::ssize(level.rooms); ++id)
                                    level.rooms[id].keywords = covers.keywords(id);
                            }),
               Contains("with no link or staircase"));
}

TEST_CASE("an overlay furnishes another technique's map and moves no wall") {
    const std::string technique = GENERATE("shorthand", "mission", "classic");
    for (uint32_t seed = 1; seed <= 10; ++seed) {
        const Dungeon plain = generate({.technique = technique, .seed = seed, .params = {{"stock", false}}});
        const Dungeon overlaid =
            generate({.technique = technique, .seed = seed, .params = {{"overlay", true}, {"stock", false}}});
        REQUIRE(faults_in(overlaid).empty());
        CHECK(holes_of(overlaid).empty());
        CHECK(plain.level(0).regions.empty());
        CHECK(overlaid.stairs == plain.stairs);
        CHECK(overlaid.level(0).features.size() > plain.level(0).features.size());
        for (int index = 0; index < plain.level_count(); ++index) {
            CHECK(as_text(overlaid.level(index)) == as_text(plain.level(index)));
            CHECK(overlaid.level(index).openings == plain.level(index).openings);
            for (const Room& room : overlaid.level(index).rooms) {
                if (!room.rects.empty()) CHECK(!room.design.empty() == (room.kind == RoomKind::room));
            }
        }
        CHECK_THAT(faults_after(overlaid, [](Level& level) { level.regions.clear(); }),
                   Contains("keywords of its regions"));
    }
}

TEST_CASE("watching changes nothing, and ends on the finished level") {
    Recording recording;
    const Dungeon watched = generate(preset("castle"), {.recording = &recording});
    CHECK(watched.level(0) == generate(preset("castle")).level(0));
    REQUIRE(recording.steps.size() > watched.level(0).regions.size());
    CHECK(recording.steps.front().caption == "Lay the zone: CASTLE");
    CHECK(recording.steps.front().level->regions.size() == 1);
    CHECK(*recording.steps.back().level == watched.level(0));
}

TEST_CASE("a run that starts from the last one gives the same world as a fresh run") {
    const std::string id = GENERATE("castle", "overworld", "station");
    GeneratorCache cache;
    Recipe recipe = preset(id);
    const auto require_same = [&](Recipe changed) {
        recipe = std::move(changed);
        const Dungeon again = generate(recipe, {.memory = &cache});
        const Dungeon fresh = generate(recipe);
        REQUIRE(again.level_count() == fresh.level_count());
        for (int level = 0; level < fresh.level_count(); ++level) REQUIRE(again.level(level) == fresh.level(level));
        REQUIRE(again.stairs == fresh.stairs);
        REQUIRE(again.notes == fresh.notes);
    };
    require_same(recipe);
    const Level first = generate(recipe).level(0);
    const Region& theme = first.regions[first.regions.size() / 3];
    for (const Point by : {Point{1, 0}, Point{500, 0}, Point{0, 1}})
        require_same(place_region(recipe, theme.handle, slots_of(first, theme).moved(by)));
    // The station's goal is found by this keyword.
    const AddedRegion added = add_region(recipe, {.keywords = {"MAINFRAME"}, .rect = {0, 0, 2, 2}});
    require_same(added.recipe);
    for (int x = 1; x < 8; ++x) require_same(place_region(recipe, added.handle, {x, x / 2, 3, 3}));
    std::vector<RegionLayer> layers = layers_of(recipe);
    std::erase_if(layers, [](const RegionLayer& layer) { return layer.method == LayerMethod::patches; });
    require_same(with_layers(recipe, layers));
    recipe.params["locked_chance"] = 90;
    require_same(recipe);
    ++recipe.seed;
    require_same(recipe);
}

TEST_CASE("a world large enough for several threads is the same on one, and so are its faults") {
    const Recipe recipe = preset(GENERATE("castle", "overworld"), {{"columns", 70}, {"floors", 60}});
    const auto make = [&](int64_t) { return generate(recipe); };
    const auto faults_of = [](const Dungeon& dungeon) {
        return faults_after(dungeon, [](Level& level) {
            std::erase_if(level.features, [](const Feature& feature) { return feature.is_key(); });
            level.rooms[7].keywords = Keywords{"STRAY"};
            level.openings.erase(level.openings.begin());
        });
    };
    const Dungeon shared = make(0);
    const std::string faults = faults_of(shared);
    REQUIRE(shared.room_count() > 1500);
    CHECK(faults_in(shared).empty());
    CHECK_THAT(faults, Contains("should have the keywords"));
    const auto compare = [&](int64_t item) {
        const Dungeon alone = make(item);
        return alone.level(0) == shared.level(0) && faults_of(alone) == faults;
    };
    map_in_order(
        1, 1, 1, [&](int64_t item) { return std::optional(compare(item)); },
        [](int64_t, std::optional<bool> same) {
            CHECK(same == true);
            return true;
        });
}

TEST_CASE("a room has each keyword over its first cell once, in the order laid") {
    Level level;
    for (const Point at : {Point{8, 0}, Point{0, 0}, Point{4, 0}, Point{0, 4}, Point{20, 20}})
        level.rooms.push_back({.rects = {{at.x, at.y, 4, 4}}});
    level.rooms[3].kind = RoomKind::corridor;
    level.regions = {{.parts = {{{0, 0, 9, 9}, {"A", "B"}}, {{4, 0, 1, 1}, {"C", "A"}}}},
                     {.parts = {{{1, 0, 20, 1}, {"B", "", "C"}}}}};
    const RoomCovers covers = covers_of(level);
    CHECK(covers.formulas == std::vector<Keywords>{{"A", "B", "C"}, {"A", "B"}, {}});
    CHECK(covers.formula_of_room == std::vector{0, 1, 0, 2, 2});
    CHECK(std::ranges::equal(covers.regions[1], std::array{0}));
    CHECK(std::ranges::equal(covers.regions[2], std::array{0, 1}));
    CHECK(covers.regions[3].empty());
}

TEST_CASE("a stopped run gives up") {
    std::stop_source source;
    source.request_stop();
    CHECK_THROWS_AS(generate(preset("castle"), {source.get_token()}), Cancelled);
}

TEST_CASE("a world survives being saved") {
    const Dungeon dungeon = generate(
        recolour_region(preset("overworld"), generate(preset("overworld")).level(0).regions[1].handle, 0x123456));
    std::vector<std::string> warnings;
    const Dungeon read = *read_dungeon(bytes_in_memory(write_dungeon(dungeon)), warnings).dungeon;
    CHECK(read.level(0) == dungeon.level(0));
    CHECK(read.catalog == dungeon.catalog);
    CHECK(read.level(0).regions[1].colour == 0x123456U);
}

TEST_CASE("regions gives the same worlds everywhere") {
    // If this changes on purpose, raise the technique's revision.
    std::string all;
    for (const char* id : {"castle", "overworld", "galleon"}) {
        for (uint32_t seed = 1; seed <= 3; ++seed) {
            Dungeon dungeon = generate(preset(id, {}, seed));
            dungeon.recipe = {};
            all += write_dungeon(dungeon);
        }
    }
    CHECK(hash_of(all) == 0x1f37cd3ffc97feaa);
}

TEST_CASE("the design made for a hole is chosen only where that hole was") {
    int filled = 0;
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        const Recipe recipe = generate(preset("castle", {}, seed)).recipe;
        std::vector<RoomDesign> catalog = rules_of(recipe)->designs;
        catalog.resize(catalog.size() / 2);
        const Dungeon before = generate(with_catalog(recipe, catalog));
        for (const CatalogHole& hole : holes_of(before)) {
            std::vector<RoomDesign> more = catalog;
            more.push_back(design_for(hole, catalog));
            const Dungeon after = generate(with_catalog(recipe, more));
            for (RoomId id = 0; id < std::ssize(after.level(0).rooms); ++id) {
                if (after.room({0, id}).design != more.back().name) continue;
                CAPTURE(seed, more.back().name, id);
                CHECK_FALSE(before.room({0, id}).design);
                ++filled;
            }
        }
    }
    CHECK(filled > 10);
}
