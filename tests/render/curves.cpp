#include <algorithm>
#include <set>

#include "analysis/trace_outline.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "model/describe.hpp"
#include "render/marks/clipping.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/scene/terrain_shapes.hpp"
#include "support/test.hpp"

namespace undercroft::test::curves {
namespace {

Dungeon alone(Level level) {
    Dungeon dungeon;
    dungeon.add_level(std::move(level));
    return dungeon;
}

Values bare(Values view) {
    for (const char* name : {"title", "scale", "compass", "legend", "labels", "grid"}) view.emplace(name, false);
    return view;
}

Picture picture_of(const Dungeon& dungeon, const Values& view) {
    const Drawing drawing = draw_level(dungeon, 0, bare(view), {.pixels_per_cell = 12});
    return paint(drawing, viewport_of(drawing.page, 12));
}

uint64_t look_of(const Dungeon& dungeon, const Values& view) {
    const Picture picture = picture_of(dungeon, view);
    return hash_of({reinterpret_cast<const char*>(picture.pixels().data()), picture.pixels().size_bytes()});
}

Colour colour_at(const Drawing& drawing, Vec place) {
    return rgb(paint(drawing, {place, 400, 1, 1}).at(0, 0));
}

std::vector<Text> texts_of(const Drawing& drawing, std::string_view words) {
    std::vector<Text> texts;
    for (const Mark& mark : drawing.marks) {
        if (const auto* text = std::get_if<Text>(&mark); text && text->text == words) texts.push_back(*text);
    }
    return texts;
}

bool holds(const Polygons& area, Vec place) {
    std::vector<Ring> rings = rings_of(area);
    for (Ring& ring : rings) {
        for (Vec& corner : ring) corner = corner - place + Vec{0.5, 0.5};
    }
    return cells_inside(rings, cell_rect({}))[{}] != 0;
}

/// Two rooms of 6 by 6 cells, side by side.
Level two_rooms(OpeningKind between) {
    return {.width = 16,
            .height = 10,
            .rooms = {{.rects = {{2, 2, 6, 6}}}, {.rects = {{8, 2, 6, 6}}}},
            .openings = {{{8, 4}, {8, 6}, between, 0, 1}}};
}

Level round_room() {
    const Rect box{2, 2, 9, 9};
    Level level{.width = 13, .height = 13, .rooms = {{.shape = RoomShape::round, .guides = {ellipse_in(box)}}}};
    const Grid<uint8_t> inside = cells_inside(level.rooms[0].guides, box);
    for (const Point cell : box) {
        if (inside[cell]) level.rooms[0].rects.push_back(cell_rect(cell));
    }
    trace_outlines(level);
    return level;
}

}  // namespace

TEST_CASE("terrain reaches the walls, and passes through openings but not through walls", "[curves]") {
    Level level = two_rooms(OpeningKind::doorway);
    level.terrain = {{TerrainKind::water, {{5, 2, 3, 6}, {8, 4, 2, 2}}}};
    const TerrainShapes terrain = terrain_shapes_of(LevelGeometry(level), level.extent(), 20);
    REQUIRE(terrain.shapes.size() == 1);
    const TerrainShape& water = terrain.shapes[0];
    for (const Vec wet : {Vec{7.97, 2.03}, {7.97, 7.97}, {7.99, 5}, {8.01, 5}, {9.5, 4.5}})
        CHECK(holds(water.area, wet));
    for (const Vec dry : {Vec{8.03, 3}, {8.03, 7}, {6.5, 1.97}, {3.5, 5}}) CHECK(!holds(water.area, dry));

    CHECK(water.edges.size() == 2);
    for (const Polyline& shore : water.edges) {
        for (size_t i = 2; i < shore.size(); ++i) {
            const Vec before = shore[i - 1] - shore[i - 2];
            const Vec after = shore[i] - shore[i - 1];
            CHECK(before.dot(after) > 0.7 * before.length() * after.length());
        }
    }
}

TEST_CASE("terrain keeps to a cave's true floor, and is the same whatever part is in view", "[curves]") {
    const Dungeon dungeon = generate(built_in_preset("cave-lair"));
    const LevelGeometry geometry(dungeon.level(0));
    const TerrainShapes whole = terrain_shapes_of(geometry, dungeon.level(0).extent(), 20);
    const Rect window = Rect{10, 10, 25, 18};
    int wet = 0;
    for (const TerrainShape& part : terrain_shapes_of(geometry, window, 20).shapes) {
        const Polygons& all = std::ranges::find(whole.shapes, part.kind, &TerrainShape::kind)->area;
        for (const Point cell : window) {
            const Vec place = vec(cell) + Vec{0.13, 0.91};
            CAPTURE(name_of(part.kind), cell.x, cell.y);
            REQUIRE(holds(part.area, place) == holds(all, place));
            if (!holds(part.area, place)) continue;
            ++wet;
            REQUIRE(geometry.outlines().room_at(place) != FloorPlan::rock);
        }
    }
    CHECK(wet > 10);
}

TEST_CASE("a round room's floor, patterns and shadows end at a round wall", "[curves]") {
    const Dungeon dungeon = alone(round_room());
    const Drawing drawing =
        draw_level(dungeon, 0, bare({{"hatching", 0}, {"grid", true}, {"shadow", 60}, {"room_floor", "tile"}}));
    const Palette palette;
    for (int i = 0; i < 60; ++i) {
        CAPTURE(i);
        CHECK(colour_at(drawing, Vec{6.5, 6.5} + heading(i * 0.105) * 4.5) == palette.ink);
        CHECK(colour_at(drawing, Vec{6.5, 6.5} + heading(i * 0.105) * 4.7) == palette.paper);
    }
}

TEST_CASE("each wall style follows a curve, and a room may have its own walls and floor", "[curves]") {
    const bool isometric = GENERATE(false, true);
    std::set<uint64_t> looks;
    for (const std::string_view name : names_of(WallStyle{})) {
        Level own = round_room();
        own.rooms[0].surfaces = {.walls = named<WallStyle>(name), .drawn = true};
        const uint64_t look = look_of(alone(own), {{"isometric", isometric}});
        CHECK(looks.insert(look).second);
        CHECK(look == look_of(alone(round_room()), {{"isometric", isometric}, {"wall_style", std::string(name)}}));
    }
    looks.clear();
    for (const std::string_view name : names_of(FloorType{})) {
        Level own = round_room();
        own.rooms[0].surfaces = {.floor = named<FloorType>(name), .drawn = true};
        CHECK(looks.insert(look_of(alone(own), {{"isometric", isometric}})).second);
    }
}

TEST_CASE("nothing shows where two chambers meet", "[curves]") {
    Level level = two_rooms(OpeningKind::open);
    for (Room& room : level.rooms) room.shape = RoomShape::cave;
    level.rooms[1].kind = RoomKind::corridor;
    trace_outlines(level);
    const Drawing drawing =
        draw_level(alone(level), 0, bare({{"debris", 0}, {"room_floor", "flagstone"}, {"corridor_floor", "flagstone"}}),
                   {.pixels_per_cell = 15});
    const Picture across = paint(drawing, {{7.5, 5}, 15, 15, 1});
    for (const uint32_t pixel : across.pixels()) CHECK(rgb(pixel) == Palette().floor);
}

TEST_CASE("each terrain and obstacle has its own look and its line in the legend, for players too", "[curves]") {
    const std::string style = GENERATE("ink", "blue", "plain");
    const Values view{{"style", style}, {"isometric", GENERATE(false, true)}, {"audience", "player"}};
    std::set<uint64_t> looks;
    for (const std::string_view name : names_of(TerrainKind{})) {
        Level level = two_rooms(OpeningKind::door);
        level.terrain = {{*named<TerrainKind>(name), {{3, 3, 3, 3}}}};
        CAPTURE(style, name);
        CHECK(looks.insert(look_of(alone(level), view)).second);
        CHECK(texts_of(draw_level(alone(level), 0, view), as_title(describe(level.terrain[0].kind))).size() == 1);
    }
    for (const std::string_view name : names_of(Barrier{})) {
        const Barrier barrier = *named<Barrier>(name);
        Level level = two_rooms(OpeningKind::locked);
        level.openings[0].key = 1;
        level.openings[0].barrier = barrier;
        CAPTURE(style, name);
        CHECK(looks.insert(look_of(alone(level), view)).second);
        const std::string caption = barrier == Barrier::door ? "Door" : as_title(describe(barrier));
        CHECK(texts_of(draw_level(alone(level), 0, view), caption).size() == 1);

        Dungeon with_stairs = alone(two_rooms(OpeningKind::door));
        with_stairs.stairs = {{.from = {{}, {4, 4}}, .key = 1, .barrier = barrier}};
        CHECK(looks.insert(look_of(with_stairs, view)).second);
    }
}

TEST_CASE("a room's number steps aside from a chasm", "[curves]") {
    Level level = two_rooms(OpeningKind::door);
    level.terrain = {{TerrainKind::chasm, {{2, 4, 6, 3}}}};
    const std::vector<Text> numbers = texts_of(draw_level(alone(level), 0, bare({{"labels", true}})), "1");
    REQUIRE(numbers.size() == 1);
    CHECK(numbers[0].at.y < 3.5);
}

TEST_CASE("ink draws objects, markers and keys without colour", "[curves]") {
    Level level = two_rooms(OpeningKind::locked);
    level.openings[0].key = 1;
    int x = 2;
    for (const char* kind : {"monster", "trap", "treasure", "bed", "brazier", "reward"})
        level.features.push_back({kind, 0, {x++, 3}});
    level.features.push_back({.kind = "key", .at = {4, 6}, .key = 1});
    const Picture picture = picture_of(alone(level), {{"isometric", GENERATE(false, true)}});
    const auto is_coloured = [](uint32_t pixel) { return std::abs(rgb(pixel).red - rgb(pixel).blue) > 24; };
    CHECK(std::ranges::count_if(picture.pixels(), is_coloured) == 0);
}

TEST_CASE("a world shows its flood, from above and from the side", "[curves]") {
    Recipe recipe = built_in_preset(GENERATE("castle", "overworld"));
    recipe.params["flood"] = 20;
    const Dungeon wet = generate(recipe);
    Dungeon dry = wet;
    Level drained = wet.level(0);
    drained.terrain.clear();
    dry.levels[0].level = std::make_shared<const Level>(drained);
    const Vec place = centre_of(std::ranges::max(wet.level(0).terrain[0].rects, {}, &Rect::area));
    const Values view{{"picture", "map"}};
    const auto patch_of = [&](const Dungeon& dungeon) {
        const Picture picture = paint(draw_level(dungeon, 0, view), {place - Vec{1, 1}, 8, 16, 16});
        return std::vector(picture.pixels().begin(), picture.pixels().end());
    };
    CHECK((patch_of(wet) != patch_of(dry)));
    CHECK(texts_of(draw_level(wet, 0, view), "Shallow water").size() == 1);
}

}  // namespace undercroft::test::curves
