#include <set>

#include "analysis/check_terrain.hpp"
#include "analysis/footpath.hpp"
#include "generate/edits/edit.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "geometry/flood_fill.hpp"
#include "model/room_cells.hpp"
#include "model/terrain_plan.hpp"
#include "support/test.hpp"

namespace undercroft::test::terrain {
namespace {

Dungeon made(const char* what, int seed, const Values& params) {
    Recipe recipe = *built_in(what);
    recipe.seed = seed;
    for (const auto& [name, value] : params) recipe.params[name] = value;
    return generate(recipe);
}

double wet_percent(const Level& level, std::optional<RoomId> only = {}) {
    const FloorPlan plan(level);
    const TerrainPlan terrain(level);
    int floor = 0;
    int wet = 0;
    for (const Point at : plan.area()) {
        if (plan.room_at(at) == FloorPlan::rock || plan.room_at(at) != only.value_or(plan.room_at(at))) continue;
        ++floor;
        wet += terrain.at(at).kind && is_water(*terrain.at(at).kind);
    }
    return 100.0 * wet / floor;
}

/// A hall between two closets, with a chasm across it.
Level riven_hall() {
    Level level = level_from({"         ", "  bbbbb  ", " abbbbbc ", "  bbbbb  ", "         "});
    level.openings = {{{2, 2}, {2, 3}, OpeningKind::door, 0, 1}, {{7, 2}, {7, 3}, OpeningKind::door, 1, 2}};
    level.terrain = {{TerrainKind::chasm, {{4, 1, 1, 3}}}};
    return level;
}

std::string terrain_faults(const Level& level, CrossingScope scope = CrossingScope::all_floor) {
    Dungeon dungeon{.start = RoomRef{}};
    dungeon.add_level(level);
    Faults faults = check_geometry(dungeon);
    if (faults.empty()) check_terrain(dungeon, scope, faults);
    std::string all;
    for (const Fault& fault : faults) all += fault.rule + ": " + fault.message;
    return all;
}

}  // namespace

TEST_CASE("the check proves that terrain can be crossed", "[terrain]") {
    Level level = riven_hall();
    CHECK(terrain_faults(level) == "terrain: 'b' is cut in two by the chasm at 4,1, and needs a bridge or a ford.");
    level.terrain.push_back({TerrainKind::bridge, {{4, 1, 1, 1}}});
    CHECK(terrain_faults(level).empty());

    SECTION("and a walk takes the bridge") {
        std::vector<Point> walk{{2, 2}};
        FloorPathfinder(level).extend(walk, {6, 2});
        CHECK(walk.size() == 7);
        CHECK(std::ranges::count(walk, Point{4, 1}) == 1);
    }
    SECTION("nothing stands in it") {
        level.features.push_back({.kind = "barrel", .room = 1, .at = {4, 3}});
        CHECK(terrain_faults(level) == "terrain: 'b' has a barrel in the chasm at 4,3.");
    }
    SECTION("it lies on floor") {
        level.terrain.push_back({TerrainKind::water, {{0, 0, 1, 1}}});
        CHECK(terrain_faults(level) == "terrain: The water at 0,0 on level 1 lies in rock.");
    }
    SECTION("an island is a fault only in a generated map") {
        level.terrain = {{TerrainKind::deep_water, {{3, 1, 1, 1}, {5, 1, 1, 1}, {4, 2, 1, 1}}}};
        CHECK_THAT(terrain_faults(level), Contains("cut in two by the deep water"));
        CHECK(terrain_faults(level, CrossingScope::links_and_prizes).empty());
    }
}

TEST_CASE("flood covers its share of the floor, on every technique", "[terrain]") {
    for (const char* what : {"shorthand", "mission", "classic", "cave", "overworld", "castle"}) {
        for (const int flood : {15, 50, 100}) {
            INFO(what << ", flood " << flood);
            const Dungeon dungeon = made(what, flood, {{"flood", flood}});
            CHECK(faults_in(dungeon).empty());
            CHECK(std::abs(wet_percent(dungeon.level(0)) - flood) < 2);
        }
    }
}

TEST_CASE("any amount of terrain leaves a map playable, and moves no wall", "[terrain]") {
    const Values everything{{"flood", 40},   {"streams", 6},  {"chasms", 6},  {"lava", 3},
                            {"rubble", 100}, {"ledges", 100}, {"stock", true}};
    for (const char* what : {"shorthand", "mission", "classic", "cave", "overworld", "furnished-vaults"}) {
        int bridged = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            INFO(what << ", seed " << seed);
            const Dungeon dungeon = made(what, seed, everything);
            REQUIRE(faults_in(dungeon).empty());
            CHECK(as_text(dungeon.level(0)) == as_text(made(what, seed, {}).level(0)));
            bridged += std::ranges::count(dungeon.level(0).terrain, TerrainKind::bridge, &TerrainPatch::kind) > 0;
        }
        CHECK(bridged >= 8);
    }
}

TEST_CASE("a stream runs unbroken from a spring to a sinkhole, and through no secret door", "[terrain]") {
    for (const char* what : {"cave", "mission", "classic"}) {
        for (int seed = 1; seed <= 10; ++seed) {
            INFO(what << ", seed " << seed);
            const Dungeon dungeon = made(what, seed, {{"flood", 0}, {"streams", 1}, {"stock", false}});
            const Level& level = dungeon.level(0);
            const auto place_of = [&](std::string_view kind) {
                const auto found =
                    std::ranges::find(level.features, kind, [](const Feature& one) { return one.kind->name; });
                REQUIRE(found != level.features.end());
                return found->at;
            };
            const FloorPlan plan(level, [](const Opening& opening) { return opening.kind != OpeningKind::secret; });
            const TerrainPlan terrain(level);
            Grid<uint8_t> reached(plan.area());
            std::vector<Point> cells{place_of("spring")};
            flood_fill(cells, [&](Point at, Side heading) {
                const Edge back{at, opposite(heading)};
                const bool is_wet = terrain.at(at).kind == TerrainKind::water || terrain.at(at).is_lock;
                return is_wet && (plan.room_along(back) == plan.room_beyond(back) || plan.has_opening(back)) &&
                       !std::exchange(reached[at], 1);
            });
            CHECK(reached[place_of("sinkhole")]);
            CHECK(manhattan(place_of("spring"), place_of("sinkhole")) >= 15);
        }
    }
}

TEST_CASE("a region's keyword brings its terrain", "[terrain]") {
    int flooded = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        const Dungeon dungeon = made("classic", seed, {{"overlay", true}, {"overlay_patches", 300}});
        const Level& level = dungeon.level(0);
        for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
            const bool has_keyword = std::ranges::count(level.rooms[id].keywords, "FLOODED") > 0;
            flooded += has_keyword;
            CHECK((wet_percent(level, id) > 0) == has_keyword);
        }
    }
    CHECK(flooded > 5);
}

TEST_CASE("a cave-in, a chasm and a flooded passage are made of terrain with their lock's key", "[terrain]") {
    const std::map<Barrier, TerrainKind> made_of{{Barrier::cave_in, TerrainKind::rubble},
                                                 {Barrier::chasm, TerrainKind::chasm},
                                                 {Barrier::flood, TerrainKind::deep_water}};
    const Dungeon dungeon = made("mission", 1, {{"obstacle_chance", 100}, {"critical_rooms", 12}, {"flood", 30}});
    std::set<Barrier> seen;
    for (const Opening& lock : dungeon.level(0).openings) {
        if (!lock.key) continue;
        seen.insert(lock.barrier);
        const auto patch = std::ranges::find(dungeon.level(0).terrain, lock.key, &TerrainPatch::key);
        REQUIRE((patch != dungeon.level(0).terrain.end()) == made_of.contains(lock.barrier));
        if (!made_of.contains(lock.barrier)) continue;
        CHECK(patch->kind == made_of.at(lock.barrier));
        CHECK(patch->rects.front().overlaps(lock.cells()));
    }
    // All but the boss door, which is no obstacle.
    CHECK(seen.size() == names_of(Barrier{}).size() - 1);
}

TEST_CASE("a cave that is nudged keeps a way over its chasm", "[terrain]") {
    int moved = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        const Dungeon first = made("broken-mine", seed, {{"chasms", 3}, {"stock", false}});
        for (const Room& room : first.level(0).rooms) {
            if (room.kind != RoomKind::room) continue;
            Recipe recipe = first.recipe;
            recipe.edits = {edits::write_edit({0, edits::MoveRoom{room.bounds(), step(all_sides[moved % 4])}})};
            const Dungeon dungeon = generate(recipe);
            moved += dungeon.skipped_edits.empty();
            CHECK(std::ranges::count(check(dungeon), "terrain", &Fault::rule) == 0);
        }
    }
    CHECK(moved > 40);
}

}  // namespace undercroft::test::terrain
