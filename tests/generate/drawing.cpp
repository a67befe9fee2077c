// Curves, caves and terrain drawn by hand on blank paper.

#include <algorithm>

#include "analysis/trace_outline.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"
#include "model/describe.hpp"
#include "model/dungeon_json.hpp"
#include "model/terrain_plan.hpp"
#include "render/page/draw.hpp"
#include "support/random_edits.hpp"
#include "support/test.hpp"

namespace undercroft::test::drawn_by_hand {
namespace {

using namespace edits;

struct Paper {
    /// Returns why not.
    std::string attempt(const Change& change) {
        const size_t skipped = dungeon.skipped_edits.size();
        dungeon.recipe.edits.push_back(write_edit({0, change}));
        apply(dungeon, dungeon.recipe.edits.size() - 1);
        const Faults faults = check_geometry(dungeon);
        INFO((faults.empty() ? "" : faults[0].message));
        REQUIRE(faults.empty());
        return dungeon.skipped_edits.size() > skipped ? dungeon.skipped_edits.back().reason : "";
    }

    void make(const Change& change) {
        const std::string refusal = attempt(change);
        CAPTURE(refusal);
        REQUIRE(refusal.empty());
    }

    const Level& level() const { return dungeon.level(0); }
    const Room& room(Point cell) const { return level().rooms[room_at(level(), cell).value()]; }
    TerrainCell terrain(Point cell) const { return TerrainPlan(level()).at(cell); }

    Dungeon dungeon = generate(completed({.technique = "blank"}));
};

double furthest_from_circle(const Room& room, Vec centre, double radius) {
    double furthest = 0;
    for (const Vec corner : room.outline.at(0))
        furthest = std::max(furthest, std::abs((corner - centre).length() - radius));
    return furthest;
}

}  // namespace

TEST_CASE("blank paper holds nothing, passes the check, and is cropped to what is drawn", "[drawing]") {
    Paper paper;
    CHECK(paper.level().rooms.empty());
    CHECK((paper.dungeon.name + paper.dungeon.story).empty());
    CHECK(paper.dungeon.all_notes().empty());
    CHECK(faults_in(paper.dungeon).empty());

    paper.make(DrawRoom{{60, 60, 6, 4}});
    paper.make(DrawRoom{{20, 90, 3, 3}});
    CHECK(paper.level().extent() == Rect{18, 58, 50, 37});
    paper.make(RemoveRoom{{20, 90, 3, 3}});
    const Rect cropped{58, 58, 10, 8};
    Values view = paper.dungeon.recipe.view;
    for (const char* margin : {"title", "scale", "compass", "legend"}) view[margin] = false;
    CHECK(page_of(paper.dungeon, 0, view) == cropped);
    view["audience"] = std::string("player");
    CHECK(page_of(paper.dungeon, 0, view) == cropped);
    CHECK(open_content(write_dungeon(paper.dungeon), "a.json").dungeon->level(0) == paper.level());
}

TEST_CASE("a circle stays a true one when it is moved and resized, and takes its water along", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{10, 10, 8, 8}, DrawnOutline::ellipse});
    CHECK(paper.room({14, 14}).shape == RoomShape::round);
    CHECK(furthest_from_circle(paper.room({14, 14}), {14, 14}, 4) < 0.05);
    paper.make(PaintTerrain{{{13, 13}}, 2, TerrainKind::deep_water});
    paper.make(MoveRoom{{10, 10, 8, 8}, {20, 0}});
    paper.make(ResizeRoom{{30, 10, 8, 8}, {30, 10, 16, 16}});
    CHECK(furthest_from_circle(paper.room({38, 18}), {38, 18}, 8) < 0.05);
    CHECK(terrain_bounds(paper.level()) == Rect{36, 16, 4, 4});
}

TEST_CASE("a circle drawn into a cave stays a circle, and leaves no scraps of it", "[drawing]") {
    for (int x = 8; x < 22; ++x) {
        CAPTURE(x);
        Paper paper;
        paper.make(PaintCave{{{10, 10}, {20, 14}}, 8});
        paper.make(DrawRoom{{x, 12, 8, 8}, DrawnOutline::ellipse});
        CHECK(furthest_from_circle(paper.room({x + 4, 16}), {x + 4.0, 16}, 4) < 0.05);
        for (const Room& room : paper.level().rooms) CHECK(room.area_in_cells() > 3);
    }
}

TEST_CASE("the pieces of a split room keep its curve and its surfaces", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{10, 10, 9, 9}, DrawnOutline::ellipse});
    paper.make(SetSurfaces{{14, 14}, FloorType::marble});
    paper.make(SetSurfaces{{14, 14}, std::nullopt, WallStyle::brick});
    paper.make(EraseFloor{{14, 0, 1, 30}});
    REQUIRE(paper.level().rooms.size() == 2);
    for (const Room& half : paper.level().rooms) {
        CHECK(half.shape == RoomShape::round);
        CHECK(half.outline.at(0).size() > 12);
        CHECK(half.surfaces == RoomSurfaces{FloorType::marble, WallStyle::brick, true});
    }
    paper.make(SetSurfaces{{12, 14}});
    CHECK(paper.room({12, 14}).surfaces == RoomSurfaces{});
}

TEST_CASE("a polygon's walls run from corner to corner, whichever way it was clicked", "[drawing]") {
    Ring corners{{10, 10}, {19, 12}, {17.5, 19}, {9, 17}};
    const double area = signed_area(corners);
    if (GENERATE(false, true)) std::ranges::reverse(corners);
    Paper paper;
    paper.make(DrawPolygon{corners});
    CHECK(std::abs(signed_area(paper.room({14, 14}).outline.at(0)) - area) < 0.6);
}

TEST_CASE("a shape that makes no room is refused by name", "[drawing]") {
    const auto [json, reason] = GENERATE(table<std::string, std::string>({
        {R"({"edit": "polygon", "corners": [[0, 0], [8, 8], [8, 0], [0, 8]]})", "crosses itself"},
        {R"({"edit": "polygon", "corners": [[0, 0], [8, 0], [4, 4], [8, 8], [0, 8], [4, 4]]})", "crosses itself"},
        {R"({"edit": "polygon", "corners": [[0, 0], [4, 4], [8, 8]]})", "too thin"},
        {R"({"edit": "polygon", "corners": [[0, 0], [9, 9], [9, 9.5]]})", "too thin"},
        {R"({"edit": "polygon", "corners": [[0, 0], [4, 4]]})", "edits[0].corners needs at least 3"},
        {R"({"edit": "polygon", "corners": [[0, 0], [4.2, 0], [4, 4]]})", "whole or half cells"},
        {R"({"edit": "room", "rect": [0, 0, 1, 9], "outline": "ellipse"})", "too thin"},
        {R"({"edit": "terrain", "bends": [[3, 3]], "terrain": "lava"})", "there is none here"},
        {R"({"edit": "terrain", "bends": [[3, 3]], "terrain": "larva"})", "Did you mean 'lava'?"},
        {R"({"edit": "cave", "bends": [[3, 3]], "width": 13})", "from 1 to 12"},
    }));
    Recipe recipe = completed({.technique = "blank"});
    recipe.edits = {parse_json(json)};
    const Dungeon dungeon = generate(recipe);
    CHECK(dungeon.level(0).rooms.empty());
    REQUIRE(dungeon.skipped_edits.size() == 1);
    CHECK_THAT(dungeon.skipped_edits[0].reason, Contains(reason));
}

TEST_CASE("a diagonal at any angle and width joins two rooms, with one door at each end", "[drawing]") {
    const int width = GENERATE(1, 2, 3);
    for (int drop = -20; drop <= 20; drop += 4) {
        CAPTURE(width, drop);
        Paper paper;
        paper.make(DrawRoom{{10, 40, 9, 9}, DrawnOutline::ellipse});
        paper.make(DrawRoom{{30, 40 + drop, 9, 9}});
        paper.make(PaintCorridor{{{13, 43}, {33, 43 + drop}}, width, OpeningKind::door, true});
        CHECK(faults_in(paper.dungeon).empty());
        CHECK(std::ranges::count(paper.level().openings, OpeningKind::door, &Opening::kind) == 2);
        double longest = 0;
        for_each_side(paper.level().rooms.back().outline,
                      [&](Segment side) { longest = std::max(longest, (side.to - side.from).length()); });
        CHECK(longest > 1);
    }
}

TEST_CASE("a stepped mouth is one exit, and gets one new corridor when its room moves away", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{10, 10, 11, 11}, DrawnOutline::ellipse});
    paper.make(PaintCorridor{{{14, 14}, {30, 30}}, 3, OpeningKind::doorway, true});
    REQUIRE(paper.level().openings.size() > 1);
    CHECK(exits_of(paper.dungeon, {0, 0}).size() == 1);
    paper.make(MoveRoom{{10, 10, 11, 11}, {-8, -6}});
    CHECK(paper.level().openings.size() == 1);
}

TEST_CASE("strokes of the cave brush join, and lie open to other floor", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{40, 10, 6, 6}});
    paper.make(PaintCave{{{10, 10}, {14, 12}}, 5});
    paper.make(PaintCave{{{24, 20}}, 5});
    CHECK(paper.dungeon.room_count() == 3);
    paper.make(PaintCave{{{14, 13}, {25, 21}}, 3});
    CHECK(paper.dungeon.room_count() == 2);
    paper.make(PaintCave{{{26, 22}, {34, 13}, {42, 12}}, 2, true});
    CHECK(paper.room({35, 14}).kind == RoomKind::corridor);
    CHECK(paper.room({35, 14}).is_cave());
    CHECK(!paper.room({42, 12}).is_cave());
    for (const Opening& opening : paper.level().openings) CHECK(opening.kind == OpeningKind::open);
    CHECK(faults_in(paper.dungeon).empty());
}

TEST_CASE("a chasm keeps things out, and parts a room's entrance from its stairs until it is bridged", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{10, 10, 12, 5}});
    paper.make(PutObject{"entrance", {10, 12, 1, 1}});
    paper.make(PutStairs{{21, 12}});
    paper.make(PutObject{"chest", {12, 10, 1, 1}});
    CHECK(paper.attempt(PaintTerrain{{{12, 8}, {12, 16}}, 1, TerrainKind::lava}) ==
          "The chest would stand in the lava.");
    CHECK(paper.attempt(PaintTerrain{{{21, 12}}, 1, TerrainKind::chasm}) == "The stairs would stand in the chasm.");
    CHECK_THAT(paper.attempt(PaintTerrain{{{14, 12}, {17, 12}}, 1, TerrainKind::bridge}), Contains("under it"));
    paper.make(PaintTerrain{{{12, 8}, {12, 16}}, 1, TerrainKind::water});

    paper.make(PaintTerrain{{{15, 8}, {15, 16}}, 2, TerrainKind::chasm});
    CHECK(terrain_bounds(paper.level()) == Rect{12, 10, 5, 5});
    CHECK_THAT(faults_in(paper.dungeon), Contains("terrain: Room 1 is cut in two by the chasm"));
    CHECK(paper.attempt(PutObject{"bed", {15, 10, 1, 1}}) == "Nothing can stand in the chasm.");
    CHECK(paper.attempt(MoveThing{EditableItemKind::object, {12, 10}, {3, 0}}) == "Nothing can stand in the chasm.");

    paper.make(PaintTerrain{{{14, 12}, {17, 12}}, 1, TerrainKind::bridge});
    CHECK(paper.terrain({15, 12}) == TerrainCell{TerrainKind::chasm, true, false, Side::east});
    CHECK(faults_in(paper.dungeon).empty());
    paper.make(EraseFloor{{10, 10, 12, 1}});
    paper.make(EraseTerrain{{{15, 8}, {15, 16}}, 2});
    CHECK(terrain_bounds(paper.level()) == Rect{12, 11, 1, 4});
}

TEST_CASE("lava drives a stocked monster out, and takes the stocked furniture", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{10, 10, 8, 3}});
    Level level = paper.level();
    level.features = {{.kind = "monster", .at = {11, 11}, .stocked = true},
                      {.kind = "bed", .at = {10, 11}, .stocked = true}};
    paper.dungeon.levels[0].level = std::make_shared<const Level>(level);
    paper.make(PaintTerrain{{{10, 8}, {10, 14}}, 2, TerrainKind::lava});
    REQUIRE(paper.level().features.size() == 1);
    CHECK(paper.level().features[0].at == Point{12, 11});
}

TEST_CASE("a lock's terrain comes and goes with it", "[drawing]") {
    Paper paper;
    paper.make(DrawRoom{{10, 10, 3, 3}});
    paper.make(PaintCorridor{{{12, 11}, {20, 11}}});
    PutDoor lock{.at = {12, 11}, .side = Side::east, .barrier = Barrier::cave_in};
    CHECK(paper.attempt(lock) == "Only a lock has a barrier.");
    lock.door = OpeningKind::locked;
    lock.key = 1;
    paper.make(lock);
    CHECK(paper.terrain({13, 11}) == TerrainCell{.kind = TerrainKind::rubble, .is_lock = true});
    paper.make(RemoveDoor{{12, 11}, Side::east});
    CHECK(paper.level().terrain.empty());
}

TEST_CASE("after any edits, outlines are as a fresh tracing gives them and nothing stands in a hazard", "[drawing]") {
    const std::string technique = GENERATE(as<std::string>(), "blank", "cave", "classic");
    const int seed = GENERATE(range(0, 4));
    Paper paper{generate(completed({.technique = technique, .seed = static_cast<uint32_t>(seed)}))};
    Random random(seed, "drawing");
    for (int step = 0; step < 80; ++step) {
        const Change change = random_edit(paper.dungeon, random).change;
        INFO(technique << " " << seed << " " << write_recipe({.edits = {write_edit({0, change})}}));
        paper.attempt(change);
        Level traced = paper.level();
        trace_outlines(traced);
        REQUIRE((traced == paper.level()));
        const TerrainPlan terrain(traced);
        for (const Room& room : traced.rooms) REQUIRE((room.outline.empty() || room.halves.empty()));
        for (const Feature& feature : traced.features) REQUIRE(terrain.at(feature.at).is_passable());
    }
    const std::string file = write_dungeon(paper.dungeon);
    CHECK((write_dungeon(*open_content(file, "a.json").dungeon) == file));
}

}  // namespace undercroft::test::drawn_by_hand
