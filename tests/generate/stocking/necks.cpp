#include <set>

#include "generate/generate.hpp"
#include "model/dungeon_json.hpp"
#include "model/object_catalog.hpp"
#include "support/test.hpp"

namespace undercroft::test::necks {
namespace {

/// Whether each of the room's doors can be walked to from the others, round its furniture.
bool doors_are_joined(const Level& level, RoomId id) {
    std::set<Point> free;
    for (const Point cell : level.rooms[id].bounds()) {
        const auto blocks = [&](const Feature& one) { return one.is_obstacle() && one.rect().contains(cell); };
        if (level.rooms[id].holds(cell) && std::ranges::none_of(level.features, blocks)) free.insert(cell);
    }
    std::vector<Rect> doors;
    for (const Opening& way : level.openings) {
        if (way.is_passable() && (way.room == id || way.other == id)) doors.push_back(way.cells());
    }
    if (doors.empty()) return true;
    std::vector<Point> reached;
    for (const Point cell : doors.front()) {
        if (free.erase(cell) > 0) reached.push_back(cell);
    }
    for (size_t i = 0; i < reached.size(); ++i) {
        for (const Side side : all_sides) {
            if (free.erase(reached[i] + step(side)) > 0) reached.push_back(reached[i] + step(side));
        }
    }
    return std::ranges::all_of(doors, [&](Rect door) {
        return std::ranges::any_of(reached, [&](Point cell) { return door.contains(cell); });
    });
}

}  // namespace

TEST_CASE("no placer blocks a neck inside a room", "[stocking]") {
    const bool stocked = GENERATE(false, true);
    for (uint32_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed, stocked);
        const Dungeon dungeon = generate({.technique = seed % 4 == 0 ? "classic" : "mission",
                                          .seed = seed,
                                          .params = {{"overlay", true}, {"stock", stocked}}});
        for (RoomId id = 0; id < std::ssize(dungeon.level(0).rooms); ++id)
            REQUIRE(doors_are_joined(dungeon.level(0), id));
        REQUIRE(faults_in(dungeon).empty());
    }
}

TEST_CASE("the check sees a crate in the mouth of a passage, whoever put it there", "[stocking]") {
    Level level = level_from({"..bbb.....", "aabbbbbbcc", "..bbb....."});
    level.openings = {{{2, 1}, {2, 2}, OpeningKind::door, 0, 1}, {{8, 1}, {8, 2}, OpeningKind::door, 1, 2}};
    const auto faults_with_crate = [&](Point at) {
        level.features = {{.kind = "crate", .room = 1, .at = at}};
        Dungeon dungeon{.recipe = generate({.technique = "classic"}).recipe, .start = RoomRef{}};
        dungeon.add_level(level);
        return faults_in(dungeon);
    };
    CHECK_THAT(faults_with_crate({4, 1}), Contains("furniture cuts a way out"));
    CHECK(faults_with_crate({3, 1}).find("furniture") == std::string::npos);
}

TEST_CASE("a room's size in the key is its hall's, without its passages", "[stocking]") {
    const Level level = level_from({"aaaa.....", "aaaaaaaaa", "aaaa....a", "........a"});
    CHECK(level.rooms[0].main_bounds() == Rect{0, 0, 4, 3});
    Dungeon dungeon{.recipe = {.technique = "classic"}, .start = RoomRef{}};
    dungeon.add_level(level);
    const Scratch folder;
    REQUIRE(run_cli({"generate", folder.put("map.json", write_dungeon(dungeon)), "-o", folder / "key.md"}).status == 0);
    CHECK_THAT(content_of(folder / "key.md"), Contains("20 × 15 feet"));
}

}  // namespace undercroft::test::necks
