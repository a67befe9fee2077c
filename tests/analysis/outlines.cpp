#include <fmt/core.h>

#include "analysis/check.hpp"
#include "analysis/level_geometry.hpp"
#include "analysis/trace_outline.hpp"
#include "base/random.hpp"
#include "generate/saved.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/flood_fill.hpp"
#include "model/dungeon_json.hpp"
#include "model/geometry_json.hpp"
#include "support/test.hpp"

namespace undercroft::test::outlines {
namespace {

Dungeon dungeon_of(Level level) {
    Dungeon dungeon{.recipe = {.technique = "cave"}, .start = RoomRef{}};
    dungeon.add_level(std::move(level));
    return dungeon;
}

std::string geometry_faults(Level level) {
    std::string all;
    for (const Fault& fault : check_geometry(dungeon_of(std::move(level)))) all += fault.rule + ": " + fault.message;
    return all;
}

/// A circle of 5 cells, with a corridor at its east.
Level round_shrine() {
    Level level =
        level_from({"         ", "  aaa    ", " aaaaa   ", " aaaaa11 ", " aaaaa   ", "  aaa    ", "         "});
    level.rooms[0].shape = RoomShape::round;
    level.rooms[0].guides = {ellipse_in({1, 1, 5, 5})};
    level.openings = {{{6, 3}, {6, 4}, OpeningKind::door, 0, 1}};
    trace_outlines(level);
    return level;
}

/// Random rooms that touch each other in every way, with holes and with corners that meet.
Level tangle(Random random) {
    constexpr Rect area{1, 1, 12, 12};
    Grid<int> paint(area.grown(1));
    for (const Point at : area) paint[at] = random.weighted(std::array{2, 7, 3});
    Level level{.width = 14, .height = 14};
    for (const Point first : area) {
        const int colour = paint[first];
        if (colour == 0) continue;
        level.rooms.push_back({.rects = as_rects(connected_cells(first, [&](Point at) {
                                   return paint[at] == colour && std::exchange(paint[at], 0) != 0;
                               }))});
        Room& room = level.rooms.back();
        if (random.chance(50)) room.shape = RoomShape::cave;
        if (!room.shape && random.chance(70)) room.guides = {ellipse_in(room.bounds())};
    }
    const FloorPlan plan(level);
    for (const Point at : area) {
        const Edge edge{at, random.chance(50) ? Side::north : Side::west};
        const RoomId near = plan.room_along(edge);
        const RoomId far = plan.room_beyond(edge);
        if (near != far && std::min(near, far) != FloorPlan::rock && random.chance(20))
            level.openings.push_back({at, at + along(edge.side), OpeningKind::door, near, far});
    }
    trace_outlines(level);
    return level;
}

}  // namespace

TEST_CASE("a round room's outline is its circle, but for the neck of its door", "[outlines]") {
    const Level level = round_shrine();
    CHECK(geometry_faults(level).empty());
    REQUIRE(level.rooms[0].outline.size() == 1);
    std::vector<Vec> off_circle;
    for (const Vec corner : level.rooms[0].outline[0]) {
        if (std::abs((corner - Vec{3.5, 3.5}).length() - 2.5) > 0.02) off_circle.push_back(corner);
    }
    CHECK(off_circle == std::vector<Vec>{{6, 3}, {6, 4}});
    CHECK(std::abs(signed_area(level.rooms[0].outline[0]) - 19.63) < 0.2);

    const LevelGeometry geometry(level);
    CHECK(geometry.outlines().room_at({1.1, 2.1}) == FloorPlan::rock);
    CHECK(geometry.outlines().room_at({1.9, 1.9}) == 0);
    CHECK(geometry.outlines().room_at({6.1, 3.5}) == 1);
}

TEST_CASE("the check names an outline that disagrees with its room", "[outlines]") {
    Level level = round_shrine();
    Ring& ring = level.rooms[0].outline[0];
    SECTION("too small") {
        ring = ellipse_in({2, 2, 3, 3});
        CHECK(geometry_faults(level) == "outline: 'a' has an outline that disagrees with its cells at 2,1.");
    }
    SECTION("a spike") {
        const auto west = std::ranges::min_element(ring, {}, &Vec::x);
        ring.insert(west + 1, {{-1, west->y + 0.0625}, {1, west->y + 0.125}});
        CHECK_THAT(geometry_faults(level), Contains("strays more than a cell from its floor, at -1.0,3.6"));
    }
    SECTION("past the door") {
        std::erase(ring, Vec{6, 3});
        for (Vec& corner : ring) corner.x = std::min(corner.x, 5.875);
        CHECK_THAT(geometry_faults(level), Contains("misses the end of its opening at 6,3"));
    }
    SECTION("none") {
        level.rooms[0].outline.clear();
        CHECK(geometry_faults(level) == "outline: 'a' has the shape round but no outline.");
    }
}

TEST_CASE("any cells can be traced, and the outlines keep apart and are saved exactly", "[outlines]") {
    for (int seed = 1; seed <= 150; ++seed) {
        INFO("seed " << seed);
        const Level level = tangle(Random(seed, "tangle"));
        REQUIRE(geometry_faults(level).empty());
        // Sampled five times across a cell, no place is in two rooms.
        Grid<int> rooms_here({0, 0, 70, 70});
        for (const Room& room : level.rooms) {
            std::vector<Ring> enlarged;
            floor_polygons(room).for_each_polygon([&](std::span<const Vec> corners) {
                enlarged.emplace_back();
                for (const Vec corner : corners) enlarged.back().push_back(corner * 5);
            });
            const Grid<uint8_t> inside =
                cells_inside(enlarged, intersection({room.bounds().x * 5 - 5, room.bounds().y * 5 - 5,
                                                     room.bounds().w * 5 + 10, room.bounds().h * 5 + 10},
                                                    rooms_here.area()));
            for (const Point at : inside.area()) rooms_here[at] += inside[at];
        }
        std::string shared;
        for (const Point at : rooms_here.area())
            shared += rooms_here[at] > 1 ? fmt::format("{},{} ", (at.x + 0.5) / 5, (at.y + 0.5) / 5) : "";
        CAPTURE(shared);
        CHECK(shared.empty());
        if (seed > 20) continue;
        std::vector<std::string> warnings;
        const std::string file = write_dungeon(dungeon_of(level));
        CHECK(read_saved(bytes_in_memory(file), warnings).dungeon->level(0).rooms == level.rooms);
    }
}

TEST_CASE("an outline's numbers may be in quotes, and a word among them is refused by its place", "[outlines]") {
    const auto read = [](const char* corners) {
        return read_ring(Field(*parse_json(corners), "outline"), {0, 0, 9, 9});
    };
    CHECK(read(R"([["1.5", 1], [4, " 1"], [4, 3.25]])") == Ring{{1.5, 1}, {4, 1}, {4, 3.25}});
    CHECK_THROWS_WITH(read(R"([[1, 1], [4, "far"], [4, 3]])"), "outline[1][1] must be a number from 0 to 9.");
}

}  // namespace undercroft::test::outlines
