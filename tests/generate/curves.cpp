#include <fmt/core.h>

#include <set>

#include "analysis/level_geometry.hpp"
#include "generate/edited_pins.hpp"
#include "generate/generate.hpp"
#include "generate/saved.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "support/test.hpp"

namespace undercroft::test::curves {
namespace {

Dungeon made(const char* technique, int seed, Values params = {}) {
    return generate({.technique = technique, .seed = static_cast<uint32_t>(seed), .params = std::move(params)});
}

/// What stocking says of a door depends on the rooms beside it.
std::vector<Opening> without_clues(std::vector<Opening> openings) {
    for (Opening& opening : openings) opening.details.clear();
    return openings;
}

int count_of(const Level& level, std::optional<RoomShape> shape) {
    return static_cast<int>(std::ranges::count_if(
        level.rooms, [&](const Room& room) { return room.kind == RoomKind::room && room.shape == shape; }));
}

double floor_area(const Level& level) {
    double area = 0;
    for (const Room& room : level.rooms) area += room.area_in_cells();
    return area;
}

}  // namespace

TEST_CASE("curves change no connection, on any technique", "[curves]") {
    for (const char* technique : {"shorthand", "mission", "classic"}) {
        int round = 0;
        for (int seed = 1; seed <= 12; ++seed) {
            INFO(technique << ", seed " << seed);
            const Dungeon square = made(technique, seed, {{"round_rooms", 0}});
            const Dungeon curved = made(technique, seed, {{"round_rooms", 100}, {"cave_rooms", 40}});
            REQUIRE(faults_in(curved).empty());
            CHECK(curved.stairs == square.stairs);
            const Level& level = curved.level(0);
            CHECK(without_clues(level.openings) == without_clues(square.level(0).openings));
            const int rooms = count_of(square.level(0), {});
            CHECK(count_of(level, RoomShape::cave) == (rooms * 40 + 50) / 100);
            round += count_of(level, RoomShape::round);
        }
        CHECK(round >= 12);
    }
}

TEST_CASE("shorthand's curves are off at first, and follow the text and not the seed", "[curves]") {
    CHECK(count_of(made("shorthand", 1).level(0), RoomShape::round) == 0);
    const Values curved{{"round_rooms", 60}, {"cave_rooms", 30}};
    CHECK(made("shorthand", 1, curved).level(0) == made("shorthand", 2, curved).level(0));
}

TEST_CASE("mission and classic have round rooms at first, some with columns and a dais", "[curves]") {
    for (const char* technique : {"mission", "classic"}) {
        int with_round = 0;
        int with_dais = 0;
        int with_columns = 0;
        for (int seed = 1; seed <= 30; ++seed) {
            const Dungeon dungeon = made(technique, seed, {{"stock", false}});
            const Level& level = dungeon.level(0);
            with_round += count_of(level, RoomShape::round) > 0;
            with_dais += std::ranges::count(level.terrain, TerrainKind::dais, &TerrainPatch::kind) > 0;
            with_columns += std::ranges::any_of(level.features, [&](const Feature& one) {
                return one.kind->name == "pillar" && level.rooms[one.room].shape;
            });
        }
        INFO(technique);
        CHECK(with_round >= 25);
        CHECK(with_dais >= 5);
        CHECK(with_columns >= 3);
    }
}

TEST_CASE("doors between caves can be left out, but not locks or secret doors", "[curves]") {
    const Dungeon dungeon = made(
        "mission", 3, {{"cave_rooms", 100}, {"cave_doors", false}, {"obstacle_chance", 60}, {"hidden_chance", 60}});
    CHECK(faults_in(dungeon).empty());
    std::set<OpeningKind> kinds;
    for (const Opening& opening : dungeon.level(0).openings) kinds.insert(opening.kind);
    CHECK(kinds == std::set{OpeningKind::open, OpeningKind::secret, OpeningKind::locked});
}

TEST_CASE("a recipe of format 1 keeps its square rooms, and its locks gain their looks", "[curves]") {
    const auto opened = [](int version) {
        std::vector<std::string> warnings;
        const std::string file =
            fmt::format(R"({{"format": "undercroft-recipe", "version": {}, "technique": "mission", "seed": 4,
            "params": {{"obstacle_chance": 80}}, "tables": {{"obstacles": [{{"obstacle": "cave-in", "key": "pickaxe"}}]}}}})",
                        version);
        return generate(read_saved(bytes_in_memory(file), warnings).recipe).level(0);
    };
    const Level old = opened(1);
    CHECK(count_of(old, RoomShape::round) == 0);
    CHECK(std::ranges::count(old.openings, Barrier::cave_in, &Opening::barrier) ==
          std::ranges::count(old.openings, OpeningKind::locked, &Opening::kind));
    CHECK(count_of(opened(2), RoomShape::round) > 0);
}

TEST_CASE("a pinned room keeps its shape, and pinning it changes nothing", "[curves]") {
    for (const bool round : {true, false}) {
        const auto first = std::make_shared<const Dungeon>(
            made("classic", 5, {{"round_rooms", 60}, {"stock", false}, {"special_rooms", 0}}));
        const std::vector<Room>& rooms = first->level(0).rooms;
        const auto chosen = std::ranges::find(rooms, round, [](const Room& room) { return room.shape.has_value(); });
        Recipe recipe =
            with_pin_toggled(first->recipe, RoomOrigins(first), {0, static_cast<RoomId>(chosen - rooms.begin())});
        CHECK(generate(recipe).level(0) == first->level(0));
        for (recipe.seed = 6; recipe.seed < 16; ++recipe.seed) {
            const Dungeon other = generate(recipe);
            CHECK(faults_in(other).empty());
            CHECK(std::ranges::count_if(other.level(0).rooms, [&](const Room& room) {
                      return classic::same_floor(room, *chosen) && room.guides == chosen->guides;
                  }) == 1);
        }
    }
}

TEST_CASE("classic's corridors keep rock between themselves and rooms", "[curves][classic]") {
    int hugging = 0;
    for (int seed = 1; seed <= 60; ++seed) {
        const Dungeon dungeon = made("classic", seed, {{"stock", false}});
        const Level& level = dungeon.level(0);
        const FloorPlan plan(level);
        const auto hugs = [&](Edge edge) {
            const RoomId here = plan.room_along(edge);
            const RoomId there = plan.room_beyond(edge);
            return std::min(here, there) != FloorPlan::rock && level.rooms[here].kind != level.rooms[there].kind &&
                   !plan.has_opening(edge);
        };
        bool found = false;
        for (const Point at : level.extent()) {
            for (const Side side : {Side::north, Side::west})
                found = found || (hugs({at, side}) && hugs({at + along(side), side}));
        }
        hugging += found;
    }
    // What is left is where two rooms stand too close for anything else.
    CHECK(hugging <= 4);
}

TEST_CASE("a cave is sound at any setting, with every room natural", "[cave]") {
    for (int seed = 1; seed <= 60; ++seed) {
        Random random(seed, "settings");
        Values params{{"width", random.between(12, 70)}, {"levels", random.between(1, 3)}};
        params["chamber_size"] = random.between(4, 16);
        params["passage_width"] = random.between(1, 6);
        for (const char* percent : {"openness", "pillars", "winding", "loops", "squeezes", "dead_ends"})
            params[percent] = 50 * random.below(3);
        const Dungeon dungeon = made("cave", seed, params);
        INFO("seed " << seed);
        REQUIRE(faults_in(dungeon).empty());
        CHECK(std::ssize(dungeon.stairs) == dungeon.level_count() - 1);
        for (const LevelEntry& entry : dungeon.levels) {
            CHECK(std::ranges::all_of(entry.level->rooms, &Room::is_cave));
            CHECK(std::ranges::count(entry.level->openings, OpeningKind::open, &Opening::kind) ==
                  std::ssize(entry.level->openings));
        }
    }
}

TEST_CASE("a cave's sliders do what they say", "[cave]") {
    const auto total = [](const char* param, int value, const auto& measure) {
        double sum = 0;
        for (int seed = 1; seed <= 8; ++seed)
            sum += measure(made("cave", seed, {{param, value}, {"stock", false}}).level(0));
        return sum;
    };
    const auto loops = [](const Level& level) { return std::ssize(level.openings) - std::ssize(level.rooms); };
    const auto holes = [](const Level& level) {
        size_t count = 0;
        for (const Room& room : level.rooms) count += room.outline.size() - 1;
        return count;
    };
    CHECK(total("openness", 100, floor_area) > 1.6 * total("openness", 0, floor_area));
    CHECK(total("loops", 100, loops) > total("loops", 0, loops) + 16);
    CHECK(total("pillars", 100, holes) > total("pillars", 0, holes) + 16);
}

TEST_CASE("no wall of a cave shows the grid", "[cave]") {
    const Dungeon dungeon = made("cave", 1);
    double on_grid = 0;
    double all = 0;
    for (const WallLine& wall : LevelGeometry(dungeon.level(0)).walls()) {
        const Vec run = wall.to - wall.from;
        all += run.length();
        if (!wall.outline_of) on_grid += run.length();
    }
    CHECK(all > 300);
    CHECK(on_grid < 0.01 * all);
}

TEST_CASE("caves are stocked as caves, even in a built place", "[cave]") {
    const Dungeon dungeon =
        made("classic", 2, {{"cave_rooms", 50}, {"special_rooms", 0}, {"stock_theme", std::string("tomb")}});
    const std::string cave_theme = content_of(source_path("presets/tables/cave.json"));
    std::set<FloorType> floors;
    for (const Room& room : dungeon.level(0).rooms) {
        if (room.kind != RoomKind::room) continue;
        CHECK((cave_theme.find(fmt::format(R"("name": "{}")", room.purpose.get())) != std::string::npos) ==
              room.is_cave());
        if (room.surfaces.floor) floors.insert(*room.surfaces.floor);
    }
    CHECK(floors.size() >= 3);
}

}  // namespace undercroft::test::curves
