#include <fmt/core.h>

#include <set>

#include "analysis/path_links.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "model/dungeon_json.hpp"
#include "model/floor_plan.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

Dungeon mission(Values params = {}, uint32_t seed = 1) {
    params.emplace("stock", false);
    return generate({.technique = "mission", .seed = seed, .params = std::move(params)});
}

/// Only the chances named, and only one subpath deep, unless the values say otherwise.
Values only(Values params) {
    for (const char* chance : {"obstacle_chance", "subpath_chance", "hidden_chance", "detour_chance"})
        params.emplace(chance, 0);
    params.emplace("max_depth", 1);
    return params;
}

Values everything(int max_rooms) {
    return {{"obstacle_chance", 100}, {"subpath_chance", 100}, {"hidden_chance", 100},  {"detour_chance", 100},
            {"max_depth", 6},         {"falloff", 0},          {"max_rooms", max_rooms}};
}

int count_of(const Dungeon& dungeon, PathKind kind) {
    return static_cast<int>(std::ranges::count(dungeon.paths, kind, &Path::kind));
}

int count_of(const Level& level, std::string_view feature) {
    return static_cast<int>(std::ranges::count(level.features, feature, &Feature::kind));
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Pairs of rooms that touch without an opening between them.
int walls_without_rock(const Level& level) {
    std::set<std::pair<RoomId, RoomId>> joined;
    for (const Opening& opening : level.openings) {
        if (opening.other) joined.insert(std::minmax(opening.room, *opening.other));
    }
    const FloorPlan plan(level);
    int count = 0;
    for (const Point cell : level.floor_bounds()) {
        for (const Side side : {Side::east, Side::south}) {
            const RoomId here = plan.room_at(cell);
            const RoomId there = plan.room_at(cell + step(side));
            if (here == there || here == FloorPlan::rock || there == FloorPlan::rock) continue;
            count += !joined.contains(std::minmax(here, there));
        }
    }
    return count;
}

uint64_t hash_of_map(const Dungeon& dungeon) {
    std::string text = dungeon.name;
    for (const LevelEntry& storey : dungeon.levels) {
        for (const Room& room : storey.level->rooms) {
            for (const Rect r : room.rects) text += fmt::format("{},{},{},{} ", r.x, r.y, r.w, r.h);
            for (const HalfCell half : room.halves)
                text += fmt::format("{},{}{} ", half.at.x, half.at.y, name_of(half.floor));
        }
        for (const Opening& o : storey.level->openings)
            text += fmt::format("{},{}{}{}{} ", o.from.x, o.from.y, name_of(o.kind), o.key.value_or(0), o.style);
        for (const Feature& f : storey.level->features) text += fmt::format("{},{}{} ", f.at.x, f.at.y, f.kind->name);
    }
    return hash_of(text);
}

TEST_CASE("A mission with no chances is its critical path alone") {
    const Dungeon dungeon = mission(only({{"critical_rooms", 12}}));
    REQUIRE(dungeon.paths.size() == 1);
    CHECK(dungeon.room_count() == 12);
    CHECK(dungeon.paths[0].rooms.front() == dungeon.start);
    CHECK(dungeon.paths[0].rooms.back() == dungeon.goal);
    for (int i = 0; i < 12; ++i) CHECK(dungeon.paths[0].rooms[i].room == i);
    CHECK(!dungeon.name.empty());
}

TEST_CASE("A mission's chance of 100 gives its branch at every room but the goal") {
    const auto [chance, kind] = GENERATE(table<std::string, PathKind>({{"obstacle_chance", PathKind::key},
                                                                       {"subpath_chance", PathKind::reward},
                                                                       {"hidden_chance", PathKind::hidden},
                                                                       {"detour_chance", PathKind::detour}}));
    const Dungeon dungeon = mission(only({{chance, 100}, {"subpath_min", 2}, {"subpath_max", 2}}));
    CHECK(count_of(dungeon, kind) == 7);
    CHECK(dungeon.room_count() == 8 + 7 * 2);
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("A mission's dead ends have no reward") {
    const Dungeon dungeon = mission(only({{"subpath_chance", 100}, {"dead_end_chance", 100}}));
    CHECK(count_of(dungeon, PathKind::dead_end) == 7);
    CHECK(count_of(dungeon.level(0), "reward") == 1);
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("A mission's subpaths nest to max_depth, unless the chances fall away first") {
    const auto deepest = [](int falloff) {
        const Dungeon dungeon = mission(only({{"hidden_chance", 100}, {"max_depth", 3}, {"falloff", falloff}}));
        int depth = 0;
        for (const Path* path = &dungeon.paths.back(); path->parent; path = &dungeon.paths[*path->parent]) ++depth;
        return depth;
    };
    CHECK(deepest(0) == 3);
    CHECK(deepest(100) == 1);
}

TEST_CASE("Reaching max_rooms adds a note and leaves no lock without its key") {
    const int most = GENERATE(8, 9, 10, 25, 200);
    const Dungeon dungeon = mission(everything(most));
    CHECK(dungeon.room_count() == most);
    REQUIRE(dungeon.notes.size() == 1);
    CHECK_THAT(dungeon.notes[0].message, Contains("max_rooms"));
    CHECK(std::ranges::count(dungeon.level(0).openings, OpeningKind::locked, &Opening::kind) ==
          count_of(dungeon.level(0), "key"));
    CHECK(faults_in(dungeon).empty());
    CHECK(mission().notes.empty());
}

TEST_CASE("Mission settings that contradict each other are both named") {
    const auto [low, high] = GENERATE(table<std::string, std::string>(
        {{"max_rooms", "critical_rooms"}, {"critical_rooms", "levels"}, {"subpath_max", "subpath_min"}}));
    const Values params{{low, 4}, {high, 5}};
    CHECK_THROWS_AS(mission(params), UsageError);
    CHECK_THROWS_WITH(mission(params), Contains(low + " (4)") && Contains(high + " (5)"));
}

TEST_CASE("A mission's levels are joined by stairs that line up") {
    const uint32_t seed = GENERATE(1, 2, 3);
    const Dungeon dungeon = mission({{"levels", 4}, {"detour_chance", 100}, {"obstacle_chance", 50}}, seed);
    REQUIRE(dungeon.level_count() == 4);
    REQUIRE(dungeon.stairs.size() == 3);
    for (const Stairs& stairs : dungeon.stairs) CHECK(stairs.from.at == stairs.to->at);
    CHECK(dungeon.goal->level == 3);
    CHECK(faults_in(dungeon).empty());
}

TEST_CASE("A mission's obstacles come in pairs from the recipe's table") {
    Recipe recipe{.technique = "mission", .params = only({{"obstacle_chance", 100}})};
    const auto with_table = [&](std::string_view table) {
        recipe.tables.insert_or_assign("obstacles", parse_json(table));
        return generate(recipe);
    };
    const Dungeon dungeon = with_table(R"([{"obstacle": "moat", "key": "raft"}, {"obstacle": "ice", "key": "salt"}])");
    std::set<std::string> pairs;
    for (const Opening& lock : dungeon.level(0).openings) {
        if (lock.key)
            pairs.insert(lock.style + "/" +
                         std::ranges::find(dungeon.level(0).features, lock.key, &Feature::key)->label);
    }
    CHECK(pairs == std::set<std::string>{"ice/salt", "moat/raft"});
    CHECK_THROWS_WITH(with_table("[]"), Contains("obstacles is empty"));
    CHECK_THROWS_WITH(with_table(R"([{"obstacle": "moat"}])"), Contains("obstacles[0]") && Contains("key"));
}

TEST_CASE("A mission's room and layout settings change the map and leave the quest alone") {
    const std::string name =
        GENERATE("room_size", "shaped_rooms", "long_rooms", "compactness", "symmetry", "layout_seed");
    const Dungeon before = mission();
    const Dungeon after = mission({{name, name == "long_rooms" || name == "shaped_rooms" ? 90 : 40}});
    CHECK(after.paths == before.paths);
    CHECK(after.name == before.name);
    CHECK(after.level(0).rooms != before.level(0).rooms);
}

TEST_CASE("Missions keep every promise, whatever the settings") {
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed, "settings");
        Values params;
        for (const Param& param : technique_named("mission").params) {
            if (param.type != ParamType::whole || random.chance(30)) continue;
            const auto [min, max] = std::pair(static_cast<int>(param.min), static_cast<int>(param.max));
            params[param.name] = random.chance(50) ? random.between(min, max) : random.chance(50) ? min : max;
        }
        params["critical_rooms"] = random.between(3, 20);
        params["max_rooms"] = random.between(20, 90);
        params["levels"] = random.between(1, 3);
        params["subpath_min"] = 1;
        INFO("seed " << seed);
        const Dungeon dungeon = mission(params, seed);
        REQUIRE(faults_in(dungeon).empty());
        for (const LevelEntry& storey : dungeon.levels) REQUIRE(walls_without_rock(*storey.level) == 0);
    }
}

TEST_CASE("Large and tangled missions keep every promise") {
    Values detours = everything(600);
    detours["obstacle_chance"] = 0;
    for (const Values& params : {everything(2000), detours, Values{{"critical_rooms", 1000}}}) {
        const Dungeon dungeon = mission(params);
        CHECK(dungeon.room_count() >= 600);
        CHECK(faults_in(dungeon).empty());
    }
}

TEST_CASE("Missions are compact, with a grand last room far from the start") {
    std::vector<double> fills;
    std::vector<double> connectors;
    std::vector<double> aspects;
    std::vector<double> distances;
    for (uint32_t seed = 1; seed <= 61; ++seed) {
        const Dungeon dungeon = mission(
            {{"critical_rooms", 10}, {"subpath_chance", 35}, {"hidden_chance", 25}, {"detour_chance", 15}}, seed);
        const Rect bounds = dungeon.level(0).floor_bounds();
        const Room& goal = dungeon.room(*dungeon.goal);
        double floor = 0;
        double corridor = 0;
        int grander = 0;
        for (const Room& room : dungeon.level(0).rooms) {
            floor += room.area_in_cells();
            corridor += room.kind == RoomKind::corridor ? room.area_in_cells() : 0;
            grander += room.area_in_cells() > goal.area_in_cells();
        }
        CHECK(grander <= 1);
        const double longer = std::max(bounds.w, bounds.h);
        fills.push_back(floor / static_cast<double>(bounds.area()));
        connectors.push_back(corridor / floor);
        aspects.push_back(longer / std::min(bounds.w, bounds.h));
        distances.push_back(
            manhattan(goal.largest_rect().centre(), dungeon.room(*dungeon.start).largest_rect().centre()) / longer);
    }
    CHECK(median(fills) >= 0.35);
    CHECK(median(connectors) <= 0.20);
    CHECK(median(aspects) <= 1.5);
    CHECK(median(distances) >= 0.75);
}

TEST_CASE("A mission's steps show the graph growing and then the rooms, and change nothing") {
    Recording recording{.level = 1};
    const Recipe recipe{.technique = "mission", .params = {{"levels", 2}, {"stock", false}, {"round_rooms", 0}}};
    const Dungeon dungeon = generate(recipe, {.recording = &recording});
    CHECK(hash_of_map(dungeon) == hash_of_map(generate(recipe)));
    int nodes = 0;
    int rooms = 0;
    for (const RecordedStep& step : recording.steps) {
        CHECK(!step.caption.empty());
        if (step.graph_nodes) {
            CHECK((*step.graph_nodes > nodes && rooms == 0 && !step.level));
            nodes = *step.graph_nodes;
        } else {
            CHECK(std::ranges::count(step.level->rooms, RoomKind::room, &Room::kind) == ++rooms);
        }
    }
    CHECK(nodes == std::ssize(graph_of(dungeon, 0).nodes));
    CHECK(*recording.steps.back().level == dungeon.level(1));
}

TEST_CASE("A mission stops when asked") {
    std::stop_source source;
    source.request_stop();
    CHECK_THROWS_AS(generate({.technique = "mission"}, {source.get_token()}), Cancelled);
}

TEST_CASE("The mission presets keep every promise, with nothing to note") {
    const Dungeon dungeon = generate(built_in_preset(GENERATE("short-crawl", "temple-of-keys", "sprawling-ruin")));
    CHECK(faults_in(dungeon).empty());
    CHECK(dungeon.notes.empty());
    CHECK(count_of(dungeon, PathKind::key) > 0);
}

// If one of these changes, raise the technique's revision.
TEST_CASE("Missions are the same everywhere") {
    CHECK(technique_named("mission").revision == 4);
    CHECK(hash_of_map(mission()) == 0x9d17e551b8a4b0a0);
    CHECK(hash_of_map(mission({{"critical_rooms", 150}, {"levels", 2}}, 2)) == 0x59ef32a548a089d8);
    CHECK(hash_of_map(mission(everything(300), 3)) == 0xa1fbe048cd15f5ee);
}

/// A mission with every kind of path, to be spoilt.
struct TamperedMission {
    Dungeon dungeon = mission({{"critical_rooms", 14}, {"hidden_chance", 40}, {"detour_chance", 50}});
    Level level = dungeon.level(0);

    Path& path(PathKind kind) { return *std::ranges::find(dungeon.paths, kind, &Path::kind); }
    Opening& opening(OpeningKind kind) { return *std::ranges::find(level.openings, kind, &Opening::kind); }
    Feature& key(int number) { return *std::ranges::find(level.features, number, &Feature::key); }

    /// What `undercroft check` says of the saved file.
    std::string verdict() {
        dungeon.levels.clear();
        dungeon.add_level(level);
        const Scratch scratch;
        const Outcome outcome = run_cli({"check", scratch.put("spoilt.json", write_dungeon(dungeon))});
        CHECK(outcome.status == (outcome.errors.empty() ? 0 : 1));
        return outcome.errors;
    }

    /// Digs through the one cell of rock between two rooms that are not joined.
    void dig_shortcut() {
        const FloorPlan plan(level);
        const Links links(dungeon);
        const PathLinks ways(dungeon, links);
        for (const Point cell : level.floor_bounds()) {
            const RoomId west = plan.room_along({cell + step(Side::west), Side::east});
            const RoomId east = plan.room_along({cell + step(Side::east), Side::west});
            if (plan.room_at(cell) != FloorPlan::rock || std::min(west, east) < 0 || west == east ||
                std::max(west, east) >= dungeon.room_count())
                continue;
            if (!ways.between({0, west}, {0, east}).empty()) continue;
            const auto id = static_cast<RoomId>(level.rooms.size());
            level.rooms.push_back({.kind = RoomKind::corridor, .rects = {cell_rect(cell)}});
            level.openings.push_back({cell, cell + Point{0, 1}, OpeningKind::door, west, id});
            level.openings.push_back({cell + Point{1, 0}, cell + Point{1, 1}, OpeningKind::door, east, id});
            return;
        }
    }
};

TEST_CASE_METHOD(TamperedMission, "The check names the rule that a tampered mission breaks") {
    const auto breaks = [&](const std::string& rule) { CHECK_THAT(verdict(), Contains("rule '" + rule + "'")); };
    SECTION("nothing") {
        CHECK(verdict().empty());
    }
    SECTION("a door walled up") {
        level.openings.erase(level.openings.begin() + 2);
        breaks("links");
        breaks("connector");
        breaks("reachable");
    }
    SECTION("a shortcut") {
        dig_shortcut();
        CHECK_THAT(verdict(), Contains("'links'") && Contains("but no path does"));
    }
    SECTION("a key taken away") {
        key(1).kind = "boulder";
        breaks("lock and key");
    }
    SECTION("a lock taken away") {
        Opening& lock = opening(OpeningKind::locked);
        lock.kind = OpeningKind::door;
        lock.key.reset();
        CHECK_THAT(verdict(), Contains("'lock and key'") && Contains("opens nothing"));
    }
    SECTION("two locks swapped") {
        std::swap(std::ranges::find(level.openings, 1, &Opening::key)->key,
                  std::ranges::find(level.openings.rbegin(), level.openings.rend(), OpeningKind::locked, &Opening::kind)
                      ->key);
        breaks("lock before key");
    }
    SECTION("a lock with a way round") {
        for (Opening& door : level.openings) {
            if (door.room != path(PathKind::detour).to->room) continue;
            door.kind = OpeningKind::locked;
            door.key = 1;
        }
        breaks("no skipping");
    }
    SECTION("a secret given away") {
        opening(OpeningKind::secret).kind = OpeningKind::door;
        breaks("secret door");
    }
    SECTION("the rewards stolen") {
        std::erase_if(level.features, [](const Feature& feature) { return feature.kind == "reward"; });
        breaks("reward");
    }
    SECTION("a detour that skips rooms") {
        path(PathKind::detour).to = dungeon.start;
        breaks("detour");
    }
    SECTION("a path that is its own parent") {
        dungeon.paths[1].parent = 1;
        breaks("max_depth");
    }
    SECTION("a path with no rooms") {
        path(PathKind::hidden).rooms.clear();
        breaks("paths");
    }
    SECTION("no paths") {
        dungeon.paths.clear();
        breaks("critical path");
    }
    SECTION("another goal") {
        dungeon.goal = dungeon.start;
        breaks("critical path");
    }
    SECTION("other limits") {
        const std::string limit = GENERATE("critical_rooms", "max_rooms", "max_depth");
        dungeon.recipe.params[limit] = limit == "max_depth" ? 0 : 5;
        breaks(limit);
    }
}

}  // namespace
}  // namespace undercroft::test
