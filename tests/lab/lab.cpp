#include <atomic>

#include "analysis/playthrough.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/regions/explain.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/mission/mission.hpp"
#include "io/import/open.hpp"
#include "lab/recipe_evaluator.hpp"
#include "lab/response.hpp"
#include "lab/search.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

using namespace lab;
using enum OpeningKind;

/// A ring of four rooms, with C behind a secret door and F behind a lock.
Level ring_level() {
    Level level = level_from({"AAA11BBBCCC",  //
                              "AAA  BBBCCC",  //
                              "AAA  BBBCCC",  //
                              " 2    3    ",  //
                              "DDD44EEEFFF",  //
                              "DDD  EEEFFF"});
    level.openings = {{{3, 0}, {3, 1}, door, 0, 6},     {{5, 0}, {5, 1}, doorway, 6, 1}, {{8, 1}, {8, 2}, secret, 1, 2},
                      {{1, 3}, {2, 3}, doorway, 0, 7},  {{1, 4}, {2, 4}, open, 7, 3},    {{3, 4}, {3, 5}, barred, 3, 9},
                      {{5, 4}, {5, 5}, doorway, 9, 4},  {{6, 3}, {7, 3}, doorway, 1, 8}, {{6, 4}, {7, 4}, door, 8, 4},
                      {{8, 4}, {8, 5}, locked, 4, 5, 1}};
    level.features = {{.kind = "key", .room = 3, .at = {0, 5}, .key = 1}};
    return level;
}

Dungeon dungeon_with(const Level& level, std::optional<RoomId> goal = {}) {
    Dungeon dungeon{.start = RoomRef{0, 0}};
    if (goal) dungeon.goal = RoomRef{0, *goal};
    dungeon.add_level(level);
    REQUIRE(check_geometry(dungeon).empty());
    return dungeon;
}

std::vector<SampleResult> readings_in(const Sweep& sweep) {
    std::vector<SampleResult> readings;
    run_sweep(sweep, {}, [&](SampleResult reading) {
        readings.push_back(std::move(reading));
        return true;
    });
    return readings;
}

SweepSummary tally_of(const Recipe& recipe, Samples samples) {
    SweepSummary summary;
    for (const SampleResult& reading : readings_in({recipe, samples})) summary.add(reading);
    return summary;
}

std::string understood(std::string_view text) {
    return to_text(parse_conditions(text, metrics_of({.technique = "mission"})));
}

}  // namespace

TEST_CASE("the metrics of a small map are what its picture shows", "[lab]") {
    const MetricValues measures = measure(dungeon_with(ring_level()));
    CHECK(measures[Metric::rooms] == 6);
    CHECK(measures[Metric::floor_cells] == 3 * 9 + 3 * 6 + 6);
    CHECK(measures[Metric::fill] == 77);  // 51 of 11 × 6
    CHECK(measures[Metric::loops] == 1);  // 10 ways, 6 rooms and 4 corridors
    CHECK(measures[Metric::dead_ends] == 2);
    CHECK(measures[Metric::doors] == 5);
    CHECK(measures[Metric::locks] == 1);
    CHECK(measures[Metric::secrets] == 1);
    CHECK(measures[Metric::depth] == 3);  // B or D, then E, then F
}

TEST_CASE("a grate is no link, and two locks with one key are one lock", "[lab]") {
    Level level = ring_level();
    level.openings[8].kind = grate;
    level.openings[2] = {{8, 1}, {8, 2}, locked, 1, 2, 1};
    level.openings.push_back({{0, 0}, {1, 0}, door, 0});
    const MetricValues measures = measure(dungeon_with(level));
    CHECK(measures[Metric::loops] == 0);
    CHECK(measures[Metric::dead_ends] == 3);  // C, F and corridor 3
    CHECK(measures[Metric::locks] == 1);
    CHECK(measures[Metric::doors] == 5);  // with the one to the outside
    CHECK(measures[Metric::secrets] == 0);
}

TEST_CASE("stairs and trapdoors are links, unless they lead off the map", "[lab]") {
    Dungeon dungeon = dungeon_with(ring_level());
    Level cellar = level_from({"AAAA"});
    cellar.height = 2;
    cellar.rooms[0].halves = {{{0, 1}, CellCut::nw}};
    dungeon.add_level(cellar);
    dungeon.stairs = {{.from = {{0, 5}, {9, 5}}, .to = Landing{{1, 0}, {0, 0}}},
                      {.from = {{0, 2}, {9, 0}}, .to = Landing{{1, 0}, {3, 0}}, .door = secret},
                      {.direction = StairsDirection::up, .from = {{0, 0}, {0, 0}}}};
    const MetricValues measures = measure(dungeon);
    CHECK(measures[Metric::rooms] == 7);
    CHECK(measures[Metric::floor_cells] == 56);
    CHECK(measures[Metric::fill] == 76);  // 56 of 66 + 8
    CHECK(measures[Metric::loops] == 2);
    CHECK(measures[Metric::dead_ends] == 0);
    CHECK(measures[Metric::doors] == 6);
    CHECK(measures[Metric::secrets] == 2);
    CHECK(measures[Metric::depth] == 3);
}

TEST_CASE("a room is optional unless it is on the way to the goal or to a key for it", "[lab]") {
    Level level = ring_level();
    CHECK(measure(dungeon_with(level, 2))[Metric::optional_share] == 50);  // D, E and F
    level.openings[2] = {{8, 1}, {8, 2}, locked, 1, 2, 1};
    CHECK(measure(dungeon_with(level, 2))[Metric::optional_share] == 33);      // now D has the key
    CHECK(measure(dungeon_with(ring_level()))[Metric::optional_share] == 33);  // four rooms lead to F, the farthest
}

TEST_CASE("the walk's length counts the trip back for a key", "[lab]") {
    Level level = level_from({"CCCAAA11BBB",  //
                              "CCCAAA 1BBB",  //
                              "CCCAAA  BBB"});
    level.openings = {{{3, 1}, {3, 2}, door, 0, 2}, {{6, 0}, {6, 1}, doorway, 0, 3}, {{8, 1}, {8, 2}, locked, 3, 1, 1}};
    level.features = {{.kind = "key", .room = 2, .at = {0, 1}, .key = 1}};
    const MetricValues measures = measure(dungeon_with(level, 1));
    // To the lock, back into A, to the key, back into A, and on to the middle of B.
    CHECK(measures[Metric::walk_length] == 5 + 3 + 6 + 3 + 8);
    CHECK(measures[Metric::retraced_share] == 24);
    CHECK(measures[Metric::optional_share] == 0);
}

TEST_CASE("the walk that is measured is the playthrough that is shown", "[lab]") {
    for (const Preset& preset : built_in_presets()) {
        const Dungeon dungeon = generate(preset.recipe);
        CAPTURE(preset.id);
        CHECK(measure(dungeon)[Metric::walk_length] == play_through(dungeon).steps_walked);
    }
}

TEST_CASE("each technique's own metric counts what it names", "[lab]") {
    Level level = ring_level();
    level.rooms[0].keywords = level.rooms[1].keywords = {"CRYPT"};
    level.rooms[1].design = "ossuary";
    CHECK(measure(dungeon_with(level))[Metric::holes] == 1);

    // Neither word has a letter that makes stairs.
    Recipe text{.technique = "shorthand", .text = SharedText("cork\n\ncork")};
    CHECK(measure(generate(text))[Metric::repairs] == 1);
    text.params["connect"] = "strict";
    CHECK(measure(generate(text))[Metric::repairs] == 0);

    const Dungeon mission = generate({.technique = "mission"});
    CHECK(measure(mission)[Metric::subpaths] == std::ssize(mission.paths) - 1);
    CHECK(measure(generate({.technique = "shorthand", .text = SharedText("")})) == MetricValues{});
}

TEST_CASE("conditions are read from signs or from plain words", "[lab]") {
    CHECK(understood("loops>=3") == "loops >= 3");
    CHECK(understood("At least 3 loops and 2 locks, under 30 rooms.") == "loops >= 3, locks >= 2, rooms < 30");
    CHECK(understood("under 30 rooms, 2 locks") == "rooms < 30, locks = 2");
    CHECK(understood("between 10 and 20 rooms with no secret doors") == "rooms >= 10, rooms <= 20, secrets = 0");
    CHECK(understood("10-20 rooms and one lock") == "rooms >= 10, rooms <= 20, locks = 1");
    CHECK(understood("3+ dead ends; two loops or fewer") == "dead_ends >= 3, loops <= 2");
    CHECK(understood("fill over 12.5% and below 40%") == "fill > 12.5, fill < 40");
    CHECK(understood("5<depth<=9 no more than 1,200 floor cells") == "depth > 5, depth <= 9, floor_cells <= 1200");
    CHECK(understood("rooms=30,loops!=4") == "rooms = 30, loops != 4");
    CHECK(understood(understood("3 or more keys")) == "locks >= 3");
    CHECK(understood("a dungeon with a loop, a secret door and 2 locks") == "loops >= 1, secrets >= 1, locks = 2");
    CHECK(understood("a depth of 5 and at most a lock") == "depth = 5, locks <= 1");
    CHECK(understood("rooms>19, rooms<21") == "rooms > 19, rooms < 21");
    CHECK(understood(" ").empty());

    CHECK_THROWS_WITH(understood("lopos>3"), Contains("Did you mean 'loops'") && Contains("dead_ends, doors, locks"));
    CHECK_THROWS_WITH(understood("holes>0"), Contains("not a metric of this technique"));
    CHECK_THROWS_WITH(understood("loops>="), Contains("no number for loops"));
    CHECK_THROWS_WITH(understood("rooms=many"), Contains("no number for rooms"));
    CHECK_THROWS_WITH(understood("rooms>20, rooms<21"), Contains("both rooms > 20 and rooms < 21"));
    CHECK_THROWS_WITH(understood("at least 3"), Contains("what to count"));
    CHECK_THROWS_WITH(understood("20 to 10 rooms"), Contains("backwards"));
    CHECK_THROWS_WITH(understood("3 loops or 2 locks"), Contains("must hold together"));
}

TEST_CASE("ordered work is delivered in order, within its slots, and passes on a failure in its turn", "[lab]") {
    std::atomic<int64_t> delivered = 0;
    std::atomic<int> too_early = 0;
    std::vector<int64_t> slots(5);
    const auto work = [&](int64_t i) {
        too_early += i >= delivered + 5;
        if (i >= 900) throw Error("item {}", i);
        slots[i % 5] = i * i;
    };
    int wrong = 0;
    const auto deliver = [&](int64_t i) {
        wrong += i != delivered || slots[i % 5] != i * i;
        return ++delivered > 0;
    };
    CHECK_THROWS_WITH(run_in_order({1000, 4, 5, work, deliver}), "item 900");
    CHECK(delivered == 900);
    CHECK(wrong == 0);
    CHECK(too_early == 0);
}

TEST_CASE("a sweep of every seed there is starts at once, and can be ended or stopped", "[lab]") {
    const Sweep sweep{.recipe = {.technique = "classic"}, .samples = {0, UINT32_MAX}, .jobs = 3};
    uint32_t next = 0;
    run_sweep(sweep, {}, [&](const SampleResult& reading) { return reading.sample.seed == next && ++next < 50; });
    CHECK(next == 50);
    std::stop_source stop;
    CHECK_THROWS_AS(
        run_sweep(sweep, stop.get_token(), [&](const SampleResult&) { return stop.request_stop() || true; }),
        Cancelled);
}

TEST_CASE("a text ranges over its levels", "[lab]") {
    const Recipe recipe{.technique = "shorthand", .text = SharedText("fort hill pit\n\nvault\n\ncrypt moor")};
    std::vector<int> rooms;
    for (const SampleResult& reading : readings_in({recipe, samples_of(recipe, 100)})) {
        CHECK(reading.sample.level == std::ssize(rooms));
        rooms.push_back((*reading.measures)[Metric::rooms]);
    }
    CHECK(rooms == std::vector{3, 1, 2});
}

TEST_CASE("a search that finds nothing names the seed that came nearest", "[lab]") {
    SeedSearch search({{Metric::rooms, Comparison::at_least, 500}});
    const std::vector<SampleResult> readings = readings_in({{.technique = "mission"}, {1, 40}});
    for (const SampleResult& reading : readings) CHECK_FALSE(search.consider(reading));
    const auto largest =
        std::ranges::max_element(readings, {}, [](const SampleResult& one) { return (*one.measures)[Metric::rooms]; });
    CHECK_THAT(search.outcome(), Contains("Tried 40 seeds") &&
                                     Contains(fmt::format("seed {}, where rooms is {} (wanted >= 500)",
                                                          largest->sample.seed, (*largest->measures)[Metric::rooms])));
}

TEST_CASE("a response curve follows its parameter, and has a gap where settings contradict", "[lab]") {
    const Recipe recipe = completed({.technique = "classic"});
    const Variation sizes{"room_min", values_across(*find_param(technique_named("classic").params, "room_min"), 9)};
    REQUIRE(sizes.values.front() == Value(2));
    REQUIRE(sizes.values.back() == Value(100));
    std::vector<ResponsePoint> curve;
    trace_response(recipe, sizes, {1, 20}, 0, {}, [&](ResponsePoint point) { curve.push_back(std::move(point)); });
    REQUIRE(curve.size() == sizes.values.size());
    CHECK(curve[0].summary.mean(Metric::rooms) > 1.2 * curve[3].summary.mean(Metric::rooms));
    CHECK(curve[0].summary.deviation(Metric::rooms) > 0);
    CHECK(curve.back().summary.count() == 0);
    CHECK(curve.back().summary.invalid() == 20);
}

TEST_CASE("missing designs are summed over seeds, commonest first", "[lab]") {
    Recipe recipe = built_in_preset("castle");
    recipe.tables.at("catalog") =
        parse_json(R"([{"name": "Dry room", "any": ["zone", "floor", "theme", "staircase", "link"]}])");
    MissingDesigns designs;
    int64_t holes = 0;
    for (const SampleResult& reading : readings_in({.recipe = recipe, .samples = {1, 60}, .keep_dungeons = true})) {
        designs.add(reading);
        holes += (*reading.measures)[Metric::holes];
    }
    const std::vector<MissingDesign> all = designs.commonest_first();
    REQUIRE(all.size() > 1);
    CHECK(std::ranges::is_sorted(all, std::greater(), &MissingDesign::dungeons));
    for (const MissingDesign& design : all) holes -= design.rooms;
    CHECK(holes == 0);
    recipe.seed = all.back().example.seed;
    CHECK(std::ranges::count(regions::holes_of(generate(recipe)), all.back().missing, &regions::CatalogHole::missing) ==
          1);
}

TEST_CASE("a mission's skeleton, which tuning measures, has the structure of the mission", "[lab]") {
    Recipe recipe = completed({.technique = "mission", .params = {{"detour_chance", 50}, {"dead_end_chance", 20}}});
    for (recipe.seed = 1; recipe.seed <= 40; ++recipe.seed) {
        recipe.params["levels"] = 1 + static_cast<int>(recipe.seed % 3);
        recipe.params["shortcut_chance"] = recipe.seed % 2 == 0 ? 40 : 0;
        recipe.params["small_keys"] = static_cast<int>(recipe.seed % 4);
        recipe.params["boss_lock"] = recipe.seed % 5 == 0;
        const MetricValues bare = measure(mission::skeleton(recipe), {.walk = false});
        const MetricValues finished = measure(generate(recipe));
        for (const Metric metric : metrics_of(recipe)) {
            CAPTURE(recipe.seed, name_of(metric));
            if (is_structural(metric)) CHECK(bare[metric] == finished[metric]);
        }
    }
}

TEST_CASE("tuning meets reachable targets on fresh seeds, and moves only what it may", "[lab]") {
    const TuningRequest tuning = GENERATE(TuningRequest{completed({.technique = "mission"}),
                                                        {{Metric::rooms, 30}, {Metric::loops, 5}},
                                                        {"critical_rooms", "detour_chance", "subpath_chance"}},
                                          TuningRequest{completed({.technique = "classic"}),
                                                        {{Metric::rooms, 35}, {Metric::loops, 14}},
                                                        {"width", "height", "scatter", "room_area"}});
    int reports = 0;
    const TuningResult tuned = tune(tuning, {}, [&](const TuningResult&) { ++reports; });
    CAPTURE(tuned.verdict);
    CHECK(tuned.reached);
    CHECK(reports > 1);
    const SweepSummary fresh = tally_of(tuned.recipe, {70'001, 70'300});
    for (const MetricTarget& target : tuning.targets)
        CHECK(fresh.mean(target.metric) == Approx(target.conditions[0].bound).epsilon(0.1));
    Recipe restored = tuned.recipe;
    for (const std::string& name : tuning.movable) restored.params[name] = tuning.recipe.params.at(name);
    CHECK((restored == tuning.recipe));
}

TEST_CASE("tuning brings means within ranges and bounds, and leaves alone what is within them", "[lab]") {
    const Recipe recipe = completed({.technique = "mission"});
    const auto tuned_for = [&](std::string_view text) {
        return tune({recipe,
                     targets_from(parse_conditions(text, metrics_of(recipe), Measured::mean)),
                     {"critical_rooms", "detour_chance", "obstacle_chance"}});
    };
    const TuningResult tuned = tuned_for("route_length=8..10, loops>3, rooms<45");
    CHECK_THAT(tuned.verdict,
               Contains("The targets are met") && Contains("(target 8..10)") && Contains("(target <45)"));
    const SweepSummary fresh = tally_of(tuned.recipe, {70'001, 70'100});
    CHECK(fresh.mean(Metric::route_length) == Approx(9).margin(1.5));
    CHECK(fresh.mean(Metric::loops) > 2.7);
    CHECK(tuned_for("rooms<500").recipe.params == recipe.params);
    CHECK_THROWS_WITH(tuned_for("rooms>9, rooms<3"), Contains("No mean of rooms"));
    CHECK_THROWS_WITH(tuned_for("rooms<9, rooms<12"), Contains("two targets"));
}

TEST_CASE("tuning says what is out of reach, whatever the number of threads", "[lab]") {
    TuningRequest tuning{.recipe = {.technique = "classic", .params = {{"width", 24}, {"height", 24}}},
                         .targets = {{Metric::doors, 200}},
                         .movable = {"door_share"},
                         .jobs = 1};
    const TuningResult alone = tune(tuning);
    CHECK_FALSE(alone.reached);
    CHECK_THAT(alone.verdict, Contains("out of reach") && Contains("door_share can go no further"));
    tuning.jobs = 5;
    CHECK(tune(tuning).verdict == alone.verdict);
}

}  // namespace undercroft::test
