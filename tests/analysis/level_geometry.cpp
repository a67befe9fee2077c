#include "analysis/level_geometry.hpp"

#include "support/test.hpp"

namespace undercroft {
namespace {

/// A room with one corner cut off, and a door east to a corridor that ends at a doorway on to rock.
Level room_and_corridor() {
    return {.width = 8,
            .height = 5,
            .rooms = {{.rects = {{2, 1, 1, 1}, {1, 2, 2, 1}}, .halves = {{{1, 1}, CellCut::se}}},
                      {.kind = RoomKind::corridor, .rects = {{3, 2, 3, 1}}}},
            .openings = {{{3, 2}, {3, 3}, OpeningKind::door, 0, 1}, {{6, 2}, {6, 3}, OpeningKind::doorway, 1}}};
}

}  // namespace

TEST_CASE("a room's floor is polygons with one outer edge", "[geometry]") {
    const Room room = room_and_corridor().rooms[0];
    const Polygons floor = floor_polygons(room);
    REQUIRE(floor.count() == 3);
    CHECK(std::ranges::equal(floor.polygon(2), Polyline{{2, 1}, {2, 2}, {1, 2}}));
    CHECK(outer_edge_of(room) == Polyline{{1, 2}, {1, 3}, {3, 3}, {3, 1}, {2, 1}, {1, 2}});

    const FloorPlan plan(room);
    Room copy;
    set_floor(copy, plan.area(),
              [&](Point at) { return room.holds(at) ? std::optional(plan.cut_at(at)) : std::nullopt; });
    CHECK(copy == room);
}

TEST_CASE("walls have a gap at each opening that is asked for", "[geometry]") {
    const Level level = room_and_corridor();
    const LevelGeometry open(level);
    REQUIRE(open.gaps().size() == 2);
    CHECK((open.gaps()[1].floor_before && !open.gaps()[1].floor_after));
    CHECK(open.wall_chains() == std::vector<Polyline>{{{6, 2}, {3, 2}, {3, 1}, {2, 1}, {1, 2}, {1, 3}, {6, 3}}});
    const LevelGeometry shut(level, [](const Opening& opening) { return opening.kind != OpeningKind::door; });
    CHECK(shut.gaps().size() == 1);
    CHECK(shut.walls().size() == open.walls().size() + 1);
    CHECK(open.only_walls_of(open.walls(), false, true).size() == 2);
    // A gap on an area's edge belongs to it.
    CHECK(LevelGeometry(level, Rect{0, 0, 3, 5}).gaps().size() == 1);
    CHECK(LevelGeometry(level, Rect{0, 0, 2, 5}).gaps().empty());
}

TEST_CASE("rock faces have the rock on their right", "[geometry]") {
    const Level level = room_and_corridor();
    const LevelGeometry geometry(level);
    const std::vector<Segment> faces = geometry.rock_faces(geometry.walls());
    CHECK(faces.size() == geometry.walls().size() + 1);
    for (const Segment& face : faces) {
        const Vec run = face.to - face.from;
        const Vec right = (face.from + face.to) * 0.5 + run.turned() * (0.9 / run.length());
        CHECK(geometry.plan().room_at(cell_at(right)) == FloorPlan::rock);
    }
}

TEST_CASE("a part of a floor plan agrees with the whole", "[geometry]") {
    const Level level = room_and_corridor();
    const FloorPlan part(level, Rect{2, 2, 3, 1});
    CHECK(part.room_under({3, 2, 2, 1}) == 1);
    CHECK(part.room_under({2, 2, 2, 1}) == FloorPlan::rock);
    CHECK(part.room_at({5, 2}) == FloorPlan::rock);
    CHECK(part.has_opening({{2, 2}, Side::east}));
}

}  // namespace undercroft
