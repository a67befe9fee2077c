#include <set>

#include "analysis/level_geometry.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "render/scene/view.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

Recipe recipe_of(int seed, Values params = {}) {
    return {.technique = "classic", .seed = static_cast<uint32_t>(seed), .params = std::move(params)};
}

Recipe with_table(Recipe recipe, const std::string& name, std::string_view json) {
    recipe.tables.insert_or_assign(name, parse_json(json));
    return recipe;
}

/// The technique alone, so that no pass has a say.
Dungeon made(Recipe recipe, const RunContext& run = {}) {
    std::vector<std::string> warnings;
    complete(recipe, warnings);
    Dungeon dungeon = technique_named("classic").generate(recipe, run);
    dungeon.recipe = std::move(recipe);
    return dungeon;
}

double share_of(const Level& level) {
    double area = 0;
    for (const Room& room : level.rooms) area += room.kind == RoomKind::room ? room.area_in_cells() : 0;
    return 100 * area / (level.width * level.height);
}

bool is_door(const Opening& opening) {
    return opening.kind != OpeningKind::open && opening.kind != OpeningKind::doorway;
}

int doors_in(const Level& level) {
    return static_cast<int>(std::ranges::count_if(level.openings, is_door));
}

int count_purpose(const Level& level, std::string_view purpose) {
    return static_cast<int>(std::ranges::count(level.rooms, purpose, &Room::purpose));
}

std::optional<RoomRef> twin_of(const Room& room, const Dungeon& dungeon, int level = 0) {
    for (RoomId id = 0; id < std::ssize(dungeon.level(level).rooms); ++id) {
        if (classic::same_floor(room, dungeon.room({level, id}))) return RoomRef{level, id};
    }
    return std::nullopt;
}

const std::string neighbours = "neighbours";

}  // namespace

TEST_CASE("classic: every share from 10 to 80 is delivered on a sound map", "[classic]") {
    for (int share = 10; share <= 80; ++share) {
        for (const std::string routing : {"chain", "neighbours"}) {
            const int seed = share + static_cast<int>(routing.size()) * 100;
            const Dungeon dungeon = made(recipe_of(seed, {{"room_area", share}, {"routing", routing}}));
            CAPTURE(share, routing);
            CHECK(share_of(dungeon.level(0)) == Approx(share).margin(2));
            CHECK(faults_in(dungeon).empty());
        }
    }
}

TEST_CASE("classic: any settings give a sound map", "[classic]") {
    Random random(1, "settings");
    for (int seed = 0; seed < 1500; ++seed) {
        Values params{{"width", random.between(8, 60)}, {"height", random.between(8, 60)}};
        const int most =
            random.between(2, std::min({std::get<int>(params["width"]), std::get<int>(params["height"]), 16}));
        params["room_max"] = most;
        params["room_min"] = random.between(2, most);
        params["room_area"] = random.between(10, 80);
        params["levels"] = random.between(1, 3);
        for (const char* name : {"irregular_rooms", "special_rooms", "scatter", "loops", "door_share"})
            params[name] = 50 * random.below(3);
        if (random.chance(50)) params["routing"] = neighbours;
        const Recipe recipe = recipe_of(seed, params);
        INFO(write_recipe(recipe));
        REQUIRE(faults_in(made(recipe)).empty());
    }
}

TEST_CASE("classic: ordinary rooms keep to their sizes, and are irregular only if asked", "[classic]") {
    const int irregular = GENERATE(0, 100);
    const Dungeon dungeon = made(recipe_of(
        3,
        {{"room_min", 5}, {"room_max", 8}, {"room_area", 60}, {"special_rooms", 0}, {"irregular_rooms", irregular}}));
    for (const Room& room : dungeon.level(0).rooms) {
        if (room.kind == RoomKind::corridor) continue;
        const Rect box = room.bounds();
        CHECK(std::min(box.w, box.h) >= 5);
        CHECK(std::max(box.w, box.h) <= 8);
        CHECK((room.area_in_cells() < box.area()) == (irregular == 100));
    }
}

TEST_CASE("classic: rooms of one size are packed when scattering jams", "[classic]") {
    const Dungeon dungeon = made(recipe_of(1, {{"room_min", 5}, {"room_max", 5}, {"room_area", 80}}));
    CHECK(share_of(dungeon.level(0)) == Approx(80).margin(2));
    CHECK(notes_of(dungeon).empty());
}

TEST_CASE("classic: a share out of reach is approached, and a note gives the figure", "[classic]") {
    const Dungeon dungeon = made(recipe_of(1, {{"width", 20},
                                               {"height", 20},
                                               {"room_min", 9},
                                               {"room_max", 9},
                                               {"room_area", 50},
                                               {"special_rooms", 0},
                                               {"irregular_rooms", 0}}));
    CHECK(dungeon.room_count() == 2);
    CHECK_THAT(notes_of(dungeon), Contains("40.5%") && Contains("room_area (50)"));
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("classic: sizes that cannot work are named", "[classic]") {
    CHECK_THROWS_WITH(made(recipe_of(1, {{"room_min", 9}, {"room_max", 5}})),
                      Contains("room_min (9)") && Contains("room_max (5)"));
    CHECK_THROWS_WITH(made(recipe_of(1, {{"room_max", 30}, {"height", 20}})),
                      Contains("room_max (30)") && Contains("height (20)"));
}

TEST_CASE("classic: a chain is dug from each room to the next", "[classic]") {
    Recording recording;
    const Recipe recipe = recipe_of(4, {{"special_rooms", 0}, {"scatter", 100}});
    const Dungeon dungeon = made(recipe, {.recording = &recording});
    CHECK(dungeon.level(0) == made(recipe).level(0));
    const int rooms = dungeon.room_count();
    REQUIRE(std::ssize(recording.steps) == 2 * rooms + 1);
    CHECK(*recording.steps.back().level == dungeon.level(0));
    for (int to = 1; to < rooms; ++to) {
        // Walking over floor, through any wall, must now reach the next centre without turning back.
        const FloorPlan plan(*recording.steps[rooms + to - 1].level);
        const Point start = dungeon.room({0, to - 1}).bounds().centre();
        const Point end = dungeon.room({0, to}).bounds().centre();
        std::set<Point> reached{start};
        for (std::vector<Point> todo{start}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            for (const Side side : all_sides) {
                const Point next = at + step(side);
                const bool on_course = united(cell_rect(start), cell_rect(end)).grown(4).contains(next);
                if (on_course && plan.room_at(next) != FloorPlan::rock && reached.insert(next).second)
                    todo.push_back(next);
            }
        }
        CHECK(reached.contains(end));
    }
}

TEST_CASE("classic: a chain through a vast number of rooms keeps its long corridors few", "[classic]") {
    const Dungeon dungeon = made(recipe_of(1, {{"width", 2048},
                                               {"height", 24},
                                               {"room_min", 2},
                                               {"room_max", 2},
                                               {"room_area", 80},
                                               {"special_rooms", 0},
                                               {"scatter", 100}}));
    CHECK_THAT(notes_of(dungeon), Contains("scatter was held"));
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("classic: on a long map, a scattered chain leaps no further than on a small one", "[classic]") {
    const auto mean_leap = [](int width) {
        const Dungeon dungeon = made(recipe_of(1, {{"width", width}, {"special_rooms", 0}, {"scatter", 100}}));
        int total = 0;
        for (int to = 1; to < dungeon.room_count(); ++to)
            total += std::abs(dungeon.room({0, to}).bounds().x - dungeon.room({0, to - 1}).bounds().x);
        return total / dungeon.room_count();
    };
    CHECK(mean_leap(120) > 30);
    CHECK(mean_leap(2000) < 160);
}

TEST_CASE("classic: loops add ways round", "[classic]") {
    const auto cycles = [](int loops) {
        const Dungeon dungeon =
            made(recipe_of(2, {{"width", 120}, {"height", 120}, {"routing", neighbours}, {"loops", loops}}));
        return std::ssize(dungeon.level(0).openings) - std::ssize(dungeon.level(0).rooms) + 1;
    };
    CHECK(cycles(0) < 10);
    CHECK(cycles(50) > cycles(0) + 10);
    CHECK(cycles(100) > cycles(50) + 10);
}

TEST_CASE("classic: the door slider hangs its share of doors and moves no wall", "[classic]") {
    const int area = GENERATE(30, 80);
    const Dungeon bare = made(recipe_of(5, {{"room_area", area}, {"doors", false}}));
    CHECK(doors_in(bare.level(0)) == 0);
    for (const int share : {0, 25, 60, 100}) {
        const Dungeon dungeon = made(recipe_of(5, {{"room_area", area}, {"door_share", share}}));
        CHECK(dungeon.level(0).rooms == bare.level(0).rooms);
        CHECK(doors_in(dungeon.level(0)) == Approx(bare.level(0).openings.size() * share / 100.0).margin(0.5));
    }
}

TEST_CASE("classic: a crowded map has few doors, and none in a row", "[classic]") {
    for (int seed = 1; seed <= 20; ++seed) {
        const Dungeon dungeon = made(recipe_of(seed, {{"room_area", 80}, {"door_share", 100}, {"scatter", 100}}));
        const Level& level = dungeon.level(0);
        CHECK(doors_in(level) < 2 * dungeon.room_count());
        std::set<std::array<int, 4>> walls;
        for (const Opening& door : level.openings) {
            const bool level_wall = door.from.y == door.to.y;
            CHECK(walls.insert({door.room, *door.other, level_wall, level_wall ? door.from.y : door.from.x}).second);
        }
    }
}

TEST_CASE("classic: at 100 every entrance has a door, even among the smallest rooms", "[classic]") {
    const auto [seed, area] = GENERATE(table<int, int>({{36, 80}, {756, 80}, {852, 80}, {645, 75}, {870, 70}}));
    const Dungeon dungeon = made(recipe_of(
        seed, {{"room_area", area}, {"door_share", 100}, {"room_min", 2}, {"room_max", 4}, {"routing", neighbours}}));
    CHECK(doors_in(dungeon.level(0)) == std::ssize(dungeon.level(0).openings));
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("classic: no ordinary room lies only behind secret doors", "[classic]") {
    const Dungeon dungeon = made(recipe_of(6, {{"special_rooms", 0}, {"scatter", 100}, {"secret_doors", 100}}));
    CHECK(std::ranges::count(dungeon.level(0).openings, OpeningKind::secret, &Opening::kind) > 0);
    const std::vector<int> distances =
        Links(dungeon).explore(*dungeon.start, [](const Link& way) { return way.secret(); });
    CHECK(std::ranges::count(distances, Links::unreached) == 0);
}

TEST_CASE("classic: without corridors the rooms stand alone", "[classic]") {
    const Dungeon dungeon = made(recipe_of(1, {{"corridors", false}, {"special_rooms", 0}}));
    CHECK(std::ssize(dungeon.level(0).rooms) == dungeon.room_count());
    CHECK(dungeon.level(0).openings.empty());
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("classic: stairs come down under their head, and more levels leave the first alone", "[classic]") {
    const Dungeon dungeon = made(recipe_of(7, {{"levels", 4}}));
    REQUIRE(dungeon.stairs.size() == 4);
    CHECK_FALSE(dungeon.stairs[0].to);
    for (int i = 1; i < 4; ++i) CHECK(dungeon.stairs[i].to->at == dungeon.stairs[i].from.at);
    CHECK(dungeon.level(0) == made(recipe_of(7, {{"levels", 2}})).level(0));
}

TEST_CASE("classic: the check finds a stranded room, a wrong share and a pair of doors", "[classic]") {
    const Dungeon sound = made(recipe_of(1));
    const auto faults_after = [&](const Level& level) {
        Dungeon dungeon = sound;
        dungeon.levels.clear();
        dungeon.stairs.clear();
        dungeon.add_level(level);
        return faults_in(dungeon);
    };
    Level level = level_from({"aabb", "aabb"});
    CHECK_THAT(faults_after(level), Contains("cannot be reached") && Contains("room_area is 30"));
    level.openings = {{{2, 0}, {2, 1}, OpeningKind::door, 0, 1}, {{2, 1}, {2, 2}, OpeningKind::door, 0, 1}};
    CHECK_THAT(faults_after(level), Contains("side by side"));
}

TEST_CASE("classic: every built-in special room turns up", "[classic]") {
    const Dungeon dungeon = made(recipe_of(1, {{"width", 100}, {"height", 100}, {"special_rooms", 50}}));
    for (const char* purpose : {"cell", "quarters", "hall", "crypt", "temple", "throne room", "shrine", "library"})
        CHECK(count_purpose(dungeon.level(0), purpose) > 0);
}

TEST_CASE("classic: a user's special room is built from its plan", "[classic]") {
    const Dungeon dungeon = made(with_table(recipe_of(1), "special_rooms", R"([{
        "plan": [" yyyykk", "+yywymm", " yyyykk"],
        "rooms": {"y": {"purpose": "yard"}, "k": {"purpose": "kennel", "door": "barred"}, "m": {"purpose": "mews"}},
        "features": {"w": "well"}}])"));
    const Level& level = dungeon.level(0);
    const int yards = count_purpose(level, "yard");
    CHECK(yards > 0);
    CHECK(count_purpose(level, "kennel") == 2 * yards);
    CHECK(std::ranges::count(level.features, "well", &Feature::kind) == yards);
    CHECK(std::ranges::count(level.openings, OpeningKind::barred, &Opening::kind) == 2 * yards);
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("classic: a mistake in a special room is named", "[classic]") {
    const auto with_plan = [](const std::string& rows) {
        return made(with_table(recipe_of(1), "special_rooms", R"([{"rooms": {"a": {}}, "plan": [)" + rows + "]}]"));
    };
    CHECK_THROWS_WITH(with_plan(R"("+aa", " a?")"), Contains("special_rooms[0].plan[1]") && Contains("column 3"));
    CHECK_THROWS_WITH(with_plan(R"("aa")"), Contains("no way in"));
    CHECK_THROWS_WITH(with_plan(R"("+aa aa")"), Contains("no free wall"));
    CHECK_THROWS_WITH(with_plan(R"("a+a", "aaa")"), Contains("outermost"));
    CHECK_THROWS_WITH(with_plan(R"("+aa/")"), Contains("slanted"));
    CHECK_THROWS_WITH(with_plan(""), Contains("no room"));
}

TEST_CASE("classic: pinning changes nothing, and pinned rooms outlast every roll", "[classic]") {
    Random random(GENERATE(range(0, 40)), "pins");
    Recipe recipe = recipe_of(1, {{"room_area", random.between(20, 80)}, {"levels", 2}, {"irregular_rooms", 70}});
    std::vector<std::pair<int, Room>> pinned;
    for (int round = 0; round < 6; ++round) {
        recipe.seed = random.below(10'000);
        const Dungeon dungeon = made(recipe);
        REQUIRE(faults_in(dungeon).empty());
        for (const auto& [level, room] : pinned) {
            const auto twin = twin_of(room, dungeon, level);
            REQUIRE(twin);
            CHECK(classic::is_pinned(dungeon, *twin));
            CHECK(dungeon.room(*twin).purpose == room.purpose);
        }
        RoomRef ref{random.below(2)};
        ref.room = random.below(5);
        if (classic::is_pinned(dungeon, ref)) continue;
        recipe = classic::with_pin(recipe, dungeon, ref);
        pinned.emplace_back(ref.level, dungeon.room(ref));
        const Dungeon after = made(recipe);
        CHECK((after.level(0) == dungeon.level(0) && after.level(1) == dungeon.level(1)));
    }
}

TEST_CASE("classic: a room drawn by hand can be pinned and unpinned", "[classic]") {
    Dungeon drawn = made(recipe_of(1));
    drawn.levels.clear();
    drawn.add_level(level_from({"", " aaaaa", " a   a1", " aaaaa"}));
    CHECK_FALSE(classic::can_pin(drawn, {0, 1}));
    const Dungeon dungeon = made(classic::with_pin(drawn.recipe, drawn, {0, 0}));
    const auto twin = twin_of(drawn.room({0, 0}), dungeon);
    REQUIRE(twin);
    CHECK(faults_in(dungeon).empty());
    CHECK(classic::without_pin(dungeon.recipe, dungeon, *twin) == drawn.recipe);
}

TEST_CASE("classic: a pinned hall keeps its pillars", "[classic]") {
    const Dungeon first = made(recipe_of(1, {{"special_rooms", 100}}));
    const auto pillar = std::ranges::find(first.level(0).features, "pillar", &Feature::kind);
    REQUIRE(pillar != first.level(0).features.end());
    Recipe recipe = classic::with_pin(first.recipe, first, {0, pillar->room});
    recipe.params["special_rooms"] = 0;
    const Dungeon second = made(recipe);
    CHECK(std::ranges::count(second.level(0).features, pillar->at, &Feature::at) == 1);
}

TEST_CASE("classic: a pin that no longer fits gets a note", "[classic]") {
    const Dungeon dungeon = made(with_table(recipe_of(1), "pins", R"([
        {"level": 0, "rects": [[5, 5, 4, 4]]}, {"level": 0, "rects": [[7, 7, 4, 4]]},
        {"level": 0, "rects": [[58, 5, 4, 4]]}, {"level": 3, "rects": [[5, 5, 4, 4]]},
        {"level": 0, "rects": [[20, 20, 2, 2], [30, 30, 2, 2]]}])"));
    CHECK(twin_of({.rects = {{5, 5, 4, 4}}}, dungeon));
    CHECK_THAT(notes_of(dungeon),
               Contains("overlaps") && Contains("edge") && Contains("no such level") && Contains("one room"));
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("classic: a stopped run gives up", "[classic]") {
    std::stop_source source;
    source.request_stop();
    CHECK_THROWS_AS(made(recipe_of(1), {.stop = source.get_token()}), Cancelled);
}

TEST_CASE("the walls of rooms and of corridors can each be left out", "[classic]") {
    const Level level = level_from({"aaa1111"});
    const LevelGeometry geometry(level);
    const auto lengths = [&](const ViewSettings& view) {
        std::multiset<int> all;
        for (const WallLine& wall : geometry.only_walls_of(geometry.walls(), view.room_walls, view.corridor_walls))
            all.insert(manhattan(cell_at(wall.from), cell_at(wall.to)));
        return all;
    };
    CHECK(lengths({}) == std::multiset{1, 1, 1, 7, 7});
    CHECK(lengths({.corridor_walls = false}) == std::multiset{1, 1, 3, 3});
    CHECK(lengths({.room_walls = false}) == std::multiset{1, 4, 4});
    CHECK(lengths({.room_walls = false, .corridor_walls = false}).empty());
}
